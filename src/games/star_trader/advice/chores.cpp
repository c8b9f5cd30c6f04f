#include "games/star_trader/advice/chores.hpp"

#include <algorithm>

#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/advice/jobs.hpp"
#include "games/star_trader/advice/judgement.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"

namespace starlane::star_trader::advice {
namespace {

/// The mean share of base that a port pays for a cargo that it neither makes nor needs.
double plain_share(const Turn& turn, int broker_die) {
  Trader captain{.house_rules = turn.trader.house_rules};
  if (broker_die > 0) captain.ship.crew.push_back({.role = Role::broker, .die = broker_die});
  return turn.odds.usual_quote(captain, turn.world, Port{.goods = CargoSet{}}, Cargo::raw_materials).mean_share();
}

std::string case_for_a_broker(const Turn& turn, int from_die, int to_die, Credits cost, std::string_view what) {
  const double before = plain_share(turn, from_die);
  const double after = plain_share(turn, to_die);
  std::string lift =
      formatted("A d{} Broker lifts the mean sale from {:.0f}% to {:.0f}% of base", to_die, 100 * before, 100 * after);
  if (after <= before) return lift;
  return formatted("{}, so selling {} of cargo pays {}", lift, about(amount_of(cost) / (after - before)), what);
}

bool has_berth(const Ship& ship) { return std::ssize(ship.crew) < ship.stats().crew; }

bool wants_broker(const Turn& turn) {
  const Ship& ship = turn.trader.ship;
  return ship.hand(Role::broker) == nullptr && has_berth(ship) &&
         plain_share(turn, skill::common) > plain_share(turn, 0);
}

double chance_of_being_lost(const Turn& turn, int navigator_die) {
  const Pool pool{.sides = turn.trader.ship.drive_die(), .crew = navigator_die};
  return turn.odds.transit(turn.world, Via::oddspace, {.pool = pool}).lost;
}

void hire_crew(const Turn& turn, const Port& port, const Stakes& stakes) {
  const Ship& ship = turn.trader.ship;
  if (best_hire_at(port) == 0 || !has_berth(ship)) return;
  if (wants_broker(turn)) {
    const int die = best_hire_at(port);
    turn.take(Hire{Role::broker, die},
              [&] { return case_for_a_broker(turn, 0, die, wage_for(die), "the month's wage"); });
  }
  if (ship.hand(Role::navigator) == nullptr && has_berth(ship) && stakes.capital > navigator_above) {
    turn.take(Hire{Role::navigator}, [&] {
      return formatted("A Navigator cuts the chance of being lost in a jump from {} to {}",
                       percent(chance_of_being_lost(turn, 0)), percent(chance_of_being_lost(turn, skill::common)));
    });
  }
  if (ship.hand(Role::pilot) == nullptr && has_berth(ship) && !stakes.short_of_capital()) {
    turn.take(Hire{Role::pilot}, [] { return "A Pilot's die helps to get away from a fight"; });
  }
}

/// The modules that would do more as cash: spares, and any common one while capital is short.
std::vector<Module> modules_to_sell(const Ship& ship, const Stakes& stakes) {
  std::vector<Module> modules;
  for (const Fitting& spare : ship.spares) modules.push_back(spare.module);
  double capital = stakes.capital;
  for (const Fitting& fitted : ship.modules) {
    if (capital >= std::min(sell_modules_below, stakes.full_load) || figures_of(fitted.module).faction) continue;
    modules.push_back(fitted.module);
    capital += amount_of(resale_value(fitted.module));
  }
  return modules;
}

void sell_modules(const Turn& turn, const Stakes& stakes) {
  for (const Module module : modules_to_sell(turn.trader.ship, stakes)) {
    turn.take(SellModule{module}, [&] {
      return formatted("It fetches {}, and while you are short of capital that earns more as cargo",
                       resale_value(module));
    });
  }
}

bool wants_hull_mended(const Ship& ship, const Stakes& stakes) {
  const bool frail = hits_to_destroy(ship, {}) <= 2;
  return ship.damage > 0 && stakes.capital > (frail ? mend_drive_above : mend_hull_above);
}

bool wants_drive_mended(const Ship& ship, const Stakes& stakes) {
  return ship.strained && stakes.capital > mend_drive_above;
}

bool wants_training(const Ship& ship, const Stakes& stakes) {
  const int die = ship.crew_die(Role::broker);
  return die > 0 && die < skill::best && stakes.capital > std::min(train_above, stakes.full_load);
}

void repair(const Turn& turn) {
  const Ship& ship = turn.trader.ship;
  if (wants_drive_mended(ship, turn.stakes())) {
    turn.take(RepairDrive{}, [] { return "Until it is mended, every jump is at disadvantage"; });
  }
  const auto frailty = [&] {
    return formatted("As it is, {} would destroy the ship", counted(hits_to_destroy(ship, {}), "hit"));
  };
  while (wants_hull_mended(ship, turn.stakes()) && turn.take(RepairHull{}, frailty)) {
  }
  for (const Fitting fitted : std::vector(ship.modules)) {
    if (fitted.damaged && turn.stakes().capital > mend_hull_above) turn.take(RepairModule{fitted.module}, frailty);
  }
}

void train_the_broker(const Turn& turn) {
  const Ship& ship = turn.trader.ship;
  const auto reason = [&] {
    const int die = ship.crew_die(Role::broker);
    return case_for_a_broker(turn, die, die + skill::step, figures().fees.training, "for it");
  };
  while (wants_training(ship, turn.stakes()) && turn.take(Train{Role::broker}, reason)) {
  }
}

/// A shield, and then the cheapest modules, since each that is online takes a hit for the hull.
std::optional<Module> armour_wanted(const Trader& trader, const Stakes& stakes) {
  const Ship& ship = trader.ship;
  if (std::ssize(ship.modules) >= ship.stats().slots || stakes.short_of_capital()) return std::nullopt;
  const double spare = stakes.capital - std::max(stakes.full_load, sell_modules_below);
  for (const Module module : {Module::shield_generator, Module::passenger_quarters, Module::extended_tanks}) {
    if (std::ranges::count(ship.modules, module, &Fitting::module) > 0) continue;
    return amount_of(figures_of(module).price) <= spare ? std::optional(module) : std::nullopt;
  }
  return std::nullopt;
}

void fit_armour(const Turn& turn) {
  const auto reason = [&] {
    return formatted("You can spare the price, and as it is, {} would destroy the ship",
                     counted(hits_to_destroy(turn.trader.ship, {}), "hit"));
  };
  for (auto module = armour_wanted(turn.trader, turn.stakes()); module && turn.take(Install{*module}, reason);) {
    module = armour_wanted(turn.trader, turn.stakes());
  }
}

void pay_arrears(const Turn& turn) {
  const Loan& loan = turn.trader.loan;
  if (loan.arrears == Credits{} || loan.arrears > turn.trader.credits) return;
  const double left = turn.stakes().capital - amount_of(loan.arrears);
  if (left < (loan.stage < DebtStage::repossession ? clear_warning_above : clear_repossession_above)) return;
  turn.take(Pay{loan.arrears}, [&] { return formatted("Until you do, {}", meaning_of(loan.stage)); });
}

/// Whether the note falls due before the ship could come back with more.
bool note_presses(const Trader& trader) {
  return trader.loan.due && *trader.loan.due - trader.tick <= figures().ticks.month;
}

bool clear_the_loan(const Turn& turn, double kept) {
  const Credits debt = turn.trader.loan.debt;
  return debt > Credits{} && amount_of(turn.trader.credits - debt) >= kept &&
         turn.take(Pay{debt}, [] { return "That clears the loan, and the ship is yours"; });
}

}  // namespace

void do_free_business(const Turn& turn) {
  const Port port = port_here(turn.trader, turn.world);
  if (has_shipyard(port)) sell_modules(turn, turn.stakes());
  const Stakes stakes = turn.stakes();
  hire_crew(turn, port, stakes);
  choose_missions(turn, stakes);
}

bool do_costly_business(const Turn& turn) {
  const Credits before = turn.trader.credits;
  const Port port = port_here(turn.trader, turn.world);
  const Stakes stakes = turn.stakes();
  clear_the_loan(turn, note_presses(turn.trader) ? 0 : std::min(stakes.full_load, mend_hull_above));
  pay_arrears(turn);
  if (figures_of(port.type).training) train_the_broker(turn);
  if (repair_price_at(port)) repair(turn);
  if (has_shipyard(port)) fit_armour(turn);
  return turn.trader.credits != before;
}

void pay_down_the_loan(const Turn& turn) {
  const Trader& trader = turn.trader;
  const std::int64_t tenth = loan_step(trader.loan).amount();
  if (tenth <= 0 || trader.loan.debt == Credits{}) return;
  const Credits to_next_step = sum_to_next_step(trader.loan);
  const double spare = amount_of(trader.credits - to_next_step) - turn.stakes().full_load;
  if (spare < 0) return;
  const Credits sum = std::min(trader.loan.debt, to_next_step + Credits{about(spare).amount() / tenth * tenth});
  turn.take(Pay{sum}, [] { return "The next load does not need it, and each tenth repaid lowers the instalment"; });
}

std::vector<double> errands_at(const std::vector<Stop>& stops, const Turn& turn, const Stakes& stakes) {
  const Trader& trader = turn.trader;
  const Ship& ship = trader.ship;
  double yard = armour_wanted(trader, stakes) ? fights_foreseen * stakes.fight : 0;
  for (const Module module : modules_to_sell(ship, stakes)) yard += amount_of(resale_value(module));
  const double hiring = wants_broker(turn) ? 4 * stakes.tick : 0;
  const double repairs = (wants_hull_mended(ship, stakes) ? fights_foreseen * stakes.fight : 0) +
                         (wants_drive_mended(ship, stakes) ? stakes.tick : 0);
  const double training = wants_training(ship, stakes) ? stakes.tick : 0;
  const double board = stakes.slot == 0 ? board_credits : 0;

  std::vector<double> errands;
  errands.reserve(stops.size());
  for (const Stop& stop : stops) {
    const Port& port = stop.port;
    double& errand = errands.emplace_back();
    if (yard > 0 && has_shipyard(port)) errand += yard;
    if (hiring > 0 && best_hire_at(port) > 0) errand += hiring;
    if (repairs > 0 && repair_price_at(port)) errand += repairs;
    if (training > 0 && figures_of(port.type).training) errand += training;
    if (board > 0 && board_closed_because(trader, port).empty()) errand += board;
    for (const Mission& job : trader.missions) {
      if (job.destination == port.hex) errand += worth_of_finishing(job, turn, stakes);
    }
  }
  return errands;
}

}  // namespace starlane::star_trader::advice
