#pragma once

#include <optional>

#include "games/star_trader/actions/action.hpp"

// A system with network role F (frontier) has no repairs, crew or shipyard, whatever its type of port.

namespace starlane::star_trader {

/// The listed price of repairing a module, if the port does repairs.
std::optional<Credits> repair_price_at(const Port& port);
/// The die size of the best crew for hire, or 0 if there are none.
int best_hire_at(const Port& port);
bool has_shipyard(const Port& port);
Verdict lacks_service(const Port& port, std::string_view service);

Credits refuel_price(const Trader& trader, const Port& port);

Verdict check(const Trader& trader, const World& world, const Refuel& refuel);
void carry_out(Trader& trader, const World& world, const Refuel& refuel, Referee& referee);
Verdict check(const Trader& trader, const World& world, const RepairModule& repair);
void carry_out(Trader& trader, const World& world, const RepairModule& repair, Referee& referee);
Verdict check(const Trader& trader, const World& world, const RepairDrive& repair);
void carry_out(Trader& trader, const World& world, const RepairDrive& repair, Referee& referee);
Verdict check(const Trader& trader, const World& world, const RepairHull& repair);
void carry_out(Trader& trader, const World& world, const RepairHull& repair, Referee& referee);

/// What `RepairAll` would do at a port that does repairs.
struct RepairBill {
  bool drive = false;
  int hull_boxes = 0;
  std::vector<Module> modules;
  Credits cost;
  /// How many repairs the captain cannot afford.
  int left_undone = 0;

  int repairs() const { return (drive ? 1 : 0) + hull_boxes + static_cast<int>(modules.size()); }
};
RepairBill repair_bill(const Trader& trader, const Port& port);
Verdict check(const Trader& trader, const World& world, const RepairAll& repair);
void carry_out(Trader& trader, const World& world, const RepairAll& repair, Referee& referee);

}  // namespace starlane::star_trader
