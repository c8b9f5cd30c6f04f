#pragma once

#include "games/opend6/bridge.hpp"

// Stunts, dogfight manoeuvres and regaining control.

namespace starlane::opend6 {

Refusal forbids_stunt(const Plan& plan);
void fly_stunt(Bridge& bridge);

}  // namespace starlane::opend6
