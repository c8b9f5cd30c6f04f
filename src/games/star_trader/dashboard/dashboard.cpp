#include "games/star_trader/dashboard/dashboard.hpp"

#include <algorithm>

#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

std::vector<Gauge> header_gauges(const Trader& trader, const World& world) {
  const Ship& ship = trader.ship;
  const Loan& loan = trader.loan;
  std::vector<Gauge> all{{"", {to_string(trader.credits), Tone::strong}}};
  if (!trader.ending) all.push_back({"", next_upkeep(trader)});
  const auto add_fraction = [&](const char* label, int part, int whole, bool is_low) {
    all.push_back({label, {formatted("{}/{}", part, whole), is_low ? Tone::warning : Tone::plain}});
  };
  if (!trader.stripped) {
    add_fraction("Fuel", ship.fuel, ship.tank(), ship.fuel <= 1);
    add_fraction("Hull", ship.hull_left(), ship.stats().hull, ship.damage > 0);
    add_fraction("Hold", slots_used(trader, world), ship.stats().hold, false);
  }
  Gauge& debt = all.emplace_back(Gauge{"Debt", with_thousands(loan.debt.amount())});
  if (loan.is_outstanding())
    debt.progress = 1 - (static_cast<double>(loan.debt.amount()) / static_cast<double>(loan.principal.amount()));
  if (next_stage(trader) != nullptr) {
    const Ambition& ambition = *trader.ambition;
    all.push_back(
        {"Stage", formatted("{}/{}, rival {}%", ambition.done + 1, ambition.stages.size(), rivals_percent(ambition))});
  }
  return all;
}

Pane combat_pane(const DashboardSource& source) {
  Pane pane = moves_pane("Combat", source.legal);
  pane.header = {"Combat", "Success"};
  for (PaneRow& row : pane.rows) {
    const Action action = parse_action(row.command, source.trader, source.world, source.places);
    Forecast forecast = forecast_of(action, source.trader, source.world);
    row.cells.emplace(row.cells.begin() + 1, forecast.odds.empty() ? "" : whole_percent(forecast.odds["success"]));
  }
  return pane;
}

Pane news_pane(const Trader& trader, const World& world) {
  Pane pane{.header = {"In force"}, .is_optional = true};
  for (const Condition& condition : trader.conditions) {
    const std::string text = describe(condition, trader, world) + ".";
    pane.rows.push_back({.cells = {text}, .detail = text});
  }
  return pane;
}

/// The legal moves that no other pane has a row for.
Pane other_moves_pane(const DashboardSource& source, bool is_optional) {
  static const Words placed = words_of("buy sell accept travel");
  std::vector<Move> moves = source.legal;
  std::erase_if(moves, [&](const Move& move) { return has_word(placed, move.words.front()); });
  const auto minor = std::ranges::stable_partition(moves, [](const Move& move) { return !move.minor; });
  if (!is_optional) moves.erase(minor.begin(), minor.end());
  Pane pane = moves_pane(is_optional ? "Other moves" : "Moves", moves);
  pane.is_optional = is_optional;
  return pane;
}

std::vector<Pane> trader_panes(const DashboardSource& source) {
  const Trader& trader = source.trader;
  if (trader.combat) return {combat_pane(source)};
  if (trader.stripped || is_stuck(trader)) return {moves_pane("Moves", source.legal)};
  std::vector<Pane> panes;
  if (trader.visit) {
    panes = {trade_pane(source), missions_pane(source), ports_pane(source), other_moves_pane(source, true)};
  } else {
    panes = {other_moves_pane(source, false), missions_pane(source), ports_pane(source), trade_pane(source)};
    panes.back().is_optional = true;
  }
  panes.push_back(news_pane(trader, source.world));
  std::erase_if(panes, [&](const Pane& pane) { return pane.rows.empty() && (pane.is_optional || !trader.visit); });
  // The keys are given out first, so that taking a mission moves its port up but changes no key.
  assign_keys(panes);
  const Stage* stage = next_stage(trader);
  for (Pane& pane : panes) {
    std::ranges::stable_partition(pane.rows, [&](const PaneRow& row) {
      return !row.key_from.empty() && row.place &&
             (trader.has_mission_to(*row.place) || (stage != nullptr && stage->at == row.place));
    });
  }
  return panes;
}

}  // namespace

std::vector<Move> DashboardSource::moves_starting(const Words& start) const {
  std::vector<Move> moves;
  for (const Move& move : legal) {
    if (std::ranges::mismatch(start, move.words).in1 == start.end()) moves.push_back(move);
  }
  return moves;
}

Dashboard trader_dashboard(const DashboardSource& source) {
  const Trader& trader = source.trader;
  const World& world = source.world;
  Dashboard dashboard{.title = title_line(trader, world),
                      .gauges = header_gauges(trader, world),
                      .panes = trader_panes(source),
                      .shortcuts = trader_shortcuts(source),
                      .repeated_events = {"market", "posting", "docked"},
                      .leading_events = {"departed", "offer"}};
  const Page warnings = warnings_of(trader, world);
  // The warnings run on, to leave more lines for the panes.
  Spans notice;
  for (const Page::Block& block : warnings.blocks()) {
    for (const Span& span : std::get<Page::Paragraph>(block).spans) notice.emplace_back(span.text + " ", span.tone);
  }
  if (!notice.empty()) dashboard.notices.push_back(std::move(notice));
  if (world.region) dashboard.map = local_map_of(trader, world);
  dashboard.hides_map = trader.combat || trader.stripped;
  dashboard.journey_to = [&trader, &world, &places = source.places](Hex to) {
    return journey_to(trader, world, places, to);
  };
  return dashboard;
}

}  // namespace starlane::star_trader
