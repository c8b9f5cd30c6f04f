#include "games/star_trader/transit/travel.hpp"

#include <utility>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/chokepoints.hpp"
#include "games/star_trader/transit/flight.hpp"

namespace starlane::star_trader {
namespace {

constexpr std::string_view transit_rule = "Choose Transit";

Verdict no_way(const Trader& trader, const World& world, const Travel& travel) {
  const std::string name = name_at(trader, world, travel.to);
  if (travel.via == Via::wan) {
    const auto link = link_between(trader, world, trader.location, travel.to);
    return forbidden(transit_rule, "the WAN will not take you to {}: {}", name,
                     world.polities.reworded(reason_for(link ? wan_bar(trader, world, *link) : WanBar::no_link)));
  }
  if (const auto leg = direct_leg(trader, world, travel)) {
    return forbidden(transit_rule, "oddspace to {} takes {} fuel, and you have {}", name, leg->fuel(),
                     trader.ship.fuel);
  }
  return forbidden(transit_rule, "you cannot reach {} with {} fuel, even by refuelling on the way", name,
                   trader.ship.fuel);
}

void tell_plan(const Plan& plan, const Trader& trader, const World& world, Referee& referee) {
  if (!referee.listening()) return;
  Words stops;
  for (const PlannedLeg& each : plan.legs) {
    if (each.leg.from != trader.location)
      stops.push_back(name_at(trader, world, each.leg.from) + (each.refuel_first ? " (to refuel)" : ""));
  }
  referee.tell("course", "You set a course by way of {}: {} and {} fuel, if all goes well.", listed(stops),
               counted(plan.ticks(), "tick"), plan.fuel());
}

void warn_of_chokepoints(const Trader& trader, const World& world, const Leg& leg, Words& warnings) {
  for (const Hex chokepoint : chokepoints_bypassed(trader, world, leg))
    warnings.push_back("the next jump " + describe_bypass(trader, world, chokepoint));
}

void warn_of_payment(const Trader& trader, int ticks, Words& warnings) {
  if (std::string warning = payment_warning(trader, trader.credits, ticks); !warning.empty())
    warnings.push_back(std::move(warning));
}

void warn_of_destination(const Trader& trader, const World& world, Hex to, int fuel_left, Words& warnings) {
  const auto port = port_at(trader, world, to);
  const bool welcome = port && may_dock(trader, *port);
  if (port && !welcome)
    warnings.push_back(
        formatted("you cannot dock at {}, as {}", name_at(trader, world, to), welcome_at(trader, *port).reason));
  if (!welcome && fuel_left <= 0) warnings.emplace_back("you would be stranded with dry tanks");
  if (!port) return;
  if (faces_seizure(trader, world, *port)) {
    warnings.push_back(trader.loan.stage == DebtStage::seizure
                           ? "the ship will be seized if you dock there"
                           : formatted("docking there costs {} of arrears or the ship", trader.loan.arrears));
  }
  for (const Cargo cargo : every<Cargo>()) {
    if (trader.ship.slots_of(cargo) > 0 && is_banned_at(trader, cargo, *port))
      warnings.push_back(formatted("{} is contraband there, and an inspection would find it", name_of(cargo)));
  }
}

void tell_departure(const Trader& trader, const World& world, const Leg& leg, Referee& referee) {
  if (!referee.listening()) return;
  const std::string way = leg.via == Via::wan ? formatted("the WAN ({})", title_of(leg.wan)) : "oddspace";
  referee.tell(Voice::heading, "departed", "{} to {}, by {}", name_at(trader, world, leg.from),
               name_at(trader, world, leg.to), way);
}

}  // namespace

std::optional<Plan> way_to(const Trader& trader, const World& world, const Travel& travel) {
  const int fuel = trader.ship.jumps_available();
  if (const auto leg = direct_leg(trader, world, travel); leg && leg->fuel() <= fuel)
    return Plan{{{*leg, false, fuel - leg->fuel()}}};
  auto plan = plan_route(trader, world, travel.to, {.via = travel.via});
  if (plan && plan->legs.front().refuel_first && trader.credits < refuel_price(trader, port_here(trader, world))) {
    if (auto unrefuelled = plan_route(trader, world, travel.to, {.via = travel.via, .refuelling = false}))
      return unrefuelled;
  }
  return plan;
}

std::optional<Leg> direct_leg(const Trader& trader, const World& world, const Travel& travel) {
  for (const Via via : every<Via>()) {
    if (travel.via.value_or(via) != via) continue;
    if (const auto leg = leg_between(trader, world, trader.location, travel.to, via)) return leg;
  }
  return std::nullopt;
}

void depart(Trader& trader, const World& world, const Leg& leg, Referee& referee) {
  settle_yard_credit(trader, referee);
  settle_market(trader);
  tell_departure(trader, world, leg, referee);
  narrate(trader, referee, note_departure);
  for (const Hex chokepoint : chokepoints_bypassed(trader, world, leg))
    roll_missing_polity(trader, world, chokepoint, referee);
  for (Condition& condition : trader.conditions) condition.dormant = false;
  const Flight flight = fly(trader, world, leg, referee);
  move_to(trader, flight.arrival);
  trader.lost = flight.lost;
  if (trader.course && (flight.lost || flight.arrival != leg.to)) trader.course->under_way = false;
  if (!flight.lost) trader.agenda = {Task::arrival, Task::missions, Task::approach};
  trader.do_next(Task::tick, flight.ticks);
  if (!flight.lost && may_be_pursued(trader)) trader.do_next(Task::pursuit);
  trader.do_next(Task::raid, flight.raids);
  trader.do_next(Task::encounter, flight.encounters);
  trader.do_next(Task::signal, flight.signals);
}

bool continue_course(Trader& trader, const World& world, Referee& referee) {
  if (trader.course && trader.course->to == trader.location) trader.course.reset();
  if (!trader.course || !std::exchange(trader.course->under_way, false)) return false;
  const auto plan = way_to(trader, world, {trader.course->to, trader.course->via});
  Words reasons;
  if (!plan) {
    reasons.emplace_back("the way ahead has closed");
  } else if (plan->legs.front().refuel_first) {
    reasons.emplace_back("the ship needs fuel");
  } else {
    const Leg& next = plan->legs.front().leg;
    const auto port = port_at(trader, world, trader.location);
    warn_of_chokepoints(trader, world, next, reasons);
    // Stopping for a payment helps only where the ship can dock.
    if (port && may_dock(trader, *port)) warn_of_payment(trader, next.jumps, reasons);
  }
  if (!reasons.empty()) {
    referee.tell(Voice::warning, "halted", "You stop here: {}. Type 'travel' to go on.", joined(reasons, "; "));
    return false;
  }
  trader.course->under_way = true;
  depart(trader, world, plan->legs.front().leg, referee);
  return true;
}

Verdict check(const Trader& trader, const World& world, const Travel& travel) {
  if (travel.to == trader.location) return forbidden(transit_rule, "you are already there");
  if (!is_on_the_map(trader, world, travel.to)) return forbidden(transit_rule, "that hex is off the charts");
  const auto plan = way_to(trader, world, travel);
  if (!plan) return no_way(trader, world, travel);
  if (plan->legs.front().refuel_first) {
    return forbidden(transit_rule, "the way to {} takes more than your {} fuel, so 'refuel' first",
                     name_at(trader, world, travel.to), trader.ship.fuel);
  }
  Words warnings;
  warn_of_chokepoints(trader, world, plan->legs.front().leg, warnings);
  warn_of_payment(trader, plan->ticks(), warnings);
  warn_of_destination(trader, world, travel.to, plan->legs.back().fuel_left, warnings);
  return Verdict::risky(joined(warnings, "; "));
}

void carry_out(Trader& trader, const World& world, const Travel& travel, Referee& referee) {
  const Plan plan = way_to(trader, world, travel).value();
  trader.course.reset();
  if (plan.legs.size() > 1) {
    trader.course = Course{travel.to, travel.via, true};
    tell_plan(plan, trader, world, referee);
  }
  depart(trader, world, plan.legs.front().leg, referee);
}

}  // namespace starlane::star_trader
