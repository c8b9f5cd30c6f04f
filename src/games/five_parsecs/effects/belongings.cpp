#include "games/five_parsecs/effects/belongings.hpp"

#include <algorithm>

#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {
namespace {

/// A member's id, or nothing if the item is left behind.
std::optional<std::string> ask_carrier(Desk& desk, const Item& item) {
  Question question{.key = "carrier", .prompt = formatted("The Stash is full. Who takes {}?", item.name)};
  for (const Member& member : desk.state.crew) question.options.push_back({member.id, member.name});
  question.options.push_back({"leave", "Leave it behind"});
  const std::size_t chosen = desk.referee.ask(question);
  return chosen < desk.state.crew.size() ? std::optional(question.options[chosen].key) : std::nullopt;
}

std::vector<Holding> items_at_risk(Desk& desk, const Effect& effect, const std::string& who) {
  std::vector<Holding> among = holdings(desk.state);
  const bool breaks = effect.kind == EffectKind::break_item;
  std::erase_if(among, [&](const Holding& holding) {
    return (breaks && holding.item.broken) || (!who.empty() && holding.holder != who);
  });
  if (among.empty() || (slug(effect.value) == "all" && !who.empty())) return among;
  for (const Holding& holding : among) {
    if (folded(holding.item.name) == folded(effect.value) || key_of(holding.item) == effect.value) return {holding};
  }
  return {ask_holding(desk, "item", breaks ? "Which item breaks?" : "Which item is lost?", among)};
}

}  // namespace

void enlist(Desk& desk, Member member) {
  State& state = desk.state;
  if (state.crew_size() >= max_crew) {
    desk.referee.tell(Voice::warning, "roster_full", "The roster holds {} at most.", max_crew);
    return;
  }
  if (member.name.empty()) {
    const std::string offered = person_name(desk.referee, desk.setting.rulebook);
    const std::string answer =
        ask_name(desk, "recruit", "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1", {offered});
    const Member described = parse_member({answer});
    const bool only_a_name = described.name == answer;
    if (!only_a_name) member = described;
    member.name = described.name.empty() ? offered : described.name;
  }
  // A player's own table of names may have a blank row.
  if (trimmed(member.name).empty()) member.name = "Unnamed";
  member.id = new_member_id(state, member.name);
  if (state.battle && (state.step > Step::end_phase || !member.is_fit())) member.fate = Fate::benched;
  desk.referee.tell(Voice::good, "enlisted", "{} joins the crew, as '{}'.", member.name, member.id);
  state.crew.push_back(std::move(member));
}

void remove_member(Desk& desk, const std::string& id) {
  const std::vector<Item> carried = items_of(desk.state, id);
  std::erase_if(desk.state.crew, [&](const Member& member) { return member.id == id; });
  if (!carried.empty()) desk.referee.ruling("the crew keeps what they carried");
  for (const Item& item : carried) gain_item(desk, item);
  if (desk.state.crew.empty() && desk.state.step != Step::muster) {
    desk.referee.tell(Voice::bad, "game_over", "Nobody is left. The campaign is over.");
  }
}

void gain_item(Desk& desk, const Item& item, const std::string& who) {
  std::optional<std::string> holder = member_with(desk.state, who) != nullptr ? who : std::string(stash_id);
  if (holder == stash_id && !stash_has_room(desk.state, item)) holder = ask_carrier(desk, item);
  if (!holder) {
    desk.referee.tell("item_left", "You leave {} behind.", item.name);
    return;
  }
  items_of(desk.state, *holder).push_back(item);
  desk.referee.tell(Voice::good, "item", "{} goes to {}.", label_of(item), holder_name(desk.state, *holder));
}

void remove_item(State& state, const Holding& holding) {
  std::vector<Item>& items = items_of(state, holding.holder);
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(holding.index));
}

void harm_items(Desk& desk, const Effect& effect, const std::string& who) {
  std::vector<Holding> harmed = items_at_risk(desk, effect, who);
  if (harmed.empty()) desk.referee.tell("no_item", "There is no item for that to happen to.");
  // From the last, so that removing one leaves the others where they were.
  std::reverse(harmed.begin(), harmed.end());
  for (const Holding& holding : harmed) {
    if (effect.kind == EffectKind::break_item) {
      items_of(desk.state, holding.holder)[holding.index].broken = true;
      desk.referee.tell(Voice::bad, "item_broken", "{} is broken.", holding.item.name);
    } else {
      remove_item(desk.state, holding);
      desk.referee.tell(Voice::bad, "item_lost", "{} is lost.", holding.item.name);
    }
  }
}

Ship ask_ship(Desk& desk) {
  Ship ship;
  ship.name = ask_name(desk, "ship_name", "What is the ship called?", {ship_name(desk.referee, desk.setting.rulebook)});
  ship.hull = desk.referee.ask_number("hull", "How many Hull Points has it when whole?", 0, max_amount);
  ship.debt = Credits{desk.referee.ask_number("debt", "How many credits do you owe on it?", 0, max_amount)};
  return ship;
}

}  // namespace starlane::five_parsecs
