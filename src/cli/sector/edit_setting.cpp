// The edits that add, change and remove people, threads, features and polities.

#include <algorithm>

#include "cli/collect_words.hpp"
#include "cli/sector/edit_verbs.hpp"
#include "cli/terminal.hpp"
#include "sector/editing/references.hpp"
#include "sector/editing/setting_assignment.hpp"
#include "sector/named_entry.hpp"

namespace starlane::cli {
namespace {

template <class Item>
auto take_existing_entry(Edit& edit, std::string_view kind, std::vector<Item>& items) {
  const std::string typed = take_edit_word(edit, kind);
  const auto found = find_named_entry(items, typed);
  if (found == items.end()) throw BadInput(unknown_word(kind, typed, collect_words(items, &Item::name)));
  return found;
}

/// Changes the entry that the next word names, or adds it. `assign` applies one of the other words to it.
template <class Item>
Item& add_or_change_entry(Edit& edit, std::string_view kind, std::vector<Item>& items, const auto& assign) {
  const std::string typed(trimmed(take_edit_word(edit, kind)));
  const auto found = find_named_entry(items, typed);
  const bool is_new = found == items.end();
  if (is_new && typed.find('=') != std::string::npos)
    throw BadInput(formatted("give the {}'s name before '{}'", kind, typed));
  if (is_new && std::ssize(items) >= max_setting_entries)
    throw Refused(formatted("a file can have at most {} of these", with_thousands(max_setting_entries)));
  Words others = collect_words(items, &Item::name);
  if (!is_new) std::erase(others, found->name);
  Item& item = is_new ? items.emplace_back(Item{.name = typed}) : *found;
  for (const Assignment& assignment : take_assignments(edit)) assign(item, assignment);
  if (item.name.empty()) throw BadInput(formatted("a {} needs a name", kind));
  const std::string wanted = folded(item.name);
  if (std::ranges::any_of(others, [&](const std::string& other) { return folded(other) == wanted; }))
    throw Refused(formatted("another {} is already called '{}'", kind, item.name));
  if (const auto near = is_new ? closest_word(typed, others) : std::nullopt)
    warn(formatted("this adds a new {}, '{}'; if you meant '{}', 'undo' takes it back", kind, item.name, *near));
  return item;
}

/// If the next word is `person`, `thread` or `feature`, takes it and calls `act` with that word and its list.
bool takes_entry_keyword(Edit& edit, const auto& act) {
  const auto takes = [&](std::string_view kind, auto& items) {
    if (!takes_keyword(edit, kind)) return false;
    do {
      act(items, take_existing_entry(edit, kind, items));
    } while (!edit.words.empty());
    return true;
  };
  return takes("person", edit.region.people) || takes("thread", edit.region.threads) ||
         takes("feature", edit.region.features);
}

void remove_edited_polity(Edit& edit) {
  const std::string typed = take_edit_word(edit, "polity");
  const auto id = edit.region.find_polity(typed);
  if (!id || std::erase_if(edit.region.polities, [&](const Polity& polity) { return polity.id == *id; }) == 0) {
    throw Refused(formatted("this file defines no polity '{}'", typed));
  }
  if (edit.region.find_polity(id->text)) return;  // It had overridden a built-in polity.
  for (System& system : edit.region.systems) {
    if (system.polity == id) system.polity.reset();
  }
}

}  // namespace

void edit_person(Edit& edit) {
  add_or_change_entry(edit, "person", edit.region.people, [&](Person& person, const Assignment& assignment) {
    assign_to_person(edit.region, person, assignment);
  });
}

void edit_thread(Edit& edit) {
  bool moves_the_clock = false;
  const Thread& thread =
      add_or_change_entry(edit, "thread", edit.region.threads, [&](Thread& one, const Assignment& assignment) {
        assign_to_thread(edit.region, one, assignment);
        moves_the_clock = moves_the_clock || slug(assignment.key) == "clock";
      });
  if (moves_the_clock && thread.clock && thread.clock->is_full())
    say(formatted("The clock of '{}' is full, at {}.", thread.name, to_string(*thread.clock)));
}

void edit_feature(Edit& edit) {
  const std::size_t count = edit.region.features.size();
  Words keys;
  const MapFeature& feature =
      add_or_change_entry(edit, "feature", edit.region.features, [&](MapFeature& one, const Assignment& assignment) {
        assign_to_feature(edit.region, one, assignment, edit.options.within.value_or(0));
        keys.push_back(slug(assignment.key));
      });
  const bool is_new = edit.region.features.size() > count;
  if (is_new && (!has_word(keys, "kind") || feature.hexes.empty())) {
    throw BadInput(
        formatted("a new feature needs a kind and hexes, as in kind=nebula hexes=A0101,A0102; the kinds are {}",
                  listed(every_id<FeatureKind>())));
  }
  if (feature.hexes.empty()) throw Refused("a feature needs at least one hex; 'remove feature NAME' removes it");
  if (edit.options.within && !has_word(keys, "hexes")) throw BadInput("--within needs hexes=HEX to measure from");
}

void edit_polity(Edit& edit) {
  const std::string typed = take_edit_word(edit, "polity");
  if (typed.find('=') != std::string::npos)
    throw BadInput(formatted("give the polity's id before '{}', as in: polity guild name='The Guild'", typed));
  if (slug(typed).empty() || slug(typed) == "none") throw BadInput(formatted("'{}' cannot be a polity's id", typed));
  const auto known = edit.region.find_polity(typed);
  const Polity start = known ? edit.region.polity(*known) : Polity{{slug(typed)}, typed, typed};
  std::vector<Polity>& own = edit.region.polities;
  const auto defined = std::ranges::find(own, start.id, &Polity::id);
  if (const auto near = known || defined != own.end() ? std::nullopt : closest_word(typed, edit.region.polity_ids()))
    warn(formatted("this adds a new polity, '{}'; if you meant '{}', 'undo' takes it back", start.id.text, *near));
  Polity& polity = defined != own.end() ? *defined : own.emplace_back(start);
  const std::optional<Hex> old_capital = polity.capital;
  for (const Assignment& assignment : take_assignments(edit)) assign_to_polity(edit.region, polity, assignment);
  if (polity.name.empty()) throw BadInput("a polity needs a name");
  if (polity.short_name.empty()) polity.short_name = polity.name;
  if (polity.capital && polity.capital != old_capital && edit.region.system_at(*polity.capital)->polity != polity.id) {
    warn(formatted("{} does not belong to {}; 'set {} polity={}' changes that", edit.region.name_at(*polity.capital),
                   polity.name, edit.region.short_id_at(*polity.capital), polity.id.text));
  }
}

void edit_merge(Edit& edit) {
  if (lower_case(take_edit_word(edit, "polity")) != "polity")
    throw BadInput("only polities can be merged, as in: merge polity FROM INTO");
  const PolityId from = known_polity(edit.region, take_edit_word(edit, "polity"));
  const PolityId into = known_polity(edit.region, take_edit_word(edit, "polity"));
  if (from == into) throw BadInput("a polity cannot be merged into itself");
  merge_polity(edit.region, from, into, warn);
}

bool removes_from_setting(Edit& edit) {
  if (!takes_keyword(edit, "polity"))
    return takes_entry_keyword(edit, [](auto& items, auto found) { items.erase(found); });
  do {
    remove_edited_polity(edit);
  } while (!edit.words.empty());
  return true;
}

bool hides_in_setting(Edit& edit, bool hides) {
  // With a group of systems, `polity` is the part of each to hide.
  if (edit.options.chooses_a_group()) return false;
  if (!takes_keyword(edit, "polity"))
    return takes_entry_keyword(edit, [&](auto& /*items*/, auto found) { found->hidden = hides; });
  do {
    const PolityId id = known_polity(edit.region, take_edit_word(edit, "polity"));
    if (edit.region.polity(id).hidden != hides) edit.region.defined_polity(id).hidden = hides;
  } while (!edit.words.empty());
  return true;
}

}  // namespace starlane::cli
