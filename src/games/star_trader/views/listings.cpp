#include "games/star_trader/views/listings.hpp"

#include <cmath>

#include "core/text.hpp"
#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/exotics.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

Node failure_node(const MissionStakes& stakes, const World& world) {
  Node standing = Node::map();
  for (const Faction faction : every<Faction>()) {
    if (const int steps = stakes.standing_lost[faction]; steps > 0) standing.add(world.polities.id(faction), -steps);
  }
  constexpr double precision = 10'000;
  return Node::map({{"chance", std::round(stakes.failure * precision) / precision}, {"standing", std::move(standing)}});
}

}  // namespace

void list_market(Report& report, const Trader& trader, const Port& port) {
  Node market = Node::list();
  Node withheld = Node::list();
  std::vector<Spans> rows;
  for (const Cargo cargo : goods_at(trader, port).list()) {
    const Credits price = cost_of(trader, port, cargo, 1);
    const std::string_view why = withheld_because(trader, port, cargo);
    if (why.empty()) {
      market.push(Node::map({{"cargo", cargo}, {"price", price.amount()}}));
    } else {
      withheld.push(Node::map({{"cargo", cargo}, {"reason", why}}));
    }
    std::string note = why.empty() ? "" : formatted("not for sale: {}", why);
    if (const auto stock = stock_left(trader, port, cargo); stock && why.empty()) {
      note = formatted("{} left", counted(*stock, "slot"));
      market.children().back().add("stock", *stock);
    }
    if (cargo == Cargo::exotic) {
      const Find& find = *trader.record_of(port.hex)->find;
      const std::string what = exotic_cargo(find.price, find.wanted_by).name;
      note = formatted("one slot: {}{}", what, find.wanted_by ? ", needed in " + name_of(*find.wanted_by, trader) : "");
      if (why.empty()) market.children().back().add("description", what);
    }
    rows.push_back({name_of(cargo), formatted("{} a slot", price), {note, Tone::faint}});
  }
  report.data.add("market", std::move(market)).add("withheld", std::move(withheld));
  report.page.heading("For sale");
  if (rows.empty()) {
    report.page.line({"No cargo.", Tone::faint});
  } else {
    report.page.facts(std::move(rows));
  }
}

void list_missions(Report& report, std::string_view key, const std::vector<Mission>& missions, const Trader& trader,
                   const World& world) {
  Node list = Node::list();
  std::vector<Spans> rows;
  bool any_can_fail = false;
  for (const Mission& job : missions) {
    const Risk risk = risk_of(job, world);
    const bool takes_slot = takes_a_slot(job, world);
    const std::string effects = standing_effects_of(job, trader, world);
    const MissionStakes stakes = stakes_of(job, trader, world);
    const bool is_a_fight = job.amends == AmendsTask::hunt;
    list.push(Node::map({{"number", job.number},
                         {"kind", job.kind},
                         {"pay", job.pay.amount()},
                         {"risk", risk},
                         {"destination", job.destination ? Node(id_at(trader, world, *job.destination)) : Node()},
                         {"jumps", job.jumps},
                         {"issuer", world.polities.id_node(job.issuer)},
                         {"target", world.polities.id_node(job.target)},
                         {"slots", takes_slot ? 1 : 0},
                         {"amends", to_node(job.amends)},
                         {"failure", is_a_fight ? Node() : failure_node(stakes, world)}}));
    if (job.die > 0) list.children().back().add("preparations", job.preparations);
    Words failure = standing_lost_in(stakes, trader);
    failure.insert(failure.begin(), whole_percent(stakes.failure));
    const bool can_fail = stakes.failure > 0 && !is_a_fight;
    any_can_fail = any_can_fail || can_fail;
    std::string prepared;
    if (is_open_to_preparation(job))
      prepared =
          formatted("\n{} prepared",
                    whole_percent(odds_of_mission(prepared_once_more(job), trader.ship, world)[Outcome::success]));
    const std::string where = job.destination ? formatted("{}, {}", name_at(trader, world, *job.destination),
                                                          how_far(trader, world, *job.destination))
                                              : counted(job.jumps, "jump") + " away";
    rows.push_back(
        {std::to_string(job.number),
         title_of(job, world) + (takes_slot ? " (1 slot)" : ""),
         where,
         to_string(job.pay),
         {risk == Risk::low ? "low" : formatted("{} {}{}", id_of(risk), whole_percent(stakes.success), prepared),
          risk >= Risk::high ? Tone::warning : Tone::plain},
         replaced(effects, ", ", "\n"),
         can_fail ? joined(failure, "\n") : ""});
  }
  report.data.add(std::string(key), std::move(list));
  if (rows.empty()) return;
  report.page.grid({"#", "Mission", "To", "Pay", "Risk, success", "Standing", "Failure"}, std::move(rows));
  if (any_can_fail)
    report.page.line({"A failure pays nothing, and a setback pays half. Both bring a complication.", Tone::faint});
}

void list_services(Report& report, const Trader& trader, const Port& port) {
  const Fees& fees = constants().fees;
  Node ids = Node::list();
  Node prices = Node::map();
  std::vector<Spans> rows;
  const auto add = [&](std::string_view id, std::string_view label, std::string terms) {
    ids.push(id);
    rows.push_back({label, std::move(terms)});
  };
  const auto priced = [&](std::string key, Credits listed) {
    const Credits price = price_at(trader, port, listed);
    prices.add(std::move(key), price.amount());
    return price;
  };
  add("refuel", "Refuel",
      formatted("{} for {}", priced("refuel", trader.ship.stats().refuel), with_article(trader.ship.stats().name)));
  if (const auto repair = repair_price_at(port)) {
    const Credits module = priced("repair_module", *repair);
    add("repair", "Repair", formatted("{} a module, {} a hull box", module, priced("repair_hull", fees.hull_repair)));
  }
  if (has_shipyard(port)) add("install-module", "Shipyard", "installs and buys modules");
  if (const int best = best_hire_at(port); best > 0) {
    const std::string common = formatted("d{} at {} a month", skill::common, wage_for(skill::common));
    add("hire-crew", "Hire crew",
        best > skill::common ? formatted("{}, d{} at {}", common, best, wage_for(best)) : common);
  }
  if (constants_of(port.type).training)
    add("upgrade-crew", "Upgrade crew", formatted("{} a step", priced("upgrade_crew", fees.training)));
  if (constants_of(port.type).ships) add("buy-ship", "Ships", "sold, with a trade-in");
  report.data.add("services", std::move(ids)).add("service_prices", std::move(prices));
  report.page.heading("Services").facts(std::move(rows));
}

}  // namespace starlane::star_trader
