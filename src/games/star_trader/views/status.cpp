#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/combat/damage.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/story/story_sheets.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "games/star_trader/views/house_rule_sheets.hpp"
#include "games/star_trader/views/listings.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

std::string whereabouts(const Trader& trader, const World& world) {
  const std::string name = name_at(trader, world, trader.location);
  const auto port = port_at(trader, world, trader.location);
  if (trader.lost) return "Lost in oddspace near " + name;
  if (trader.combat) return "In combat near " + name;
  if (!port) return "In empty space at " + name;
  if (trader.stripped) return formatted("Ashore with no ship at {}, {}", name, describe(*port, trader.polities));
  return formatted("{} {}, {}", trader.visit ? "Docked at" : "Outside", name, describe(*port, trader.polities));
}

Spans gauges(const Trader& trader, const World& world) {
  const Ship& ship = trader.ship;
  return {{formatted("Fuel {}/{}", ship.fuel, ship.tank()), ship.fuel <= 1 ? Tone::warning : Tone::plain},
          " · ",
          {formatted("Hull {}/{}", ship.hull_left(), ship.stats().hull), ship.damage > 0 ? Tone::warning : Tone::plain},
          formatted(" · Hold {}/{}", slots_used(trader, world), ship.stats().hold)};
}

std::string cargo_aboard(const Ship& ship) {
  Words kinds;
  for (const Cargo cargo : every<Cargo>()) {
    if (const int slots = ship.slots_of(cargo); slots > 0) kinds.push_back(formatted("{} {}", slots, name_of(cargo)));
  }
  return joined(kinds, ", ");
}

void add_warnings(Page& page, const Trader& trader, const World& world) {
  Words broken;
  for (const Fitting& fitted : trader.ship.modules) {
    if (fitted.damaged) broken.push_back(name_of(fitted.module, trader));
  }
  if (trader.ship.strained) broken.emplace_back("drive");
  if (!broken.empty()) page.line({formatted("Damaged: {}.", listed(broken)), Tone::warning});
  const Loan& loan = trader.loan;
  if (loan.stage != DebtStage::none) {
    const std::string behind = loan.arrears > Credits{} ? formatted("Behind by {}", loan.arrears) : "In default";
    page.line({formatted("{}: {}.", behind, meaning_of(loan.stage)), Tone::bad});
  }
  if (loan.yard_credit > Credits{})
    page.line(formatted("The yard holds {} towards a module. If you leave, it goes to the lender.", loan.yard_credit));
  if (is_stuck(trader) && !trader.ending) page.line({"Stuck: every polity has shut you out.", Tone::bad});
  if (trader.combat) {
    const Combat& combat = *trader.combat;
    const Vessel& enemy = combat.enemy;
    page.line({formatted("Round {} against the {}, {}: {}.{}{}{}{}", combat.round, enemy.name,
                         describe(enemy, trader.polities), strength_of(enemy),
                         intent_of(enemy) == Intent::flee ? " It is turning to run." : "",
                         combat.exposed ? " Your miss gives it advantage." : "",
                         combat.enemy_exposed ? " Its miss gives you advantage." : "",
                         shield_left(trader.ship, combat) > 0 ? " Your shield is up." : ""),
               Tone::bad});
  } else if (const auto port = port_at(trader, world, trader.location); port && !trader.visit && !trader.lost) {
    if (const Welcome welcome = welcome_at(trader, *port); welcome.entry != Entry::free)
      page.line({capitalised(welcome.reason) + ".", Tone::warning});
  }
}

void list_conditions(Report& report, const Trader& trader, const World& world) {
  Node list = Node::list();
  if (!trader.conditions.empty()) report.page.heading("In force");
  for (const Condition& condition : trader.conditions) {
    const std::string text = describe(condition, trader, world);
    list.push(Node::map({{"effect", condition.effect}, {"until", to_node(condition.until)}, {"text", text}}));
    report.page.item(text + ".");
  }
  report.data.add("conditions", std::move(list));
}

void list_routes(Report& report, const Trader& trader, const World& world) {
  Node list = Node::list();
  if (!trader.routes.empty()) report.page.heading("Trade routes");
  for (const TradeRoute& route : trader.routes) {
    const int lapses = route.visited + constants().empire.neglect_ticks;
    list.push(Node::map({{"from", id_at(trader, world, route.from)},
                         {"to", id_at(trader, world, route.to)},
                         {"owed", route.owed.amount()},
                         {"lapses", route.income ? Node() : Node(lapses)}}));
    const std::string_view missed = route.misses_payment ? ", and the next payment is void" : "";
    const std::string terms =
        route.income ? formatted("{} a month{}; keep your standing with {} at 0 or better", *route.income, missed,
                                 name_of(route.faction, trader))
                     : formatted("{} to collect{}; call at either by tick {}", route.owed, missed, lapses - 1);
    if (route.income) list.children().back().add("income", route.income->amount());
    report.page.item(
        formatted("{} to {}: {}.", name_at(trader, world, route.from), name_at(trader, world, route.to), terms));
  }
  report.data.add("routes", std::move(list));
}

