#include "cli/play/numbered_menu.hpp"

#include <algorithm>

#include "cli/play/verbs.hpp"

namespace starlane::cli {
namespace {

Span other_commands_line(const Play& play, std::size_t on_the_menu) {
  Words views;
  for (const Verb& verb : play.game().verbs()) {
    if (verb.kind == Verb::Kind::view) views.push_back(verb.name);
  }
  if (play.setting().region && !has_word(views, "map")) views.emplace_back("map");
  const std::size_t more = play.actions().size() - on_the_menu;
  const std::string actions = more > 0 ? formatted("actions ({} more)", more) : "actions";
  return {formatted("Also: {}, look, people, threads, {}, undo, help, quit", joined(views, ", "), actions),
          Tone::faint};
}

}  // namespace

std::int64_t NumberedMenu::number_for(const Words& words) {
  // 'buy textiles 4' is still the same move when the purse allows 6.
  Words move = words;
  if (move.size() > 2 && parse_integer(move.back())) move.pop_back();
  auto found = std::ranges::find(numbered_, move);
  if (items_.contains(found - numbered_.begin() + 1)) found = std::ranges::find(numbered_, move = words);
  if (found == numbered_.end()) found = numbered_.insert(found, move);
  return found - numbered_.begin() + 1;
}

Page NumberedMenu::update(const Play& play, bool shows_all) {
  if (play.question()) return {};
  auto before = std::exchange(items_, {});
  if (play.campaign().over()) return {};
  if (const std::string scene = play.campaign().scene(); scene != std::exchange(scene_, scene)) {
    numbered_.clear();
    before.clear();
  }
  for (const Move& move : menu_of(play)) items_.emplace(number_for(move.words), Item{move.words, move.summary});
  const auto is_new = [&](const auto& entry) {
    return !before.contains(entry.first) || before.at(entry.first) != entry.second;
  };
  shows_all = shows_all || 2 * std::ranges::count_if(items_, is_new) > std::ssize(items_);
  std::vector<Spans> rows;
  for (const auto& entry : items_) {
    const auto& [number, item] = entry;
    if (shows_all || is_new(entry))
      rows.push_back({{formatted("{:>3}", number), Tone::accent}, {joined(item.words), Tone::strong}, item.summary});
  }
  if (rows.empty() && !shows_all) return {};
  const Span rest("The other numbers are as they were. Enter shows them.", Tone::faint);
  return Page().facts(std::move(rows)).line(shows_all ? other_commands_line(play, items_.size()) : rest);
}

const Words& NumberedMenu::move_numbered(std::int64_t number) const {
  if (const auto found = items_.find(number); found != items_.end()) return found->second.words;
  if (number < 1 || number > std::ssize(numbered_)) throw BadInput(formatted("the menu has no number {}", number));
  throw BadInput(formatted("{} was '{}', which has left the menu; Enter shows the menu", number,
                           joined(numbered_[static_cast<std::size_t>(number - 1)])));
}

}  // namespace starlane::cli
