#pragma once

#include "games/star_trader/advice/turn.hpp"

namespace starlane::star_trader::advice {

/// Takes the postings that are worth their trouble, and drops a local job whose slot cargo would use better.
void choose_missions(const Turn& turn, const Stakes& stakes);

/// What it is worth to reach the destination of a mission in hand.
double worth_of_finishing(const Mission& mission, const Turn& turn, const Stakes& stakes);

}  // namespace starlane::star_trader::advice
