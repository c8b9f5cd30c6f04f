#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/story_sheets.hpp"
#include "games/star_trader/views/listings.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

Port docked_port(const Trader& trader, const World& world) {
  if (!trader.visit) throw Refused("you must be docked to see that");
  return port_here(trader, world);
}

void list_offers(Report& report, const Trader& trader, const World& world, const Port& port) {
  Node offers = Node::list();
  std::vector<Spans> rows;
  for (const Cargo cargo : every<Cargo>()) {
    const int slots = sellable_slots(trader.ship, cargo, port.hex);
    if (const int fresh = trader.ship.slots_of(cargo) - slots; fresh > 0)
      rows.push_back({name_of(cargo), std::to_string(fresh), {"bought here", Tone::faint}, "", ""});
    if (slots == 0) continue;
    const Market market = market_at(trader, world, port, cargo);
    const bool banned = is_banned_at(trader, cargo, port);
    const Credits offer = offer_for(trader, world, port, cargo, slots);
    const Credits paid = peek_cargo(trader.ship, cargo, slots, port.hex).paid;
    offers.push(Node::map({{"cargo", cargo},
                           {"slots", slots},
                           {"condition", market},
                           {"total", offer.amount()},
                           {"paid", paid.amount()},
                           {"banned", banned}}));
    const int sag = sag_at(trader, port.hex, cargo);
    if (sag > 0) offers.children().back().add("sag", sag);
    const std::string less = sag > 0 ? formatted(", down {}%", sag) : "";
    rows.push_back({name_of(cargo),
                    std::to_string(slots),
                    banned ? Span{"banned" + less, Tone::bad} : Span{world.tables.market.text(market) + less},
                    {to_string(offer), offer >= paid ? Tone::good : Tone::bad},
                    to_string(paid)});
  }
  report.data.add("offers", std::move(offers));
  if (!rows.empty())
    report.page.heading("Your cargo").grid({"Cargo", "Slots", "Market", "Offer", "You paid"}, std::move(rows));
}

void list_modules_for_sale(Report& report, const Trader& trader, const Port& port) {
  Node list = Node::list();
  std::vector<Spans> rows;
  for (const Module module : every<Module>()) {
    const ModuleConstants& listed = constants_of(module);
    if (!has_shipyard(port) || (listed.faction && !port.is_of(*listed.faction))) continue;
    const Credits price = price_at(trader, port, listed.price);
    const bool locked = listed.faction && standing_at(trader, port) < level::trusted;
    if (!locked) list.push(Node::map({{"module", module}, {"price", price.amount()}}));
    rows.push_back(
        {id_of(module),
         to_string(price),
         {effect_of(module, trader) + (locked ? " (needs standing +2)" : ""), locked ? Tone::faint : Tone::plain}});
  }
  report.data.add("modules", std::move(list));
  if (!rows.empty()) report.page.heading("Modules").facts(std::move(rows));
}

void list_ships_for_sale(Report& report, const Trader& trader, const Port& port) {
  Node list = Node::list();
  std::vector<Spans> rows;
  for (const ShipType type : every<ShipType>()) {
    const ShipConstants& it = constants_of(type);
    if (!constants_of(port.type).ships || trader.stripped || it.price <= trader.ship.stats().price) continue;
    const Credits debt = it.price - trade_in_value(trader.ship);
    list.push(Node::map({{"ship", type}, {"added_debt", debt.amount()}, {"instalment", it.instalment.amount()}}));
    rows.push_back({id_of(type), std::to_string(it.hold), std::to_string(it.drive), std::to_string(it.hull),
                    std::to_string(it.slots), std::to_string(it.crew), to_string(debt), to_string(it.instalment)});
  }
  report.data.add("ships", std::move(list));
  if (!rows.empty())
    report.page.heading("Trading up")
        .grid({"Ship", "Hold", "Drive", "Hull", "Modules", "Crew", "More debt", "A month"}, std::move(rows));
}

}  // namespace

Report market_view(const Trader& trader, const World& world, const VerbArguments& /*arguments*/) {
  const Port port = docked_port(trader, world);
  Report report;
  list_market(report, trader, port);
  list_offers(report, trader, world, port);
  if (!trader.stripped)
    report.page.gap().line(
        formatted("You have {} and {} free.", trader.credits, counted(slots_free(trader, world), "slot")));
  return report;
}

Report board_view(const Trader& trader, const World& world, const StoryMemory& story,
                  const VerbArguments& /*arguments*/) {
  Report report;
  report.page.heading("Mission board");
  const std::vector<Mission> board = trader.visit ? trader.visit->board : std::vector<Mission>{};
  if (board.empty()) {
    const std::string_view closed =
        trader.visit ? board_closed_because(trader, docked_port(trader, world)) : "you are not docked";
    report.page.line({closed.empty() ? "Nothing is posted." : capitalised(closed) + ".", Tone::faint});
  }
  list_missions(report, "missions", board, trader, world);
  add_job_stories(report, "missions", story.postings);
  if (!trader.missions.empty()) report.page.heading("Your missions");
  list_missions(report, "accepted", trader.missions, trader, world);
  add_job_stories(report, "accepted", story.jobs);
  return report;
}

Report services_view(const Trader& trader, const World& world, const VerbArguments& /*arguments*/) {
  const Port port = docked_port(trader, world);
  Report report;
  list_services(report, trader, port);
  list_modules_for_sale(report, trader, port);
  list_ships_for_sale(report, trader, port);
  report.sheet = {{"service"}};
  for (const Node& service : report.data["services"].children()) report.sheet.push_back({service.as_text()});
  return report;
}

}  // namespace starlane::star_trader
