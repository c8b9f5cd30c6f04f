#pragma once

#include "games/opend6/bridge.hpp"

// The four ways to board another ship, and letting go again.

namespace starlane::opend6 {

Refusal forbids_boarding(const Plan& plan);
void board(Bridge& bridge);

Refusal forbids_release(const Plan& plan);
void release(Bridge& bridge);

}  // namespace starlane::opend6
