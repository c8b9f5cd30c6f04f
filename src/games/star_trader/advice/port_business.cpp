#include "games/star_trader/advice/port_business.hpp"

#include <algorithm>

#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/advice/jobs.hpp"
#include "games/star_trader/advice/long_term.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"

namespace starlane::star_trader::advice {
namespace {

/// The mean share of base that a port pays for a cargo that it neither makes nor needs.
double mean_sale_share(const AdviceContext& context, int broker_die) {
  Trader captain{.house_rules = context.trader.house_rules};
  if (broker_die > 0) captain.ship.crew.push_back({.role = Role::broker, .die = broker_die});
  return context.odds.usual_quote(captain, context.world, Port{.goods = CargoSet{}}, Cargo::raw_materials).mean_share();
}

std::string reason_for_broker(const AdviceContext& context, int from_die, int to_die, Credits cost,
                              std::string_view what) {
  const double before = mean_sale_share(context, from_die);
  const double after = mean_sale_share(context, to_die);
  std::string lift =
      formatted("A d{} Broker lifts the mean sale from {:.0f}% to {:.0f}% of base", to_die, 100 * before, 100 * after);
  if (after <= before) return lift;
  return formatted("{}, so selling {} of cargo pays {}", lift, to_credits(amount_of(cost) / (after - before)), what);
}

bool wants_broker(const AdviceContext& context) {
  const Ship& ship = context.trader.ship;
  return ship.crew_member(Role::broker) == nullptr && ship.has_berth() &&
         mean_sale_share(context, skill::common) > mean_sale_share(context, 0);
}

double chance_of_being_lost(const AdviceContext& context, int navigator_die) {
  const Pool pool{.sides = context.trader.ship.drive_die(), .crew = navigator_die};
  return context.odds.transit(context.world, Via::oddspace, {.pool = pool}).lost;
}

Suggestion hire_crew(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  const Ship& ship = context.trader.ship;
  if (best_hire_at(port) == 0 || !ship.has_berth()) return std::nullopt;
  if (wants_broker(context)) {
    const int die = best_hire_at(port);
    return context.choose_if_legal(
        Hire{Role::broker, die}, [&] { return reason_for_broker(context, 0, die, wage_for(die), "the month's wage"); });
  }
  // With pursuers about, any but the fastest ships need a Pilot more than a Navigator.
  const bool is_easy_prey = context.trader.plays_with(HouseRule::rising_trouble) && ship.stats().drive <= 2;
  const bool pilot_comes_first = is_easy_prey && ship.crew_member(Role::pilot) == nullptr;
  if (!pilot_comes_first && ship.crew_member(Role::navigator) == nullptr && valuation.capital > navigator_above) {
    return context.choose_if_legal(Hire{Role::navigator}, [&] {
      return formatted("A Navigator cuts the chance of being lost in a jump from {} to {}",
                       percent(chance_of_being_lost(context, 0)),
                       percent(chance_of_being_lost(context, skill::common)));
    });
  }
  if (ship.crew_member(Role::pilot) == nullptr &&
      (pilot_comes_first ? valuation.capital > navigator_above : !valuation.short_of_capital()))
    return context.choose_if_legal(Hire{Role::pilot}, "A Pilot's die helps to get away from a fight");
  return std::nullopt;
}

/// Lists the spares, and the common modules too while capital is short. A mortgaged module brings no cash, so it is
/// sold only to clear the hold.
std::vector<Module> modules_to_sell(const Trader& trader, const Valuation& valuation) {
  std::vector<Module> modules;
  for (const Fitting& spare : trader.ship.spares) modules.push_back(spare.module);
  double capital = valuation.capital;
  for (const Fitting& fitted : trader.ship.modules) {
    if (capital >= std::min(sell_modules_below, valuation.full_load)) break;
    if (constants_of(fitted.module).faction || !sells_for_cash(trader, fitted.module)) continue;
    modules.push_back(fitted.module);
    capital += amount_of(resale_value(fitted.module));
  }
  return modules;
}

Suggestion sell_module(const AdviceContext& context, const Valuation& valuation) {
  for (const Module module : modules_to_sell(context.trader, valuation)) {
    if (!context.allows(SellModule{module})) continue;
    return context.choose(SellModule{module}, [&] {
      if (!sells_for_cash(context.trader, module))
        return formatted("That frees a slot of the hold, and {} goes towards the loan", resale_value(module));
      return formatted("It fetches {}, and while you are short of capital that earns more as cargo",
                       resale_value(module));
    });
  }
  return std::nullopt;
}

bool wants_hull_mended(const Ship& ship, const Valuation& valuation) {
  const bool frail = hits_to_destroy(ship, {}) <= 2;
  return ship.damage > 0 && valuation.capital > (frail ? mend_drive_above : mend_hull_above);
}

bool wants_drive_mended(const Ship& ship, const Valuation& valuation) {
  return ship.strained && valuation.capital > mend_drive_above;
}

bool wants_training(const Ship& ship, const Valuation& valuation) {
  const int die = ship.crew_die(Role::broker);
  return die > 0 && die < skill::best && valuation.capital > std::min(train_above, valuation.full_load);
}

Suggestion repair(const AdviceContext& context, const Valuation& valuation) {
  const Ship& ship = context.trader.ship;
  if (wants_drive_mended(ship, valuation) && context.allows(RepairDrive{}))
    return context.choose(RepairDrive{}, "Until it is mended, every jump is at disadvantage");
  const auto reason = [&] {
    return formatted("As it is, {} would destroy the ship", counted(hits_to_destroy(ship, {}), "hit"));
  };
  if (wants_hull_mended(ship, valuation) && context.allows(RepairHull{})) return context.choose(RepairHull{}, reason);
  const auto damaged = std::ranges::find(ship.modules, true, &Fitting::damaged);
  if (damaged == ship.modules.end() || valuation.capital <= mend_hull_above) return std::nullopt;
  return context.choose_if_legal(RepairModule{damaged->module}, reason);
}

Suggestion train_the_broker(const AdviceContext& context, const Valuation& valuation) {
  const Ship& ship = context.trader.ship;
  if (!wants_training(ship, valuation)) return std::nullopt;
  return context.choose_if_legal(Train{Role::broker}, [&] {
    const int die = ship.crew_die(Role::broker);
    return reason_for_broker(context, die, die + skill::step, constants().fees.training, "for it");
  });
}

/// Prefers a shield, then the cheapest modules, because each working module can take a hit in place of the hull.
std::optional<Module> protection_wanted(const Trader& trader, const Valuation& valuation) {
  const Ship& ship = trader.ship;
  if (!ship.has_module_slot() || valuation.short_of_capital()) return std::nullopt;
  const double spare = valuation.capital - std::max(valuation.full_load, sell_modules_below);
  for (const Module module : {Module::shield_generator, Module::passenger_quarters, Module::extended_tanks}) {
    if (std::ranges::count(ship.modules, module, &Fitting::module) > 0) continue;
    return amount_of(constants_of(module).price) <= spare ? std::optional(module) : std::nullopt;
  }
  return std::nullopt;
}

Suggestion fit_protection(const AdviceContext& context, const Valuation& valuation) {
  const auto module = protection_wanted(context.trader, valuation);
  if (!module) return std::nullopt;
  return context.choose_if_legal(Install{*module}, [&] {
    return formatted("You can spare the price, and as it is, {} would destroy the ship",
                     counted(hits_to_destroy(context.trader.ship, {}), "hit"));
  });
}

Suggestion pay_arrears(const AdviceContext& context, const Valuation& valuation) {
  const Loan& loan = context.trader.loan;
  if (loan.arrears == Credits{} || !can_stop_seizure(context.trader)) return std::nullopt;
  const double left = valuation.capital - amount_of(loan.arrears);
  if (left < (loan.stage < DebtStage::repossession ? clear_warning_above : clear_repossession_above))
    return std::nullopt;
  return context.choose_if_legal(Pay{loan.arrears},
                                 [&] { return formatted("Until you do, {}", meaning_of(loan.stage)); });
}

/// By the book a buy-out only raises the instalment. Under `rising-payments` it also undoes the rises.
Suggestion refinance(const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (trader.loan.stage == DebtStage::none || instalment_of(trader.loan) <= worse_instalment(trader.ship.type) * 2)
    return std::nullopt;
  return context.choose_if_legal(Refinance{}, "It clears your record, and the instalment starts low again");
}

/// Whether the whole loan falls due within a month, under the house rule `note-due`.
bool note_is_due_soon(const Trader& trader) {
  return trader.loan.due && *trader.loan.due - trader.tick <= constants().ticks.month;
}

Suggestion clear_the_loan(const AdviceContext& context, const Valuation& valuation) {
  const Credits debt = context.trader.loan.debt;
  const bool urgent = note_is_due_soon(context.trader) || context.trader.loan.stage == DebtStage::seizure;
  const double kept = urgent ? 0 : std::min(valuation.full_load, mend_hull_above);
  if (debt == Credits{} || amount_of(context.trader.credits - debt) < kept) return std::nullopt;
  return context.choose_if_legal(Pay{debt}, "That clears the loan, and the ship is yours");
}

}  // namespace

Suggestion business_before_selling(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  Suggestion move = pursue_ambition(context, port, valuation);
  if (!move) move = refinance(context);
  if (!move && has_shipyard(port)) move = sell_module(context, valuation);
  if (!move) move = hire_crew(context, port, valuation);
  if (!move) move = choose_mission(context, valuation);
  if (!move) move = prepare_mission(context, valuation);
  return move;
}

Suggestion business_after_selling(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  Suggestion move = clear_the_loan(context, valuation);
  if (!move) move = pay_arrears(context, valuation);
  if (!move && constants_of(port.type).training) move = train_the_broker(context, valuation);
  if (!move && repair_price_at(port)) move = repair(context, valuation);
  if (!move && has_shipyard(port)) move = fit_protection(context, valuation);
  if (!move) move = invest(context, port, valuation);
  return move;
}

Suggestion pay_down_the_loan(const AdviceContext& context, const Valuation& valuation) {
  const Trader& trader = context.trader;
  const std::int64_t tenth = loan_step(trader.loan).amount();
  if (tenth <= 0 || trader.loan.debt == Credits{}) return std::nullopt;
  const Credits to_next_step = sum_to_next_step(trader.loan);
  const double spare = amount_of(trader.credits - to_next_step) - valuation.full_load - savings_wanted(context);
  if (spare < 0) return std::nullopt;
  const Credits sum = std::min(trader.loan.debt, to_next_step + Credits{to_credits(spare).amount() / tenth * tenth});
  return context.choose_if_legal(Pay{sum},
                                 "The next load does not need it, and each tenth repaid lowers the instalment");
}

std::vector<double> errands_at(const std::vector<Stop>& stops, const AdviceContext& context,
                               const Valuation& valuation) {
  const Trader& trader = context.trader;
  const Ship& ship = trader.ship;
  double yard = protection_wanted(trader, valuation) ? expected_fights * valuation.fight : 0;
  for (const Module module : modules_to_sell(trader, valuation)) yard += amount_of(resale_value(module));
  const double hiring = wants_broker(context) ? 4 * valuation.tick : 0;
  const double repairs = (wants_hull_mended(ship, valuation) ? expected_fights * valuation.fight : 0) +
                         (wants_drive_mended(ship, valuation) ? valuation.tick : 0);
  const double training = wants_training(ship, valuation) ? valuation.tick : 0;
  const double board = valuation.slot == 0 ? board_credits : 0;

  std::vector<double> errands;
  errands.reserve(stops.size());
  for (const Stop& stop : stops) {
    const Port& port = stop.port;
    double& errand = errands.emplace_back();
    if (yard > 0 && has_shipyard(port)) errand += yard;
    if (hiring > 0 && best_hire_at(port) > 0) errand += hiring;
    if (repairs > 0 && repair_price_at(port)) errand += repairs;
    if (training > 0 && constants_of(port.type).training) errand += training;
    if (board > 0 && board_closed_because(trader, port).empty()) errand += board;
  }
  for (const Mission& job : trader.missions) {
    const auto stop =
        std::ranges::find(stops, job.destination, [](const Stop& it) { return std::optional(it.port.hex); });
    if (stop != stops.end())
      errands[static_cast<std::size_t>(stop - stops.begin())] += worth_of_finishing(job, context, valuation);
  }
  add_long_term_errands(stops, context, valuation, errands);
  return errands;
}

}  // namespace starlane::star_trader::advice