std::vector<Spans> other_facts(const Trader& trader, const World& world) {
  const Loan& loan = trader.loan;
  std::vector<Spans> facts;
  if (loan.debt > loan.arrears) {
    facts.push_back({"Loan", formatted("{} to {}, at {} a month", loan.debt,
                                       loan.lender ? trader.polities.prose_name(*loan.lender) : "a local lender",
                                       instalment_of(loan))});
  }
  if (loan.arrears > Credits{}) facts.push_back({"Arrears", {to_string(loan.arrears), Tone::bad}});
  if (loan.due && loan.debt > Credits{})
    facts.push_back({"Note due", {formatted("tick {}", *loan.due), Tone::warning}});
  if (loan.cleared_at) facts.push_back({"Loan cleared", formatted("tick {}", *loan.cleared_at)});
  facts.push_back(
      {"Clock", formatted("upkeep on tick {}, a new Season on tick {}", next_month(trader), next_season(trader))});
  if (trader.leads > 0) facts.push_back({"Leads", counted(trader.leads, "derelict")});
  if (trader.forewarned) facts.push_back({"Forewarned", "you will miss the next encounter"});
  for (const Amends& amends : trader.amends)
    facts.push_back(
        {"Amends", formatted("{}: {}", name_of(amends.faction, trader), world.tables.amends.text(amends.task))});
  for (Spans& fact : house_rule_facts(trader)) facts.push_back(std::move(fact));
  return facts;
}

Page headline(const Trader& trader, const World& world) {
  Page page;
  page.line_of(title_line(trader, world));
  if (trader.ending)
    return page.line(formatted("The campaign is over: {}, with {} and a debt of {}.", id_of(*trader.ending),
                               trader.credits, trader.loan.debt));
  page.line_of({{to_string(trader.credits), Tone::strong},
                " in hand · ",
                next_upkeep(trader),
                formatted(" · debt {}", trader.loan.debt)});
  if (!trader.stripped) {
    Spans ship = gauges(trader, world);
    if (!trader.ship.hold.empty()) ship.emplace_back(": " + cargo_aboard(trader.ship));
    page.line_of(std::move(ship));
  }
  add_warnings(page, trader, world);
  return page;
}

}  // namespace

Spans title_line(const Trader& trader, const World& world) {
  return {{formatted("Tick {}", trader.tick), Tone::strong}, " · ", {whereabouts(trader, world), Tone::accent}};
}

Span next_upkeep(const Trader& trader) {
  const Credits due = payment_due(trader) + arrears_called_in(trader) + wages_of(trader.ship);
  if (due == Credits{}) return trader.stripped && trader.loan.debt > Credits{} ? "payments frozen" : "nothing due";
  return {formatted("{} due in {}", due, counted(next_month(trader) - trader.tick, "tick")),
          due > trader.credits ? Tone::warning : Tone::plain};
}

Page warnings_of(const Trader& trader, const World& world) {
  Page page;
  add_warnings(page, trader, world);
  return page;
}

Page situation_of(const Trader& trader, const World& world) {
  Page page = headline(trader, world);
  Words jobs;
  for (const Mission& job : trader.missions)
    jobs.push_back(
        formatted("{} ({})", name_at(trader, world, *job.destination), how_far(trader, world, *job.destination)));
  if (!jobs.empty() && !trader.combat) page.line(formatted("Missions to {}.", listed(jobs)));
  if (next_stage(trader) != nullptr && !trader.combat && !trader.ending) page.line(ambition_line(trader, world));
  return page;
}

Report status_view(const Trader& trader, const World& world, const StoryMemory& story,
                   const VerbArguments& /*arguments*/) {
  const Loan& loan = trader.loan;
  Report report{Node::map({{"tick", trader.tick},
                           {"credits", trader.credits.amount()},
                           {"debt", loan.debt.amount()},
                           {"location", id_at(trader, world, trader.location)},
                           {"location_name", name_at(trader, world, trader.location)},
                           {"docked", trader.visit.has_value()},
                           {"lost", trader.lost},
                           {"in_combat", trader.combat.has_value()},
                           {"ship", trader.stripped ? Node() : Node(trader.ship.type)},
                           {"fuel", trader.ship.fuel},
                           {"instalment", payment_due(trader).amount()},
                           {"wages", wages_of(trader.ship).amount()},
                           {"next_upkeep", next_month(trader)},
                           {"arrears", loan.arrears.amount()},
                           {"yard_credit", loan.yard_credit.amount()},
                           {"debt_stage", loan.stage},
                           {"cleared_at", to_node(loan.cleared_at)},
                           {"leads", trader.leads},
                           {"ending", to_node(trader.ending)}}),
                headline(trader, world), id_at(trader, world, trader.location)};
  report.data.add("captain", story.captain);
  std::vector<Spans> facts = other_facts(trader, world);
  facts.insert(facts.begin(), {"Captain", story.captain});
  report.page.gap().facts(std::move(facts));
  add_score(report, story, trader);
  add_house_rule_status(report, trader, world);
  if (!trader.missions.empty()) report.page.heading("Your missions");
  list_missions(report, "missions", trader.missions, trader, world);
  add_job_stories(report, "missions", story.jobs);
  list_routes(report, trader, world);
  list_conditions(report, trader, world);
  return report;
}

}  // namespace starlane::star_trader
