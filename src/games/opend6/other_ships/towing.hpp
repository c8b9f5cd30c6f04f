#pragma once

#include "games/opend6/bridge.hpp"

// Towing, in a system and between stars.

namespace starlane::opend6 {

/// What a ship inside the doubled field adds to the difficulty.
int navigation_modifier_for_tow(const Bridge& bridge);

Refusal forbids_tow_size(Tow tow, int size);
Refusal forbids_tow(const Plan& plan);
/// Takes another ship in tow.
void tow(Bridge& bridge);

}  // namespace starlane::opend6
