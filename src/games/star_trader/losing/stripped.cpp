#include "games/star_trader/losing/stripped.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/legs.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

bool can_reach_a_port(const Trader& trader, const World& world) {
  return std::ranges::any_of(legs_from(trader, world, trader.location), [&](const Leg& leg) {
    return leg.fuel() <= trader.ship.jumps_available() && may_dock(trader, *port_at(trader, world, leg.to));
  });
}

/// The largest ship that is both smaller and cheaper, or a Courier.
ShipType smaller_than(ShipType type) {
  const ShipConstants& lost = constants_of(type);
  ShipType found = ShipType::courier;
  for (const ShipType other : every<ShipType>()) {
    const ShipConstants& listed = constants_of(other);
    if (listed.size < lost.size && listed.price < lost.price && listed.size > constants_of(found).size) found = other;
  }
  return found;
}

void take_command(Trader& trader, Ship ship) {
  trader.ship = std::move(ship);
  trader.stripped = false;
  trader.do_next(Task::port_procedure);
}

Verdict only_when_stripped(const Trader& trader) {
  return trader.stripped ? Verdict{} : forbidden("Stripped", "you can do that only after losing your ship");
}

}  // namespace

void lose_ship(Trader& trader, const World& world, LossCause cause, Referee& referee) {
  constexpr EnumMap<LossCause, std::string_view> fates{
      {"is destroyed", "is seized by the lender", "is seized, as the note has fallen due", "goes back to the lender"}};
  settle_yard_credit(trader, referee);
  referee.tell(Voice::bad, "stripped", "The {} {}.", trader.ship.name, fates[cause]);
  narrate(trader, referee, tell_ship_lost, cause);
  trader.losses.push_back({trader.tick, cause});
  trader.ship = Ship{.name = trader.ship.name, .type = trader.ship.type};
  trader.stripped = true;
  trader.lost = false;
  trader.missions.clear();
  trader.combat.reset();
  trader.course.reset();
  trader.agenda.clear();
  trader.loan.arrears = Credits{};
  trader.loan.missed = 0;
  trader.loan.stage = DebtStage::none;
  if (!trader.visit) {
    move_to(trader, nearest_dockable_port(trader, world));
    trader.do_next(Task::arrival);
  }
  trader.visit = Visit{trader.location};
  referee.ruling("Stripped, you keep your credits; the debt stays, frozen while you have no ship");
  referee.tell("ashore", "You are ashore at {} with {}, and still owe {}.", name_at(trader, world, trader.location),
               trader.credits, trader.loan.debt);
}

Verdict check(const Trader& trader, const World& world, const Work& work) {
  const int longest = trader.stripped ? constants().ticks.season : 1;
  if (work.ticks < 1 || work.ticks > longest)
    return forbidden("Stripped", "you can sign on for at most {}", counted(longest, "tick"));
  if (trader.stripped) return {};
  const bool needs_fuel =
      trader.ship.fuel < trader.ship.tank() && trader.credits < refuel_price(trader, port_here(trader, world));
  if (!needs_fuel || can_reach_a_port(trader, world))
    return forbidden("Stripped", "the docks hire only a captain who has no ship, or cannot afford to leave");
  return Verdict::risky(payment_warning(trader, trader.credits + constants().fees.labour, 1));
}

void carry_out(Trader& trader, const World& /*world*/, const Work& work, Referee& referee) {
  const Credits wage = constants().fees.labour * work.ticks;
  trader.earn(Income::other, wage, referee, "worked", "You work {} {}, for {}.", counted(work.ticks, "tick"),
              trader.stripped ? "in another captain's crew" : "on the docks", wage);
  trader.do_next(Task::tick, work.ticks);
}

Verdict check(const Trader& trader, const World& /*world*/, const Surrender& /*surrender*/) {
  // Without this limit, surrendering and borrowing again would clear arrears and reroll the port at will.
  const auto was_this_season = [&](const Loss& loss) {
    return loss.cause == LossCause::surrendered && is_this_season(trader, loss.tick);
  };
  if (std::ranges::any_of(trader.losses, was_this_season))
    return forbidden("Stripped", "you can surrender only one ship a Season");
  return Verdict::risky("you would lose the ship, its cargo and its crew, and keep the debt");
}

void carry_out(Trader& trader, const World& world, const Surrender& /*surrender*/, Referee& referee) {
  lose_ship(trader, world, LossCause::surrendered, referee);
}

Verdict check(const Trader& trader, const World& /*world*/, const Borrow& /*borrow*/) {
  return only_when_stripped(trader);
}

void carry_out(Trader& trader, const World& world, const Borrow& borrow, Referee& referee) {
  const ShipConstants& listed = constants_of(borrow.ship);
  const Port port = port_here(trader, world);
  Loan& loan = trader.loan;
  loan.debt += listed.price;
  set_terms(loan, worse_instalment(borrow.ship));
  loan.lender = port.polity ? std::optional(parent_polity(*port.polity)) : std::nullopt;
  loan.lender_port = port.polity ? std::nullopt : std::optional(port.hex);
  take_command(trader, new_ship(borrow.ship, ship_name(referee, world.tables.rulebook)));
  referee.tell(Voice::good, "borrowed", "{} lends you the {}, {}. You now owe {}, at {} a month.",
               loan.lender ? name_of(*loan.lender, trader) : "A local lender", trader.ship.name,
               with_article(listed.name), loan.debt, loan.full_instalment);
  narrate(trader, referee, tell_new_ship, NewShip::borrowed);
}

Verdict check(const Trader& trader, const World& /*world*/, const ClaimDerelict& /*claim*/) {
  if (trader.stripped && trader.leads == 0) return forbidden("Stripped", "you have no lead on a derelict");
  return only_when_stripped(trader);
}

void carry_out(Trader& trader, const World& world, const ClaimDerelict& /*claim*/, Referee& referee) {
  --trader.leads;
  const Outcome state = world.tables.derelict.roll(referee);
  if (state == Outcome::disaster) {
    referee.tell(Voice::bad, "wreck", "The derelict is only scrap.");
    return;
  }
  Ship ship = new_ship(smaller_than(trader.ship.type), ship_name(referee, world.tables.rulebook));
  const std::size_t damaged = state == Outcome::setback ? (ship.modules.size() + 1) / 2 : 0;
  for (std::size_t index = 0; index < damaged; ++index) ship.modules[index].damaged = true;
  if (!trader.loan.is_outstanding()) {
    for (Fitting& fitted : ship.modules) fitted.owner = Owner::captain;
  }
  ship.fuel = ship.tank();
  referee.tell(Voice::good, "claimed", "The {}, {}, will fly{}.{}", ship.name, with_article(ship.stats().name),
               damaged > 0 ? ", though half of its modules are damaged" : "",
               trader.loan.debt > Credits{} ? " Your payments start again." : "");
  take_command(trader, std::move(ship));
  narrate(trader, referee, tell_new_ship, NewShip::claimed);
}

}  // namespace starlane::star_trader
