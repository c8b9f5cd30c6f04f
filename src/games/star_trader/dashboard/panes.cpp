#include <algorithm>

#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/dashboard/dashboard.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/views/house_rule_sheets.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/trade_table.hpp"

namespace starlane::star_trader {
namespace {

/// The ports that are one leg away and will let the ship dock: those on the WAN first, and then the quiet ones.
std::vector<Hex> ports_in_reach(const Trader& trader, const World& world) {
  std::vector<Leg> legs = legs_from(trader, world, trader.location);
  std::ranges::stable_sort(legs, {},
                           [&](const Leg& leg) { return std::pair(leg.via, encounters_on(trader, world, leg)); });
  std::vector<Hex> ports;
  for (const Leg& leg : legs) {
    if (may_dock(trader, *port_at(trader, world, leg.to)) && std::ranges::count(ports, leg.to) == 0)
      ports.push_back(leg.to);
  }
  return ports;
}

std::string trade_detail(const TradeLine& line, const Trader& trader, const World& world) {
  Words parts;
  if (line.paid) parts.push_back(formatted("Your {} cost {} each.", line.aboard, *line.paid));
  if (line.stock) parts.push_back(formatted("{} left for sale.", *line.stock));
  if (line.sell) {
    const Port port = port_here(trader, world);
    const int slots = sellable_slots(trader.ship, line.cargo, port.hex);
    const bool is_banned_here = is_banned_at(trader, line.cargo, port);
    parts.push_back(formatted(
        "{} here: {} for {}.",
        is_banned_here ? "Banned" : world.tables.market.text(market_at(trader, world, port, line.cargo)) + " market",
        offer_for(trader, world, port, line.cargo, slots), slots));
    if (const int sag = sag_at(trader, port.hex, line.cargo); sag > 0)
      parts.push_back(formatted("That is down {}% after recent sales.", sag));
  }
  if (const auto& best = line.best) {
    parts.push_back(formatted("{} ({}) offered {} on tick {}{}.", name_at(trader, world, best->port),
                              how_far(trader, world, best->port), best->price, best->tick,
                              best->is_banned ? ", but bans it" : ""));
    if (best->sag > 0) parts.push_back(formatted("That counts a fall of {}% after recent sales.", best->sag));
  }
  Words needers;
  for (const Hex hex : ports_in_reach(trader, world)) {
    if (demand_for(trader, *port_at(trader, world, hex), line.cargo) == Demand::needed)
      needers.push_back(name_at(trader, world, hex));
  }
  if (line.cargo != Cargo::exotic) parts.push_back(formatted("Base price {}.", constants_of(line.cargo).base));
  parts.push_back(needers.empty() ? "No port in reach needs it." : formatted("Needed at {}.", listed(needers)));
  return joined(parts);
}

PaneRow trade_row(const TradeLine& line, const DashboardSource& source) {
  const Trader& trader = source.trader;
  const World& world = source.world;
  const std::string id(id_of(line.cargo));
  const Span best = line.best ? Span(formatted("{}{}{}", price_cell(line.best->price), line.best->sag > 0 ? "↓" : " ",
                                               name_at(trader, world, line.best->port)),
                                     line.best->is_banned ? Tone::warning : Tone::plain)
                              : Span(line.lack_of_offer(), Tone::faint);
  Span offer = price_cell(line.sell);
  if (line.sell && *line.sell != *line.paid) offer.tone = *line.sell > *line.paid ? Tone::good : Tone::bad;
  PaneRow row{.cells = {name_of(line.cargo), line.aboard > 0 ? std::to_string(line.aboard) : "",
                        price_cell(line.buy) + (line.stock ? formatted("×{}", *line.stock) : ""), offer, best,
                        margin_cell(line.margin())},
              .detail = trade_detail(line, trader, world)};
  if (line.buy) row.command = {"buy", id};
  for (const char* verb : {"buy", "sell"}) {
    if (const auto moves = source.moves_starting({verb, id}); !moves.empty()) row.command = moves.front().words;
  }
  if (line.best && world.region) row.place = line.best->port;
  return row;
}

PaneRow mission_row(const Mission& job, const Trader& trader, const World& world) {
  const std::string odds = odds_of_success(job, trader.ship, world);
  const MissionStakes stakes = stakes_of(job, trader, world);
  std::string detail =
      formatted("{}; {}; {} to succeed{}.", describe(job, trader, world), how_far(trader, world, *job.destination),
                odds, takes_a_slot(job, world) ? "; takes a slot" : "");
  if (stakes.failure > 0) detail += formatted(" Failure: {}.", describe_failure(stakes, trader));
  return {.cells = {title_of(job, world),
                    name_at(trader, world, *job.destination),
                    price_cell(job.pay),
                    {odds, risk_of(job, world) >= Risk::high ? Tone::warning : Tone::plain}},
          .detail = std::move(detail),
          .place = job.destination};
}

/// A list of cargo for a narrow column: "Elec Lux".
std::string cargo_initials(Words names) {
  constexpr std::size_t letters = 4;
  for (std::string& name : names) name = trimmed(name.substr(0, names.size() > 1 ? letters : name.size()));
  return joined(names);
}

PaneRow port_row(Hex hex, const DashboardSource& source) {
  const Trader& trader = source.trader;
  const World& world = source.world;
  const auto port = port_at(trader, world, hex);
  const auto leg = direct_leg(trader, world, {hex});
  const std::string name = name_at(trader, world, hex);
  Span way = !leg || leg->jumps > 1 ? how_far(trader, world, hex) : "oddspace";
  if (leg && leg->via == Via::wan) way = "WAN";
  if (leg && (encounters_on(trader, world, *leg) > 0 || is_raided(trader, *leg))) way = {way.text + "*", Tone::warning};
  PaneRow row{
      .cells = {{name, trader.has_mission_to(hex) ? Tone::strong : Tone::plain}, way}, .place = hex, .key_from = name};
  row.command = {"travel", source.places.word_for(hex)};
  if (!port) return row;
  row.cells.emplace_back(cargo_initials(needs_list(trader, *port, cargo_at_hand(trader, world))));
  row.cells.emplace_back(cargo_initials(goods_list(trader, *port)));
  return row;
}

}  // namespace

Pane trade_pane(const DashboardSource& source) {
  Pane pane{.header = {"Cargo", "Have", "Buy", "Sell", "Best known", "+/-"},
            .when_empty = "None aboard, and none for sale.",
            .explanation =
                "Have is the slots aboard. Buy is what this port asks for one slot, and Sell what it offers. Best "
                "known is the highest offer that another port has made you and that may still hold. +/- is that offer "
                "less the price here, or else less what you paid. Under the house rules, ×6 after a price is the stock "
                "that is left, and ↓ marks an offer that has sagged."};
  for (const TradeLine& line : trade_table(source.trader, source.world)) {
    if (line.is_at_hand()) pane.rows.push_back(trade_row(line, source));
  }
  return pane;
}

Pane missions_pane(const DashboardSource& source) {
  const Trader& trader = source.trader;
  Pane pane{.header = {"Missions", "To", "Pay", "Odds"},
            .when_empty = "None posted, and none taken.",
            .explanation =
                "A mission with a number is on the board, and one with ✓ is yours. It is settled when you reach its "
                "port. Odds is the chance of full success."};
  if (const Stage* stage = next_stage(trader)) {
    const Words command =
        stage->at == trader.location ? Words{"pursue"} : Words{"travel", source.places.word_for(stage->at)};
    pane.rows.push_back(
        {.cells = {{"★ Ambition", Tone::warning}, name_at(trader, source.world, stage->at), price_cell(-stage->cost)},
         .command = command,
         .detail = ambition_line(trader, source.world).text,
         .place = stage->at,
         .key = '0'});
  }
  for (const Mission& job : trader.visit ? trader.visit->board : std::vector<Mission>{}) {
    PaneRow& row = pane.rows.emplace_back(mission_row(job, trader, source.world));
    row.command = {"accept", std::to_string(job.number)};
    if (row.command.back().size() == 1) row.key = row.command.back().front();
  }
  for (const Mission& job : trader.missions) {
    PaneRow& row = pane.rows.emplace_back(mission_row(job, trader, source.world));
    row.cells.front() = {"✓ " + row.cells.front().text, Tone::good};
    row.detail = formatted("Your mission {}: {}", job.number, row.detail);
    row.command = {"travel", source.places.word_for(*job.destination)};
  }
  return pane;
}

Pane ports_pane(const DashboardSource& source) {
  const Trader& trader = source.trader;
  Pane pane{.header = {"Ports", "Way", "Needs", "Sells"},
            .when_empty = "None is in reach.",
            .explanation =
                "These are the ports that you can reach in one leg and dock at, and those of your missions. A * means "
                "that you will meet a ship on the way. Needs has the cargo, of what is aboard or for sale here, that "
                "is likelier to sell well there."};
  if (trader.lost) return pane;
  std::vector<Hex> ports = ports_in_reach(trader, source.world);
  const bool has_none = ports.empty();
  const auto add = [&](Hex hex) {
    if (hex != trader.location && std::ranges::count(ports, hex) == 0) ports.push_back(hex);
  };
  // These come last, so that taking a mission changes the key of no other port.
  if (const Stage* stage = next_stage(trader)) add(stage->at);
  if (trader.course) add(trader.course->to);
  for (const Mission& job : trader.missions) add(*job.destination);
  for (const Move& move : has_none ? source.moves_starting({"travel"}) : std::vector<Move>{}) {
    if (!move.minor) add(source.places.find(move.words[1]));
  }
  for (const Hex hex : ports) pane.rows.push_back(port_row(hex, source));
  return pane;
}

}  // namespace starlane::star_trader
