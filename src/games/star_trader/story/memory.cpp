#include "games/star_trader/story/memory.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "document/fields.hpp"
#include "games/star_trader/state/save.hpp"

namespace starlane::star_trader {
namespace {

constexpr std::string_view hexadecimal_digits = "0123456789abcdef";
constexpr std::size_t entries_in_a_digit = 4;

auto* first_or_null(auto& items, const auto& test) {
  const auto found = std::ranges::find_if(items, test);
  return found == items.end() ? nullptr : &*found;
}

/// Drops the earliest items that pass the test, until there are no more than `most` in all.
void drop_earliest(auto& items, std::size_t most, const auto& may_go) {
  for (auto item = items.begin(); item != items.end() && items.size() > most;)
    item = may_go(*item) ? items.erase(item) : item + 1;
}

}  // namespace

Regard Shipmate::regard() const {
  constexpr int months_for_a_point = 4;
  constexpr int most_points_for_service = 4;
  const std::int64_t earned = std::min(months_paid / months_for_a_point, most_points_for_service) + courses;
  const std::int64_t points = earned + (was_saved ? 2 : 0) - (std::int64_t{2} * months_unpaid);
  if (points < 0 || is_owed) return Regard::resentful;
  return points >= 2 ? Regard::loyal : Regard::settled;
}

Node UsedLines::to_node() const {
  std::string digits;
  for (std::size_t first = 0; first < entries.size(); first += entries_in_a_digit) {
    std::size_t value = 0;
    for (std::size_t bit = 0; bit < entries_in_a_digit && first + bit < entries.size(); ++bit)
      value |= static_cast<std::size_t>(entries[first + bit]) << bit;
    digits += hexadecimal_digits[value];
  }
  return digits;
}

UsedLines UsedLines::from_node(const Node& node) {
  UsedLines used;
  for (const char digit : node.as_text()) {
    const std::size_t value = hexadecimal_digits.find(digit);
    if (value == std::string_view::npos) node.fail("the used lines must be hexadecimal digits, such as 0a3f");
    for (std::size_t bit = 0; bit < entries_in_a_digit; ++bit) used.entries.push_back(((value >> bit) & 1U) != 0);
  }
  return used;
}

Shipmate* StoryMemory::aboard(Role role) {
  return first_or_null(shipmates, [&](const Shipmate& mate) { return mate.post == role && !mate.farewell; });
}

const Shipmate* StoryMemory::aboard(Role role) const {
  return first_or_null(shipmates, [&](const Shipmate& mate) { return mate.post == role && !mate.farewell; });
}

Client* StoryMemory::client_called(std::string_view name) {
  return first_or_null(clients, [&](const Client& client) { return client.name == name; });
}

KnownShip* StoryMemory::ship_called(std::string_view name) {
  return first_or_null(ships_met, [&](const KnownShip& ship) { return ship.name == name; });
}

void forget_the_excess(StoryMemory& story) {
  const auto has_left = [](const Shipmate& mate) { return mate.farewell.has_value(); };
  const auto aboard =
      story.shipmates.size() - static_cast<std::size_t>(std::ranges::count_if(story.shipmates, has_left));
  drop_earliest(story.shipmates, aboard + most_remembered::former_crew, has_left);

  // The latest few are spared at first, so that a newcomer has time to become notable.
  constexpr std::ptrdiff_t spared = 4;
  const auto is_recent = [&](const auto& items, const auto& item) { return &items.back() - &item < spared; };
  const auto is_idle = [&](const Client& client) {
    return std::ranges::count(story.jobs, client.name, &JobStory::client) == 0;
  };
  drop_earliest(story.clients, most_remembered::clients, [&](const Client& client) {
    return is_idle(client) && client.failures == 0 && client.successes < 2 && !is_recent(story.clients, client);
  });
  drop_earliest(story.clients, most_remembered::clients, is_idle);
  drop_earliest(story.ships_met, most_remembered::ships, [&](const KnownShip& ship) {
    return ship.parting == Parting::passed && !is_recent(story.ships_met, ship);
  });
  drop_earliest(story.ships_met, most_remembered::ships, [](const KnownShip& /*any*/) { return true; });

  while (story.arrivals.size() > most_remembered::ports) {
    const auto keeping = [&](const auto& port) { return std::pair(port.first == story.described, port.second); };
    story.arrivals.erase(std::ranges::min_element(story.arrivals, {}, keeping));
  }
}

std::string checked_captain_name(std::string_view typed) {
  constexpr std::size_t longest = 60;
  std::string name(trimmed(typed));
  if (name.empty()) throw BadInput("the captain's name cannot be blank");
  if (name.find('\n') != std::string::npos || printable(name) != name)
    throw BadInput("the captain's name must be one line, with no control characters");
  if (code_points(name).size() > longest)
    throw BadInput(formatted("the captain's name can have at most {} characters", longest));
  return name;
}

Node write_story(const StoryMemory& story) {
  Node node = to_node(story);
  put_items_on_lines(&node, {"shipmates", "clients", "ships_met", "jobs", "postings"});
  for (const std::string_view key : {"arrivals", "used_lines"}) {
    if (Node* map = node.find(key)) map->styled(Node::Style::one_line);
  }
  return node;
}

StoryMemory read_story(const Node& state) {
  const Node* story = state.find(story_key);
  return story != nullptr ? from_node<StoryMemory>(*story) : StoryMemory{};
}

}  // namespace starlane::star_trader
