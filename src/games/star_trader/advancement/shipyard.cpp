#include "games/star_trader/advancement/shipyard.hpp"

#include <algorithm>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

bool lists_module(const std::vector<Fitting>& fittings, Module module) {
  return std::ranges::find(fittings, module, &Fitting::module) != fittings.end();
}

/// Takes one out, a damaged one if there is any.
Fitting take_fitting(std::vector<Fitting>& fittings, Module module) {
  auto found = std::ranges::find_if(fittings, [&](const Fitting& it) { return it.module == module && it.damaged; });
  if (found == fittings.end()) found = std::ranges::find(fittings, module, &Fitting::module);
  const Fitting taken = *found;
  fittings.erase(found);
  return taken;
}

/// The new hull with all that is aboard the old one. Its own modules fill only the slots that are left.
Ship refit_into(ShipType type, Ship ship) {
  ship.type = type;
  ship.damage = 0;
  ship.strained = false;
  while (std::ssize(ship.modules) > ship.stats().slots) {
    ship.spares.push_back(ship.modules.back());
    ship.modules.pop_back();
  }
  for (const Module module : ship.stats().modules) {
    if (std::ssize(ship.modules) < ship.stats().slots && !lists_module(ship.modules, module))
      ship.modules.push_back({module});
  }
  ship.fuel = ship.tank();
  return ship;
}

}  // namespace

Credits resale_value(Module module) { return figures_of(module).price.scaled(figures().percent.resale); }

Credits trade_in_value(const Ship& ship) {
  const Percentages& rates = figures().percent;
  return ship.stats().price.scaled(std::max(0, rates.trade_in - (rates.trade_in_per_box * ship.damage)));
}

bool carries_spare(const Ship& ship, Module module) { return lists_module(ship.spares, module); }

Verdict check(const Trader& trader, const World& world, const Install& install) {
  const Port port = port_here(trader, world);
  const Ship& ship = trader.ship;
  const ModuleFigures& listed = figures_of(install.module);
  if (!has_shipyard(port)) return lacks_service(port, "shipyard");
  if (std::ssize(ship.modules) >= ship.stats().slots)
    return forbidden("Adding modules", "every slot is full; 'uninstall' sells a module");
  if (!listed.stacks && lists_module(ship.modules, install.module))
    return forbidden("Adding modules", "a second {} would do nothing", listed.name);
  if (carries_spare(ship, install.module)) return {};
  if (listed.faction && (!port.is_of(*listed.faction) || standing_at(trader, port) < level::trusted)) {
    return forbidden("Faction-Specific Modules", "only {} shipyards sell it, at standing +2", name_of(*listed.faction));
  }
  return check_spending(trader, price_at(trader, port, listed.price));
}

void carry_out(Trader& trader, const World& world, const Install& install, Referee& referee) {
  Ship& ship = trader.ship;
  const ModuleFigures& listed = figures_of(install.module);
  if (carries_spare(ship, install.module)) {
    ship.modules.push_back(take_fitting(ship.spares, install.module));
    referee.tell("installed", "The yard installs the {} from your hold.", listed.name);
    return;
  }
  const Credits price = price_at(trader, port_here(trader, world), listed.price);
  ship.modules.push_back({install.module});
  trader.transact(-price, referee, "installed", "For {}, the yard installs a new {}: {}.", price, listed.name,
                  listed.effect);
}

Verdict check(const Trader& trader, const World& world, const SellModule& sale) {
  const Ship& ship = trader.ship;
  if (const Port port = port_here(trader, world); !has_shipyard(port)) return lacks_service(port, "shipyard");
  if (carries_spare(ship, sale.module)) return {};
  if (!lists_module(ship.modules, sale.module))
    return forbidden("Replacing modules", "you have no {}", name_of(sale.module));
  if (sale.module == Module::passenger_quarters && ship.cabin_shared)
    return forbidden("Replacing modules", "passengers are living in it");
  return {};
}

void carry_out(Trader& trader, const World& /*world*/, const SellModule& sale, Referee& referee) {
  Ship& ship = trader.ship;
  const Credits value = resale_value(sale.module);
  take_fitting(carries_spare(ship, sale.module) ? ship.spares : ship.modules, sale.module);
  ship.fuel = std::min(ship.fuel, ship.tank());
  trader.transact(value, referee, "module_sold", "The yard buys your {} for {}.", name_of(sale.module), value);
}

Verdict check(const Trader& trader, const World& world, const TradeUp& trade) {
  const ShipFigures& listed = figures_of(trade.ship);
  if (!figures_of(port_here(trader, world).type).ships)
    return forbidden("Trading up", "ships are sold only at a Core World");
  if (listed.price <= trader.ship.stats().price) return forbidden("Trading up", "a trade-in must be for a dearer ship");
  if (trader.loan.arrears > Credits{}) return forbidden("Trading up", "nobody lends to a captain in arrears");
  const int excess = std::max(0, static_cast<int>(trader.ship.modules.size()) - listed.slots);
  if (const int load = slots_used(trader, world) + excess; load > listed.hold) {
    return forbidden("Trading up", "{} slots of load will not fit in its hold of {}", load, listed.hold);
  }
  return {};
}

void carry_out(Trader& trader, const World& world, const TradeUp& trade, Referee& referee) {
  const ShipFigures& listed = figures_of(trade.ship);
  const Credits allowed = trade_in_value(trader.ship);
  Loan& loan = trader.loan;
  referee.ruling("a trade-in brings the new ship's instalment");
  loan.debt += listed.price - allowed;
  set_terms(loan, listed.instalment);
  trader.ship = refit_into(trade.ship, trader.ship);
  trader.ship.name = ship_name(referee, world.tables.rulebook);
  referee.tell(Voice::good, "traded_up",
               "With {} for the old ship, you take command of the {}, a {}. You now owe {}, at {} a month.", allowed,
               trader.ship.name, listed.name, loan.debt, listed.instalment);
}

}  // namespace starlane::star_trader
