#include "games/star_trader/advancement/shipyard.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

bool lists_module(const std::vector<Fitting>& fittings, Module module) {
  return std::ranges::find(fittings, module, &Fitting::module) != fittings.end();
}

/// Of several modules of one kind, the yard takes a damaged one first, and then one that is the captain's own.
auto find_fitting(auto& fittings, Module module) {
  return std::ranges::min_element(fittings, {}, [&](const Fitting& it) {
    return std::tuple(it.module != module, !it.damaged, it.owner == Owner::lender);
  });
}

Fitting take_fitting(std::vector<Fitting>& fittings, Module module) {
  const auto found = find_fitting(fittings, module);
  const Fitting taken = *found;
  fittings.erase(found);
  return taken;
}

/// The new ship keeps its own modules. The old ones fill its empty slots, dearest first, and the rest go to the hold.
Ship refit_into(ShipType type, Ship ship) {
  std::vector<Fitting> old = std::exchange(ship.modules, new_ship(type).modules);
  ship.type = type;
  ship.damage = 0;
  ship.strained = false;
  std::ranges::stable_sort(old, std::greater{}, [&](const Fitting& it) {
    const bool holds_passengers = it.module == Module::passenger_quarters && ship.cabin_shared;
    return std::pair(holds_passengers, constants_of(it.module).price);
  });
  for (const Fitting& fitting : old) {
    const bool is_of_use = constants_of(fitting.module).stacks || !lists_module(ship.modules, fitting.module);
    (is_of_use && ship.has_module_slot() ? ship.modules : ship.spares).push_back(fitting);
  }
  ship.fuel = ship.tank();
  return ship;
}

}  // namespace

Credits resale_value(Module module) { return constants_of(module).price.scaled(constants().percent.resale); }

Credits trade_in_value(const Ship& ship) {
  const Percentages& rates = constants().percent;
  return ship.stats().price.scaled(std::max(0, rates.trade_in - (rates.trade_in_per_box * ship.damage)));
}

bool carries_spare(const Ship& ship, Module module) { return lists_module(ship.spares, module); }

bool sells_for_cash(const Trader& trader, Module module) {
  const auto& fittings = carries_spare(trader.ship, module) ? trader.ship.spares : trader.ship.modules;
  return lists_module(fittings, module) && !is_mortgaged(trader, *find_fitting(fittings, module));
}

Credits cash_to_install(const Trader& trader, const Port& port, Module module) {
  const Credits price = price_at(trader, port, constants_of(module).price);
  return price - std::min(price, trader.loan.yard_credit);
}

Verdict check(const Trader& trader, const World& world, const Install& install) {
  const Port port = port_here(trader, world);
  const Ship& ship = trader.ship;
  const ModuleConstants& listed = constants_of(install.module);
  if (!has_shipyard(port)) return lacks_service(port, "shipyard");
  if (!ship.has_module_slot()) return forbidden("Adding modules", "every slot is full; 'uninstall' sells a module");
  if (!listed.stacks && lists_module(ship.modules, install.module))
    return forbidden("Adding modules", "a second {} would do nothing", name_of(install.module, trader));
  if (carries_spare(ship, install.module)) return {};
  if (listed.faction && (!port.is_of(*listed.faction) || standing_at(trader, port) < level::trusted))
    return forbidden("Faction-Specific Modules", "only {} shipyards sell it, at standing +2",
                     name_of(*listed.faction, trader));
  return check_spending(trader, cash_to_install(trader, port, install.module));
}

void carry_out(Trader& trader, const World& world, const Install& install, Referee& referee) {
  Ship& ship = trader.ship;
  const ModuleConstants& listed = constants_of(install.module);
  if (carries_spare(ship, install.module)) {
    ship.modules.push_back(take_fitting(ship.spares, install.module));
    referee.tell("installed", "The yard installs the {} from your hold.", name_of(install.module, trader));
    return;
  }
  const Port port = port_here(trader, world);
  const Credits cash = cash_to_install(trader, port, install.module);
  const Credits credit = price_at(trader, port, listed.price) - cash;
  trader.loan.yard_credit -= credit;
  // The replacement is mortgaged too. Otherwise, selling it would turn yard credit into cash.
  const bool replaces = credit > Credits{};
  ship.modules.push_back({.module = install.module, .owner = replaces ? Owner::lender : Owner::captain});
  trader.transact(-cash, referee, "installed", "For {}{}, the yard installs a new {}: {}.", cash,
                  replaces ? formatted(" and {} of yard credit", credit) : "", name_of(install.module, trader),
                  effect_of(install.module, trader));
}

