#include "games/five_parsecs/state/roster.hpp"

#include <set>

#include "games/five_parsecs/book/constants.hpp"

namespace starlane::five_parsecs {
namespace {

/// An id must not be any word that can appear beside it in a command or an answer.
bool is_reserved(const std::string& word) {
  static const std::set<std::string> reserved{"all",  "rest", "none", "stash", "ship",   "quest",   "battle",
                                              "book", "dice", "crew", "jobs",  "worlds", "courses", "leave"};
  return reserved.contains(word) || find_enum<Task>(word) || find_enum<EffectKind>(word) || parse_integer(word);
}

bool is_title(const std::string& word) {
  static const Words titles = words_of("dr doctor mr mrs ms mx prof professor capt captain cpl sgt lt col cmdr sir");
  return has_word(titles, slug(word));
}

/// The word of a name that its id is made from, which is the first that is not a title.
std::string given_name(std::string_view name) {
  const Words words = words_of(name);
  auto word = words.begin();
  while (word != words.end() && word + 1 != words.end() && is_title(*word)) ++word;
  const std::string key = key_for(joined({word, words.end()}));
  return key.substr(0, key.find('-'));
}

/// The members who have a word in their name that passes the test.
std::vector<const Member*> members_named(const State& state, const auto& passes) {
  std::vector<const Member*> found;
  for (const Member& member : state.crew) {
    if (std::ranges::any_of(words_of(replaced(slug(member.name), "-", " ")), passes)) found.push_back(&member);
  }
  return found;
}

}  // namespace

std::string key_for(std::string_view name) {
  const std::string key = slug(name);
  return key.empty() ? "unnamed" : key;
}

std::size_t match_key(std::string_view typed, const Words& keys, std::string_view what) {
  const std::string wanted = key_for(typed);
  const auto index_of = [&](const std::string& key) {
    return static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
  };
  if (has_word(keys, wanted)) return index_of(wanted);
  std::set<std::string> started;
  for (const std::string& key : keys) {
    if (key.starts_with(wanted)) started.insert(key);
  }
  if (started.size() == 1) return index_of(*started.begin());
  if (keys.empty()) throw BadInput(formatted("there is no {} '{}', nor any other", what, typed));
  if (started.empty()) throw BadInput(unknown_word(what, typed, keys));
  throw BadInput(formatted("'{}' could be {}", typed, listed({started.begin(), started.end()}, "or")));
}

const Member* member_with_title(const State& state, std::string_view typed) {
  const auto found = std::ranges::find_if(state.crew, [&](const Member& member) {
    const Words words = words_of(member.name);
    return !words.empty() && is_title(words.front()) && slug(words.front()) == slug(typed);
  });
  return found != state.crew.end() ? &*found : nullptr;
}

const Member& find_member(const State& state, std::string_view typed) {
  if (const Member* member = member_with(state, slug(typed))) return *member;
  Words keys;
  for (const Member& member : state.crew) {
    if (folded(member.name) == folded(typed) || key_for(member.name) == typed) return member;
    keys.push_back(member.id);
  }
  if (const Member* titled = member_with_title(state, typed)) return *titled;
  const std::string wanted = key_for(typed);
  const auto starts_so = [&](const std::string& word) { return word.starts_with(wanted); };
  const std::vector<const Member*> named = members_named(state, starts_so);
  if (std::ranges::any_of(keys, starts_so) || named.empty()) return state.crew[match_key(typed, keys, "crew member")];
  if (named.size() == 1) return *named.front();
  Words meant;
  for (const Member* member : named) meant.push_back(member->id);
  throw BadInput(formatted("'{}' could be {}", typed, listed(meant, "or")));
}

std::string new_member_id(const State& state, std::string_view name) {
  const auto is_free = [&](const std::string& id) { return !is_reserved(id) && member_with(state, id) == nullptr; };
  const std::string whole = key_for(name);
  std::string id = given_name(name);
  if (!is_free(id)) id = whole;
  for (int number = 2; !is_free(id); ++number) id = formatted("{}-{}", whole, number);
  return id;
}

Words members_on(const State& state, Task task) {
  Words workers;
  for (const Member& member : state.crew) {
    if (member.task == task) workers.push_back(member.id);
  }
  return workers;
}

bool anyone_fit(const State& state) { return std::ranges::any_of(state.crew, &Member::is_fit); }

std::vector<Holding> holdings(const State& state) {
  std::vector<Holding> all;
  const auto add = [&](std::string_view holder, const std::vector<Item>& items) {
    for (std::size_t index = 0; index < items.size(); ++index)
      all.push_back({std::string(holder), index, items[index]});
  };
  add(stash_id, state.stash);
  for (const Member& member : state.crew) add(member.id, member.items);
  return all;
}

std::vector<Item>& items_of(State& state, std::string_view holder) {
  Member* member = member_with(state, holder);
  return member != nullptr ? member->items : state.stash;
}

std::string key_of(const Item& item) { return (item.broken ? "broken-" : "") + key_for(item.name); }

std::string label_of(const Item& item) { return item.broken ? item.name + " (broken)" : item.name; }

std::string holder_name(const State& state, std::string_view holder) {
  const Member* member = member_with(state, holder);
  return member != nullptr ? member->name : "the Stash";
}

std::string find_holder(const State& state, std::string_view typed) {
  return slug(typed) == stash_id ? std::string(stash_id) : find_member(state, typed).id;
}

Holding find_holding(const std::vector<Holding>& among, std::string_view typed) {
  Words keys;
  for (const Holding& holding : among) keys.push_back(key_of(holding.item));
  const bool exact = has_word(keys, key_for(typed));
  for (const Holding& holding : among) {
    if (!exact && key_for(holding.item.name) == key_for(typed)) return holding;
  }
  return among[match_key(typed, keys, "item")];
}

int stash_places(const std::vector<Item>& stash) {
  std::set<std::string> consumables;
  int places = 0;
  for (const Item& item : stash) {
    if (!item.consumable || consumables.insert(folded(item.name)).second) ++places;
  }
  return places;
}

bool stash_overflows(const State& state) {
  return !state.ship && stash_places(state.stash) > constants().stash_without_ship;
}

bool stash_has_room(const State& state, const Item& item) {
  if (state.ship) return true;
  std::vector<Item> fuller = state.stash;
  fuller.push_back(item);
  return stash_places(fuller) <= std::max(constants().stash_without_ship, stash_places(state.stash));
}

}  // namespace starlane::five_parsecs
