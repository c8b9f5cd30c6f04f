#pragma once

#include "games/opend6/bridge.hpp"

// What ports charge, and the crew's purse.

namespace starlane::opend6 {

/// Rolls the price of one service, or of all.
void roll_port_costs(Bridge& bridge);
/// The same in a campaign, where a price is rolled once and kept in the planet log.
void ask_port_costs(Bridge& bridge);

Refusal forbids_paying(const Plan& plan);
void pay_for_service(Bridge& bridge);

Refusal forbids_refit(const Plan& plan);
/// Has a yard make good all the damage to one part.
void refit(Bridge& bridge);

Refusal forbids_earning(const Plan& plan);
void earn(Bridge& bridge);
Refusal forbids_spending(const Plan& plan);
void spend(Bridge& bridge);

}  // namespace starlane::opend6
