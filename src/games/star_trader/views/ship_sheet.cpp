#include "core/text.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/story/exotics.hpp"
#include "games/star_trader/story/story_sheets.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

Node fitting_node(const Trader& trader, const Fitting& fitting) {
  return Node::map(
      {{"module", fitting.module}, {"damaged", fitting.damaged}, {"mortgaged", is_mortgaged(trader, fitting)}});
}

void note_mortgaged(Page& page, const Trader& trader) {
  Words names;
  for (const auto* fittings : {&trader.ship.modules, &trader.ship.spares}) {
    for (const Fitting& fitting : *fittings) {
      if (is_mortgaged(trader, fitting)) names.push_back(name_of(fitting.module, trader));
    }
  }
  if (!names.empty()) page.line({formatted("Mortgaged with the ship: {}.", listed(names)), Tone::faint});
}

void list_fittings(Report& report, const Trader& trader) {
  const Ship& ship = trader.ship;
  Node list = Node::list();
  std::vector<Spans> rows;
  for (const Fitting& fitted : ship.modules) {
    list.push(fitting_node(trader, fitted));
    const bool spent = fitted.module == Module::surge_drive && ship.surged;
    rows.push_back({name_of(fitted.module, trader),
                    fitted.damaged ? Span{"damaged", Tone::bad}
                                   : Span{spent ? "used this Season" : effect_of(fitted.module, trader)}});
  }
  report.data.add("modules", std::move(list));
  report.page.heading(formatted("Modules, {} of {}", ship.modules.size(), ship.stats().slots)).facts(std::move(rows));
}

void list_crew(Report& report, const Ship& ship) {
  Node list = Node::list();
  std::vector<Spans> rows;
  for (const Crew& member : ship.crew) {
    list.push(Node::map({{"name", member.name},
                         {"role", member.role},
                         {"die", member.die},
                         {"wage", member.wage.amount()},
                         {"unpaid", member.unpaid}}));
    rows.push_back({member.name,
                    id_of(member.role),
                    formatted("d{} on {}", member.die, duties_of(member.role)),
                    {formatted("{}{}", member.wage, member.unpaid > 0 ? ", unpaid" : ""),
                     member.unpaid > 0 ? Tone::warning : Tone::plain}});
  }
  report.data.add("crew", std::move(list));
  report.page.heading(formatted("Crew, {} of {}", ship.crew.size(), ship.stats().crew)).facts(std::move(rows));
}

void list_hold(Report& report, const Trader& trader, const World& world) {
  Node lots = Node::list();
  Node spares = Node::list();
  std::vector<Spans> rows;
  for (const Lot& lot : trader.ship.hold) {
    lots.push(Node::map(
        {{"cargo", lot.cargo}, {"slots", lot.slots}, {"paid", lot.paid.amount()}, {"base", base_of(lot).amount()}}));
    const std::string what = lot.cargo == Cargo::exotic ? exotic_cargo(lot.base, lot.wanted_by).name : "";
    if (!what.empty()) lots.children().back().add("description", what);
    rows.push_back({std::to_string(lot.slots), name_of(lot.cargo),
                    formatted("{}cost {}; base {} a slot{}", what.empty() ? "" : what + "; ", lot.paid, base_of(lot),
                              lot.wanted_by ? "; needed in " + name_of(*lot.wanted_by, trader) : "")});
  }
  for (const Fitting& spare : trader.ship.spares) {
    spares.push(fitting_node(trader, spare));
    rows.push_back({"1", name_of(spare.module, trader), spare.damaged ? "a damaged spare" : "a spare"});
  }
  for (const Mission& job : trader.missions) {
    if (!takes_a_slot(job, world)) continue;
    rows.push_back({"1", title_of(job, world), "for " + name_at(trader, world, *job.destination)});
  }
  report.data.add("lots", std::move(lots)).add("spares", std::move(spares));
  report.page.heading(formatted("Hold, {} of {}", slots_used(trader, world), trader.ship.stats().hold))
      .facts(std::move(rows));
  if (trader.ship.cabin_shared) report.page.line("Two parties of passengers share one slot.");
}

}  // namespace

Report ship_view(const Trader& trader, const World& world, const StoryMemory& story,
                 const VerbArguments& /*arguments*/) {
  if (trader.stripped) return {Node::map({{"name", Node()}, {"type", Node()}}), Page().line("You have no ship.")};
  const Ship& ship = trader.ship;
  const ShipConstants& stats = ship.stats();
  Report report{Node::map({{"name", ship.name},
                           {"type", ship.type},
                           {"hull", stats.hull},
                           {"damage", ship.damage},
                           {"drive", stats.drive},
                           {"strained", ship.strained},
                           {"reach", ship.reach()},
                           {"fuel", ship.fuel},
                           {"tank", ship.tank()},
                           {"hold", stats.hold},
                           {"slots_free", slots_free(trader, world)}}),
                {},
                ship.name};
  const std::string reach = world.region ? formatted(", {} hexes a jump", ship.reach()) : "";
  report.page.heading(formatted("The {}, {}", ship.name, with_article(stats.name)))
      .facts({{"Captain", story.captain},
              {"Hull", formatted("{} of {}", ship.hull_left(), stats.hull)},
              {"Drive",
               formatted("{}: a d{}{}{}", stats.drive, ship.drive_die(), reach, ship.strained ? ", strained" : "")},
              {"Fuel", formatted("{} of {}", ship.fuel, ship.tank())}});
  list_fittings(report, trader);
  note_mortgaged(report.page, trader);
  list_crew(report, ship);
  add_crew_stories(report, story, trader);
  list_hold(report, trader, world);
  return report;
}

}  // namespace starlane::star_trader
