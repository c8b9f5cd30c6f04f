#pragma once

#include "games/opend6/bridge.hpp"

// Things to do during a jump, and the dark side of the drive.

namespace starlane::opend6 {

void roll_jump_activity(Bridge& bridge);

/// A stretch of a jump spent on an activity, for which the GM may give a Character Point.
void spend_downtime(Bridge& bridge);

void roll_dark_side(Bridge& bridge);

}  // namespace starlane::opend6
