#include "games/star_trader/clock/clock.hpp"

#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/losing/stripped.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/ship/modules.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {

void tick_clock(Trader& trader, const World& world, Referee& referee) {
  ++trader.tick;
  expire_conditions(trader);
  if (trader.tick % constants().ticks.month == 0) {
    referee.tell(Voice::heading, "upkeep", "Tick {}: the month ends", trader.tick);
    pay_instalment(trader, referee);
    pay_wages(trader, referee);
    narrate(trader, referee, tell_payday);
    accrue_route_income(trader, referee);
    run_faction_event(trader, world, referee);
    play_rivals_month(trader, world, referee);
  }
  if (trader.tick % constants().ticks.season == 0) {
    referee.tell(Voice::heading, "season", "Tick {}: a new Season", trader.tick);
    trader.ship.surged = false;
    run_development(trader, world, referee);
    review_loan(trader, referee);
    forget_recovered_markets(trader);
  }
  review_routes(trader, referee);
  if (trader.loan.due && trader.tick >= *trader.loan.due) {
    trader.loan.due.reset();
    if (!trader.stripped && trader.loan.debt > Credits{}) lose_ship(trader, world, LossCause::note_due, referee);
  }
}

Verdict check(const Trader& trader, const World& /*world*/, const Wait& /*wait*/) {
  return Verdict::risky(payment_warning(trader, trader.credits, 1));
}

void carry_out(Trader& trader, const World& world, const Wait& /*wait*/, Referee& referee) {
  referee.tell("waited", "You let a tick go by.");
  if (trader.ship.crew_member(Role::mechanic) != nullptr) try_field_repair(trader, referee);
  tick_clock(trader, world, referee);
}

}  // namespace starlane::star_trader
