#include "games/star_trader/views/trade_table.hpp"

#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/views.hpp"

#include <algorithm>

namespace starlane::star_trader {
namespace {

/// Of two equal offers, the later one is taken.
std::optional<KnownMarket> best_known_market(const Trader& trader, const World& world, Cargo cargo) {
  std::optional<KnownMarket> best;
  // Each exotic cargo has a price of its own, so an offer for one says nothing about another.
  if (cargo == Cargo::exotic) return best;
  for (const auto& [hex, record] : trader.ports) {
    const auto roll = record.docked ? remembered_roll(trader, hex, cargo) : std::nullopt;
    if (!roll || (trader.visit && hex == trader.location)) continue;
    const Port port = *port_at(trader, world, hex);
    if (!may_dock(trader, port)) continue;
    const Market market = market_for(trader, world, port, cargo, *roll);
    const KnownMarket known{hex, sale_value(trader, world, port, cargo, constants_of(cargo).base, market),
                            *record.docked, is_banned_at(trader, cargo, port), sag_at(trader, hex, cargo)};
    if (!best || std::pair(known.price, known.tick) > std::pair(best->price, best->tick)) best = known;
  }
  return best;
}

TradeLine trade_line(const Trader& trader, const World& world, Cargo cargo) {
  TradeLine line{
      .cargo = cargo, .aboard = trader.ship.slots_of(cargo), .best = best_known_market(trader, world, cargo)};
  line.had_offer = std::ranges::any_of(trader.ports, [&](const auto& entry) {
    return entry.second.rolls.contains(cargo) && !remembered_roll(trader, entry.first, cargo);
  });
  if (line.aboard > 0)
    line.paid = peek_cargo(trader.ship, cargo, line.aboard, std::nullopt).paid.scaled(1, line.aboard);
  if (!trader.visit) return line;
  const Port port = port_here(trader, world);
  if (goods_at(trader, port).has(cargo) && withheld_because(trader, port, cargo).empty())
    line.buy = cost_of(trader, port, cargo, 1);
  if (line.buy) line.stock = stock_left(trader, port, cargo);
  const int slots = sellable_slots(trader.ship, cargo, port.hex);
  if (slots > 0 && remembered_roll(trader, port.hex, cargo))
    line.sell = offer_for(trader, world, port, cargo, slots).scaled(1, slots);
  return line;
}

Node price_node(std::optional<Credits> price) { return price ? Node(price->amount()) : Node(); }

}  // namespace

std::optional<Credits> TradeLine::margin() const {
  const std::optional<Credits> cost = buy ? buy : paid;
  return best && cost ? std::optional(best->price - *cost) : std::nullopt;
}

std::vector<TradeLine> trade_table(const Trader& trader, const World& world) {
  std::vector<TradeLine> lines;
  for (const Cargo cargo : every<Cargo>()) {
    if (const TradeLine line = trade_line(trader, world, cargo); line.is_at_hand() || line.best) lines.push_back(line);
  }
  return lines;
}

std::string price_cell(std::optional<Credits> price) { return price ? with_thousands(price->amount()) : ""; }

Span margin_cell(std::optional<Credits> margin) {
  if (!margin || *margin == Credits{}) return price_cell(margin);
  return {formatted("{:+}", margin->amount()), *margin > Credits{} ? Tone::good : Tone::bad};
}

Report trade_view(const Trader& trader, const World& world, const VerbArguments& /*arguments*/) {
  Node list = Node::list();
  std::vector<Spans> rows;
  for (const TradeLine& line : trade_table(trader, world)) {
    const auto& best = line.best;
    const auto best_price = best ? std::optional(best->price) : std::nullopt;
    list.push(Node::map({{"cargo", line.cargo},
                         {"aboard", line.aboard},
                         {"paid", price_node(line.paid)},
                         {"buy", price_node(line.buy)},
                         {"sell", price_node(line.sell)},
                         {"stock", line.stock ? Node(*line.stock) : Node()},
                         {"best_port", best ? Node(id_at(trader, world, best->port)) : Node()},
                         {"best_price", price_node(best_price)},
                         {"best_tick", best ? Node(best->tick) : Node()},
                         {"margin", price_node(line.margin())}})
                  .styled(Node::Style::one_line));
    const Span where =
        best ? Span(formatted("{}, {}, tick {}{}{}", name_at(trader, world, best->port),
                              how_far(trader, world, best->port), best->tick, best->is_banned ? ", banned" : "",
                              best->sag > 0 ? formatted(", down {}%", best->sag) : ""))
             : Span(line.lack_of_offer(), Tone::faint);
    rows.push_back({name_of(line.cargo), line.aboard > 0 ? std::to_string(line.aboard) : "", price_cell(line.paid),
                    price_cell(line.buy) + (line.stock ? formatted(" ×{}", *line.stock) : ""), price_cell(line.sell),
                    price_cell(best_price), where, margin_cell(line.margin())});
  }
  Report report{Node::map({{"trade", std::move(list)}})};
  if (rows.empty()) {
    report.page.line("You carry no cargo, none is for sale here, and you know of no market.");
    return report;
  }
  report.page.grid({"Cargo", "Have", "Paid", "Buy", "Sell", "Best", "Known at", "Margin"}, std::move(rows))
      .line({"Prices are for one slot. You learn a market by docking there with the cargo.", Tone::faint});
  return report;
}

}  // namespace starlane::star_trader
