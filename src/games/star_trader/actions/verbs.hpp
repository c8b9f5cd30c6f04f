#pragma once

#include <vector>

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/actions/place_words.hpp"

// From the words that a player types to an action.

namespace starlane::star_trader {

std::vector<Verb> move_verbs();
/// The first word is one of those verbs. Words that make no sense are bad input.
Action parse_action(const Words& words, const Trader& trader, const World& world, const PlaceWords& places);

}  // namespace starlane::star_trader
