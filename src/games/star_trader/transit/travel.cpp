#include "games/star_trader/transit/travel.hpp"

#include <algorithm>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/transit/flight.hpp"

namespace starlane::star_trader {
namespace {

constexpr std::string_view transit_rule = "Choose Transit";

/// The legs to a destination; none if there is no way.
std::vector<Leg> way_to(const Trader& trader, const World& world, const Travel& travel) {
  if (const auto leg = direct_leg(trader, world, travel)) return {*leg};
  return {};
}

Verdict no_way(const Trader& trader, const World& world, const Travel& travel) {
  const std::string name = name_at(trader, world, travel.to);
  if (travel.via == Via::wan) {
    const auto link = link_between(trader, world, trader.location, travel.to);
    return forbidden(transit_rule, "the WAN will not take you to {}: {}", name,
                     reason_for(link ? wan_bar(trader, world, *link) : WanBar::no_link));
  }
  return forbidden(transit_rule, "no way leads to {} on {} fuel and the ports where you may refuel", name,
                   trader.ship.fuel);
}

void warn_of_leg(const Trader& trader, const World& world, const Leg& leg, Words& warnings) {
  for (const Faction polity : chokepoints_bypassed(trader, world, leg)) {
    warnings.push_back(
        formatted("{} takes oddspace past its chokepoint for smuggling, which costs 1 standing", name_of(polity)));
  }
  if (std::string payment = payment_warning(trader, trader.credits, leg.jumps); !payment.empty())
    warnings.push_back(std::move(payment));
}

void warn_of_destination(const Trader& trader, const World& world, Hex to, int fuel_left, Words& warnings) {
  const auto port = port_at(trader, world, to);
  const bool welcome = port && may_dock(trader, *port);
  if (port && !welcome)
    warnings.push_back(
        formatted("you cannot dock at {}, as {}", name_at(trader, world, to), welcome_at(trader, *port).reason));
  if (!welcome && fuel_left <= 0) warnings.emplace_back("you would be stranded with dry tanks");
  if (!port) return;
  if (faces_seizure(trader, world, *port))
    warnings.push_back(formatted("docking there costs {} of arrears or the ship", trader.loan.arrears));
  for (const Cargo cargo : every<Cargo>()) {
    if (trader.ship.slots_of(cargo) > 0 && is_banned_at(trader, cargo, *port)) {
      warnings.push_back(formatted("{} is contraband there, and an inspection would find it", name_of(cargo)));
    }
  }
}

void tell_departure(const Trader& trader, const World& world, const Leg& leg, Referee& referee) {
  if (!referee.listening()) return;
  const std::string way = leg.via == Via::wan ? formatted("the WAN ({})", title_of(leg.wan)) : "oddspace";
  referee.tell(Voice::heading, "departed", "{} to {}, by {}", name_at(trader, world, leg.from),
               name_at(trader, world, leg.to), way);
}

}  // namespace

std::optional<Leg> direct_leg(const Trader& trader, const World& world, const Travel& travel) {
  for (const Via via : every<Via>()) {
    if (travel.via.value_or(via) != via) continue;
    if (const auto leg = leg_between(trader, world, trader.location, travel.to, via)) return leg;
  }
  return std::nullopt;
}

void depart(Trader& trader, const World& world, const Leg& leg, Referee& referee) {
  tell_departure(trader, world, leg, referee);
  for (Condition& condition : trader.conditions) condition.dormant = false;
  const Flight flight = fly(trader, world, leg, referee);
  move_to(trader, flight.arrival);
  trader.lost = flight.lost;
  if (trader.course && (flight.lost || flight.arrival != leg.to)) trader.course->under_way = false;
  if (!flight.lost) trader.agenda = {Task::arrival, Task::missions, Task::approach};
  trader.do_next(Task::tick, flight.ticks);
  trader.do_next(Task::raid, flight.raids);
  trader.do_next(Task::encounter, flight.encounters);
  trader.do_next(Task::signal, flight.signals);
}

bool stay_the_course(Trader& trader, const World& world, Referee& referee) {
  if (trader.course && trader.course->to == trader.location) trader.course.reset();
  if (!trader.course || !std::exchange(trader.course->under_way, false)) return false;
  const std::vector<Leg> legs = way_to(trader, world, {trader.course->to, trader.course->via});
  Words reasons;
  if (legs.empty()) {
    reasons.emplace_back("the way ahead has closed");
  } else if (legs.front().fuel() > trader.ship.jumps_in_hand()) {
    reasons.emplace_back("the ship needs fuel");
  } else {
    warn_of_leg(trader, world, legs.front(), reasons);
  }
  if (!reasons.empty()) {
    referee.tell(Voice::warning, "halted", "You break the journey here: {}. `travel` takes it up again.",
                 joined(reasons, "; "));
    return false;
  }
  trader.course->under_way = true;
  depart(trader, world, legs.front(), referee);
  return true;
}

Verdict check(const Trader& trader, const World& world, const Travel& travel) {
  if (travel.to == trader.location) return forbidden(transit_rule, "you are already there");
  if (!is_on_the_map(trader, world, travel.to)) return forbidden(transit_rule, "that hex is off the charts");
  const std::vector<Leg> legs = way_to(trader, world, travel);
  if (legs.empty()) return no_way(trader, world, travel);
  const int fuel_left = trader.ship.jumps_in_hand() - legs.front().fuel();
  if (fuel_left < 0)
    return forbidden(transit_rule, "oddspace there takes {} fuel, and you have {}", legs.front().fuel(),
                     trader.ship.fuel);
  Words warnings;
  warn_of_leg(trader, world, legs.front(), warnings);
  warn_of_destination(trader, world, travel.to, legs.size() == 1 ? fuel_left : 1, warnings);
  return Verdict::risky(joined(warnings, "; "));
}

void carry_out(Trader& trader, const World& world, const Travel& travel, Referee& referee) {
  const std::vector<Leg> legs = way_to(trader, world, travel);
  trader.course.reset();
  if (legs.size() > 1) trader.course = Course{travel.to, travel.via, true};
  depart(trader, world, legs.front(), referee);
}

Verdict check(const Trader& trader, const World& /*world*/, const CallForTow& /*call*/) {
  if (trader.visit || (!trader.lost && trader.ship.jumps_in_hand() > 0)) {
    return forbidden("Oddspace Complications", "a tow comes only for a ship that is lost, or adrift with no fuel");
  }
  return {};
}

void carry_out(Trader& trader, const World& /*world*/, const CallForTow& /*call*/, Referee& referee) {
  referee.ruling("lost or out of fuel, each tick a d6 of 5 or more brings a tow");
  referee.tell("called", "You call for help, and wait.");
  trader.agenda = {Task::tick, Task::distress_call};
}

void listen_for_a_tow(Trader& trader, const World& world, Referee& referee) {
  if (referee.roll(6, "a tow") < figures().at_least.tow) {
    referee.tell("no_tow", "Tick {}: nobody answers.", trader.tick);
    trader.agenda = {Task::tick, Task::distress_call};
    return;
  }
  const Credits fee = std::min(figures().fees.tow, trader.credits);
  move_to(trader, nearest_haven(trader, world));
  trader.lost = false;
  if (trader.course && trader.course->to == trader.location) trader.course.reset();
  trader.transact(-fee, referee, "towed", "A tug tows you to {}, for {}.", name_at(trader, world, trader.location),
                  fee);
  trader.agenda = {Task::arrival, Task::missions, Task::port_procedure};
}

}  // namespace starlane::star_trader
