#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/actions/place_words.hpp"

namespace starlane::star_trader {

/// A legal action as the words that `parse_action` reads, with a line on what it would do.
Move move_for(const Action& action, const Trader& trader, const World& world, const PlaceWords& places);

}  // namespace starlane::star_trader
