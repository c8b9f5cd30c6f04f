#include "games/star_trader/house_rules/rival.hpp"

#include <algorithm>

#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/ship/hold.hpp"

namespace starlane::star_trader {
namespace {

void run_the_race(Trader& trader, Referee& referee) {
  constexpr int percent_between_reports = 20;
  Ambition& ambition = *trader.ambition;
  const int before = rivals_percent(ambition);
  ambition.rival_progress += referee.roll(6, "your rival's progress");
  const int after = rivals_percent(ambition);
  const std::string& title = constants_of(ambition.kind).title;
  if (after == 100) {
    ambition.lost_at = trader.tick;
    referee.tell(Voice::bad, "ambition_lost",
                 "{} has beaten you to it. {} will bear another's name, but you can fly on.", trader.rival, title);
  } else if (after / percent_between_reports > before / percent_between_reports) {
    referee.tell(Voice::warning, "rival_progress", "{} is {}% of the way to {}, and should finish by about tick {}.",
                 trader.rival, after, title, rivals_expected_finish(trader));
  }
}

/// The rival brings the captain's dearest cargo to a port nearby, and buys the dearest that is sold there, unless it is
/// cheap.
void work_a_market(Trader& trader, const World& world, Referee& referee) {
  std::vector<Nearby> ports = ports_near(trader, world, trader.location, 1);
  std::erase_if(ports, [&](const Nearby& near) { return near.hex == trader.location; });
  if (ports.empty()) return;
  const Port port = *port_at(trader, world, referee.pick_from(ports).hex);
  Words deeds;
  const auto dearest = std::ranges::max_element(trader.ship.hold, {}, base_of);
  if (dearest != trader.ship.hold.end() && dearest->cargo != Cargo::exotic) {
    sag_market(trader, port.hex, dearest->cargo, trader.ship.stats().hold);
    deeds.push_back("floods the market with " + name_of(dearest->cargo));
  }
  if (const std::vector<Cargo> goods = goods_at(trader, port).list();
      !goods.empty() && goods.back() >= Cargo::electronics) {
    if (const auto stock = stock_on_arrival(trader, port, goods.back()); stock > 0) {
      deplete_stock(trader, port.hex, goods.back(), std::min(house_constants().rival.slots_bought, *stock));
      deeds.push_back("buys up " + name_of(goods.back()));
    }
  }
  if (!deeds.empty() && referee.listening())
    referee.tell("rival_trade", "At {}, your rival {} {}.", name_at(trader, world, port.hex), trader.rival,
                 listed(deeds));
}

}  // namespace

int rivals_percent(const Ambition& ambition) {
  return std::min(100, 100 * ambition.rival_progress / house_constants().rival.goal);
}

int rivals_expected_finish(const Trader& trader) {
  // A d6 averages seven in two rolls.
  const int left = house_constants().rival.goal - trader.ambition->rival_progress;
  const int months = std::max(1, ((2 * left) + 6) / 7);
  return next_month(trader) + ((months - 1) * constants().ticks.month);
}

void play_rivals_month(Trader& trader, const World& world, Referee& referee) {
  if (next_stage(trader) != nullptr) run_the_race(trader, referee);
  if (trader.plays_with(HouseRule::rival_trader) && !trader.stripped) work_a_market(trader, world, referee);
}

}  // namespace starlane::star_trader
