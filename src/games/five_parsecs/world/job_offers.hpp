#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// World step 3.

namespace starlane::five_parsecs {

void determine_job_offers(Desk& desk);

/// "Job 2 for Mara Voss: 2 ₡ Danger Pay, by turn 5".
std::string describe(const Job& job);

}  // namespace starlane::five_parsecs
