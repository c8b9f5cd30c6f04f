#pragma once

#include <vector>

#include "engine/game.hpp"

// Turns what a campaign has learned of the player's book into tables. `state` is that of a Five Parsecs campaign.

namespace starlane::five_parsecs {

/// The blank tables, with the dice that the player has given for them.
std::vector<Table> blank_tables_for(const Node& state);
/// A table for each that has kept rows, and for each list of which some cost or award is known.
std::vector<Table> learned_tables(const Node& state, const Setting& setting);
/// Adds to the player's own table what it lacks of a learned one. Its blank rows are dropped.
Table with_learned_rows(Table own, const Table& learned);

}  // namespace starlane::five_parsecs
