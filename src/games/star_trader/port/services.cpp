#include "games/star_trader/port/services.hpp"

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/ship/modules.hpp"
#include "games/star_trader/standing/standing.hpp"

namespace starlane::star_trader {
namespace {

bool is_frontier_system(const Port& port) { return port.role == NetworkRole::frontier; }

/// `listed` defaults to the port's price for repairing a module.
Verdict check_repair(const Trader& trader, const World& world, std::optional<Credits> listed = {}) {
  const Port port = port_here(trader, world);
  const auto module_price = repair_price_at(port);
  if (!module_price) return lacks_service(port, "repairs");
  return check_spending(trader, price_at(trader, port, listed.value_or(*module_price)));
}

void pay_for_repair(Trader& trader, const World& world, std::string_view what, Referee& referee,
                    std::optional<Credits> listed = {}) {
  const Port port = port_here(trader, world);
  const Credits price = price_at(trader, port, listed.value_or(*repair_price_at(port)));
  referee.ruling("a paid repair always works");
  trader.transact(-price, referee, "repaired", "For {}, the yard repairs your {}.", price, what);
}

}  // namespace

std::optional<Credits> repair_price_at(const Port& port) {
  return is_frontier_system(port) ? std::nullopt : constants_of(port.type).repair;
}
int best_hire_at(const Port& port) { return is_frontier_system(port) ? 0 : constants_of(port.type).crew; }
bool has_shipyard(const Port& port) { return constants_of(port.type).shipyard && !is_frontier_system(port); }

Verdict lacks_service(const Port& port, std::string_view service) {
  if (is_frontier_system(port)) return forbidden("Route Roles", "a frontier system, Nr F, has no {}", service);
  return forbidden("Services", "this {} has no {}", name_of(port.type), service);
}

Credits refuel_price(const Trader& trader, const Port& port) {
  return price_at(trader, port, trader.ship.stats().refuel);
}

Verdict check(const Trader& trader, const World& world, const Refuel& /*refuel*/) {
  if (trader.ship.fuel >= trader.ship.tank()) return forbidden("Services", "the tanks are full");
  const Credits price = refuel_price(trader, port_here(trader, world));
  return trader.ship.fuel == 0 && price <= trader.credits ? Verdict{} : check_spending(trader, price);
}

void carry_out(Trader& trader, const World& world, const Refuel& /*refuel*/, Referee& referee) {
  const Credits price = refuel_price(trader, port_here(trader, world));
  trader.ship.fuel = trader.ship.tank();
  trader.transact(-price, referee, "refuelled", "For {}, you fill the tanks to {}.", price, trader.ship.fuel);
}

Verdict check(const Trader& trader, const World& world, const RepairModule& repair) {
  if (!trader.ship.has_damaged(repair.module))
    return forbidden("Services", "no damaged {} is installed", name_of(repair.module, trader));
  return check_repair(trader, world);
}

void carry_out(Trader& trader, const World& world, const RepairModule& repair, Referee& referee) {
  mend_module(trader.ship, repair.module);
  pay_for_repair(trader, world, name_of(repair.module, trader), referee);
}

Verdict check(const Trader& trader, const World& world, const RepairDrive& /*repair*/) {
  return trader.ship.strained ? check_repair(trader, world) : forbidden("Services", "the drive is not strained");
}

void carry_out(Trader& trader, const World& world, const RepairDrive& /*repair*/, Referee& referee) {
  trader.ship.strained = false;
  pay_for_repair(trader, world, "drive", referee);
}

Verdict check(const Trader& trader, const World& world, const RepairHull& /*repair*/) {
  if (trader.ship.damage == 0) return forbidden("Hull repairs", "the hull is not damaged");
  return check_repair(trader, world, constants().fees.hull_repair);
}

void carry_out(Trader& trader, const World& world, const RepairHull& /*repair*/, Referee& referee) {
  --trader.ship.damage;
  pay_for_repair(trader, world, "hull by one box", referee, constants().fees.hull_repair);
}

RepairBill repair_bill(const Trader& trader, const Port& port) {
  RepairBill bill;
  const auto affords = [&](Credits listed) {
    const Credits total = bill.cost + price_at(trader, port, listed);
    if (total <= trader.credits) bill.cost = total;
    bill.left_undone += total <= trader.credits ? 0 : 1;
    return total <= trader.credits;
  };
  const Credits part_price = *repair_price_at(port);
  bill.drive = trader.ship.strained && affords(part_price);
  for (int box = 0; box < trader.ship.damage; ++box) bill.hull_boxes += affords(constants().fees.hull_repair) ? 1 : 0;
  for (const Fitting& fitted : trader.ship.modules) {
    if (fitted.damaged && affords(part_price)) bill.modules.push_back(fitted.module);
  }
  return bill;
}

Verdict check(const Trader& trader, const World& world, const RepairAll& /*repair*/) {
  const Port port = port_here(trader, world);
  if (!repair_price_at(port)) return lacks_service(port, "repairs");
  const RepairBill bill = repair_bill(trader, port);
  if (bill.repairs() > 0) return check_spending(trader, bill.cost);
  if (bill.left_undone == 0) return forbidden("Services", "nothing is damaged");
  return forbidden("Services", "{} will not pay for any of the repairs", trader.credits);
}

void carry_out(Trader& trader, const World& world, const RepairAll& /*repair*/, Referee& referee) {
  const RepairBill bill = repair_bill(trader, port_here(trader, world));
  Words parts;
  if (bill.drive) {
    trader.ship.strained = false;
    parts.emplace_back("drive");
  }
  trader.ship.damage -= bill.hull_boxes;
  if (bill.hull_boxes > 0)
    parts.push_back(bill.hull_boxes == 1 ? "hull by one box" : formatted("hull by {} boxes", bill.hull_boxes));
  for (const Module module : bill.modules) {
    mend_module(trader.ship, module);
    parts.push_back(name_of(module, trader));
  }
  trader.transact(-bill.cost, referee, "repaired", "For {}, the yard repairs your {}.", bill.cost, listed(parts));
  if (bill.left_undone > 0)
    referee.tell(Voice::warning, "unrepaired", "You cannot afford the other {}.", counted(bill.left_undone, "repair"));
}

}  // namespace starlane::star_trader
