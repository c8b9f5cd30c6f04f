#pragma once

#include "document/node.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// The key of the state that holds the story, which no rule reads.
inline constexpr std::string_view story_key = "story";

/// Lays out the lists under these keys with a line for each item, which keeps the undo history small and the file easy
/// to scan. `parent` may be null.
void put_items_on_lines(Node* parent, std::initializer_list<std::string_view> keys);

Node write_state(const Trader& trader);
Trader read_state(const Node& node);

/// Leaves what a bot's game and a narrated one have in common. The story may give an enemy the name of a known ship.
Node rules_part_of(Node state);

}  // namespace starlane::star_trader
