#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/referee.hpp"
#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

inline constexpr std::string_view stash_id = "stash";

/// Turns a name into a word that needs no quoting and is never empty.
std::string key_for(std::string_view name);
/// Returns the index of the key that was typed in full or by a unique prefix. Throws `BadInput` otherwise.
std::size_t match_key(std::string_view typed, const Words& keys, std::string_view what);

/// Returns null if nobody has this id. The member is const if the state is.
auto* member_with(auto& state, std::string_view id) {
  const auto found = std::ranges::find(state.crew, id, &Member::id);
  return found != state.crew.end() ? &*found : nullptr;
}
/// The first member whose name starts with this title, such as "Dr", or null. Scripts may use it in place of the id.
const Member* member_with_title(const State& state, std::string_view typed);
/// Accepts an id, a full name, or the start of an id or of any word of a name.
const Member& find_member(const State& state, std::string_view typed);
/// Makes an unused id that is not also a word of any command.
std::string new_member_id(const State& state, std::string_view name);

Words members_on(const State& state, Task task);
bool anyone_fit(const State& state);

struct Holding {
  /// A member's id, or `stash_id`.
  std::string holder;
  std::size_t index = 0;
  Item item;
};

/// The Stash first, then what each member carries.
std::vector<Holding> holdings(const State& state);
std::vector<Item>& items_of(State& state, std::string_view holder);
std::string key_of(const Item& item);
std::string label_of(const Item& item);
std::string holder_name(const State& state, std::string_view holder);
std::string find_holder(const State& state, std::string_view typed);
Holding find_holding(const std::vector<Holding>& among, std::string_view typed);

/// Counts the places that the items take. Consumables with the same name share one.
int stash_places(const std::vector<Item>& stash);
bool stash_overflows(const State& state);
bool stash_has_room(const State& state, const Item& item);

}  // namespace starlane::five_parsecs
