#include "games/star_trader/dashboard/dashboard.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader {
namespace {

/// A cargo has the same letter at every port.
constexpr EnumMap<Cargo, char> cargo_keys{{'r', 'f', 't', 'c', 'm', 'e', 'l', 'b', 'g', 'h', 'u', 'x'}};

Shortcut plain_shortcut(const DashboardSource& source, char key, std::string name, const Words& command) {
  return {key, std::move(name), command, !source.moves_starting({command.front()}).empty()};
}

Shortcut buying_shortcut(const DashboardSource& source) {
  const Trader& trader = source.trader;
  Shortcut buy{.key = 'b', .name = "buy", .command = {"buy"}, .takes_amount = true, .needs_words = true};
  if (!trader.visit) return buy;
  const Port port = port_here(trader, source.world);
  for (const Cargo cargo : goods_at(trader, port).list()) {
    const int most = most_to_buy(trader, source.world, port, cargo);
    const std::string terms =
        most > 0 ? formatted(" ({} for {})", most, cost_of(trader, port, cargo, most)) : " (none)";
    buy.choices.push_back({cargo_keys[cargo], name_of(cargo) + terms, {"buy", std::string(id_of(cargo))}});
  }
  buy.is_offered = !source.moves_starting({"buy"}).empty();
  return buy;
}

void add_selling_shortcuts(std::vector<Shortcut>& shortcuts, const DashboardSource& source) {
  const Trader& trader = source.trader;
  Shortcut all = plain_shortcut(source, 's', "sell all", {"sell", "all"});
  Shortcut some{.key = 'c', .name = "sell one cargo", .command = {"sell"}, .takes_amount = true};
  Credits total;
  for (const Cargo cargo : every<Cargo>()) {
    const int slots = all.is_offered ? sellable_slots(trader.ship, cargo, trader.location) : 0;
    if (slots == 0) continue;
    const Credits offer = offer_for(trader, source.world, port_here(trader, source.world), cargo, slots);
    if (!is_banned_at(trader, cargo, port_here(trader, source.world))) total += offer;
    some.choices.push_back({cargo_keys[cargo],
                            formatted("{} ({} for {})", name_of(cargo), slots, offer),
                            {"sell", std::string(id_of(cargo))}});
  }
  all.note = to_string(total);
  some.is_offered = some.choices.size() > 1 || (!some.choices.empty() && total == Credits{});
  all.is_offered = total > Credits{};
  shortcuts.insert(shortcuts.end(), {all, some});
}

Shortcut hiring_shortcut(const DashboardSource& source) {
  Shortcut hire{.key = 'h', .name = "hire", .command = {"hire"}, .needs_words = true};
  for (const Move& move : source.moves_starting({"hire"})) {
    if (move.words.size() == 2)
      hire.choices.push_back({move.words[1].front(), formatted("{}: {}", move.words[1], move.summary), move.words});
  }
  hire.is_offered = !hire.choices.empty() && source.trader.ship.crew.empty();
  return hire;
}

Shortcut preparing_shortcut(const DashboardSource& source) {
  Shortcut prepare = plain_shortcut(source, 'j', "prepare", {"prepare"});
  for (const Move& move : source.moves_starting({"prepare"})) {
    if (move.words.back().size() == 1) prepare.choices.push_back({move.words.back().front(), move.summary, move.words});
  }
  return prepare;
}

}  // namespace

std::vector<Shortcut> trader_shortcuts(const DashboardSource& source) {
  const Trader& trader = source.trader;
  std::vector<Shortcut> all;
  if (trader.ambition) all.push_back(plain_shortcut(source, 'e', "pursue", {"pursue"}));
  add_selling_shortcuts(all, source);
  all.push_back(buying_shortcut(source));
  Shortcut& fuel = all.emplace_back(plain_shortcut(source, 'f', "fuel", {"refuel"}));
  if (fuel.is_offered) fuel.note = to_string(refuel_price(trader, port_here(trader, source.world)));
  Shortcut& repair = all.emplace_back(plain_shortcut(source, 'r', "repair", {"repair", "all"}));
  if (repair.is_offered) repair.note = to_string(repair_bill(trader, port_here(trader, source.world)).cost);
  all.push_back({'g', "go on", {"travel"}, trader.course && !trader.combat && !trader.lost});
  if (trader.plays_with(HouseRule::fair_missions)) all.push_back(preparing_shortcut(source));
  all.push_back(hiring_shortcut(source));
  all.push_back({.key = 'p',
                 .name = "pay",
                 .command = {"pay"},
                 .is_offered = !source.moves_starting({"pay"}).empty(),
                 .needs_words = true});
  all.push_back({'w', "wait", {"wait"}});
  all.push_back({'t', "trade table", {"trade"}});
  all.push_back({'a', "advise", {"advise"}});
  return all;
}

}  // namespace starlane::star_trader
