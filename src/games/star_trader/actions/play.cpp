#include "games/star_trader/actions/play.hpp"

#include "core/text.hpp"
#include "games/star_trader/advancement/amends.hpp"
#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/clock/clock.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/geography/no_sector.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/losing/stripped.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "games/star_trader/transit/travel.hpp"
#include "games/star_trader/views/roles.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

/// Whether the captain's situation allows this kind of action at all. Each rule's own `check` assumes that it does.
Verdict check_situation(const Trader& trader, const Action& action) {
  if (trader.ending) return Verdict::forbidden("the campaign is over");
  if (is_one_of<Pay>(action)) return {};
  if (is_one_of<Fight>(action)) return trader.combat ? Verdict{} : forbidden("Combat", "there is nobody to fight");
  if (trader.combat) return forbidden("Combat", "this round you must attack, evade or flee");
  if (is_one_of<LastPlay, Retire>(action)) return {};
  if (is_stuck(trader)) return forbidden("Stuck", "every polity has shut you out: make your 'last-play', or 'retire'");
  if (is_one_of<Borrow, ClaimDerelict>(action)) return {};
  if (trader.stripped && !is_one_of<Work, MakeAmends>(action))
    return forbidden("Stripped", "you have no ship: 'work', 'claim' a derelict, 'borrow' again or 'retire'");
  if (is_one_of<CallForTow, Dump, Abandon>(action)) return {};
  if (trader.lost) return forbidden("Oddspace Complications", "you are lost, and can only 'call' for a tow");
  if (trader.visit || is_one_of<Dock, Travel, Wait>(action)) return {};
  return forbidden("Port Procedure", "you must be docked for that");
}

void after_each_step(Trader& trader, const World& world, Referee& referee) {
  note_capital(trader, referee);
  if (!has_step(trader)) announce_expired(trader, world, referee);
}

}  // namespace

Trader start_game(const World& world, ShipType ship, HouseRules house_rules, std::optional<Hex> home, Referee& referee,
                  std::optional<AmbitionKind> ambition) {
  const ShipConstants& listed = constants_of(ship);
  Trader trader{.ship = new_ship(ship, ship_name(referee, world.tables.rulebook)),
                .loan = {.debt = listed.price, .lender = home_role(world.polities)},
                .polities = world.polities,
                .house_rules = house_rules};
  set_terms(trader.loan, listed.instalment);
  if (trader.plays_with(HouseRule::note_due)) trader.loan.due = listed.note_due;
  trader.location =
      home ? *home : chart_port(trader, {.authority = Authority::polity, .polity = Faction::avaros}, referee);
  const int instalments =
      1 + (trader.plays_with(HouseRule::working_capital) ? constants().counts.working_capital_instalments : 0);
  const Credits cash = (listed.instalment * instalments) + constants().fees.starting_cash;
  trader.transact(
      cash, referee, "started",
      "You take command of the {}, {}, at {}, with {} in hand. You owe {} {}, and must pay {} every {} ticks.",
      trader.ship.name, with_article(listed.name), name_at(trader, world, trader.location), cash,
      world.polities.prose_name(*trader.loan.lender), listed.price, listed.instalment, constants().ticks.month);
  if (!world.polities.empty()) referee.tell("roles", "In the book's rules, {}.", describe_roles(world.polities));
  referee.tell(
      "hint",
      "Buy cargo where it is made and sell it where it is not, or take jobs. Trade barely pays without a broker.");
  if (trader.plays_with(HouseRule::ambitions) || trader.plays_with(HouseRule::rival_trader))
    trader.rival = person_name(referee, world.tables.rulebook);
  if (trader.plays_with(HouseRule::ambitions)) begin_ambition(trader, world, ambition, referee);
  trader.agenda = {Task::arrival, Task::port_procedure};
  return trader;
}

Verdict judge(const Trader& trader, const World& world, const Action& action) {
  if (Verdict verdict = check_situation(trader, action); !verdict.legal()) return verdict;
  return std::visit([&](const auto& chosen) { return check(trader, world, chosen); }, action);
}

void perform(Trader& trader, const World& world, const Action& action, Referee& referee) {
  std::visit([&](const auto& chosen) { carry_out(trader, world, chosen, referee); }, action);
  after_each_step(trader, world, referee);
}

void step(Trader& trader, const World& world, Referee& referee) {
  const Task task = trader.agenda.front();
  trader.agenda.erase(trader.agenda.begin());
  switch (task) {
    case Task::signal: follow_signal(trader, world, referee); break;
    case Task::encounter:
    case Task::raid: run_encounter(trader, world, task == Task::raid, referee); break;
    case Task::tick: tick_clock(trader, world, referee); break;
    case Task::arrival:
      roll_missing_polity(trader, world, trader.location, referee);
      offer_destinations(trader, world, referee);
      break;
    case Task::missions:
      if (resolve_a_mission(trader, world, referee) && trader.course) trader.course->under_way = false;
      break;
    case Task::approach:
      if (!continue_course(trader, world, referee)) approach_port(trader, world, referee);
      break;
    case Task::port_procedure:
      if (port_at(trader, world, trader.location)) run_port_procedure(trader, world, referee);
      break;
    case Task::pursuit: roll_pursuit(trader, world, referee); break;
    case Task::distress_call: listen_for_a_tow(trader, world, referee); break;
  }
  after_each_step(trader, world, referee);
}

}  // namespace starlane::star_trader