Verdict check(const Trader& trader, const World& world, const SellModule& sale) {
  const Ship& ship = trader.ship;
  if (const Port port = port_here(trader, world); !has_shipyard(port)) return lacks_service(port, "shipyard");
  if (carries_spare(ship, sale.module)) return {};
  if (!lists_module(ship.modules, sale.module))
    return forbidden("Replacing modules", "you have no {}", name_of(sale.module, trader));
  if (sale.module == Module::passenger_quarters && ship.cabin_shared)
    return forbidden("Replacing modules", "passengers are living in it");
  return {};
}

void carry_out(Trader& trader, const World& /*world*/, const SellModule& sale, Referee& referee) {
  Ship& ship = trader.ship;
  const Credits value = resale_value(sale.module);
  const Fitting sold = take_fitting(carries_spare(ship, sale.module) ? ship.spares : ship.modules, sale.module);
  ship.fuel = std::min(ship.fuel, ship.tank());
  if (!is_mortgaged(trader, sold)) {
    trader.transact(value, referee, "module_sold", "The yard buys your {} for {}.", name_of(sale.module, trader),
                    value);
    return;
  }
  referee.ruling("while the loan stands, a module that came with the ship is not sold for cash");
  trader.loan.yard_credit += value;
  referee.tell(
      "module_sold",
      "The yard takes your mortgaged {} for {} of credit. That pays towards a module that you install here, or "
      "goes to the lender when you leave.",
      name_of(sale.module, trader), value);
}

Verdict check(const Trader& trader, const World& world, const TradeUp& trade) {
  const ShipConstants& listed = constants_of(trade.ship);
  if (!constants_of(port_here(trader, world).type).ships)
    return forbidden("Trading up", "ships are sold only at a Core World");
  if (listed.price <= trader.ship.stats().price) return forbidden("Trading up", "a trade-in must be for a dearer ship");
  if (trader.loan.arrears > Credits{}) return forbidden("Trading up", "nobody lends to a captain in arrears");
  if (trader.loan.stage == DebtStage::seizure)
    return forbidden("Trading up", "the lender has ordered this ship seized");
  const auto excess = static_cast<int>(refit_into(trade.ship, trader.ship).spares.size() - trader.ship.spares.size());
  if (const int load = slots_used(trader, world) + excess; load > listed.hold) {
    return forbidden("Trading up", "{} slots of load{} will not fit in its hold of {}", load,
                     excess > 0 ? formatted(", counting {} with no slot,", counted(excess, "module")) : "",
                     listed.hold);
  }
  return {};
}

void carry_out(Trader& trader, const World& world, const TradeUp& trade, Referee& referee) {
  const ShipConstants& listed = constants_of(trade.ship);
  const Credits allowed = trade_in_value(trader.ship);
  Loan& loan = trader.loan;
  referee.ruling("after a trade-in, you pay the new ship's instalment");
  loan.debt += listed.price - allowed;
  set_terms(loan, listed.instalment);
  const std::size_t spares = trader.ship.spares.size();
  trader.ship = refit_into(trade.ship, trader.ship);
  trader.ship.name = ship_name(referee, world.tables.rulebook);
  referee.tell(Voice::good, "traded_up",
               "With {} for the old ship, you take command of the {}, {}. You now owe {}, at {} a month.", allowed,
               trader.ship.name, with_article(listed.name), loan.debt, listed.instalment);
  narrate(trader, referee, tell_new_ship, NewShip::traded_up);
  for (std::size_t index = spares; index < trader.ship.spares.size(); ++index)
    referee.tell("module_stowed", "Your old {} goes into the hold.", name_of(trader.ship.spares[index].module, trader));
}

}  // namespace starlane::star_trader
