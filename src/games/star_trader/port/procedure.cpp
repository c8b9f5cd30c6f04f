#include <utility>

#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/losing/stripped.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/news.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {

namespace {

/// Returns whether the captain keeps the ship.
bool face_the_lender(Trader& trader, const World& world, Referee& referee) {
  const Credits arrears = trader.loan.arrears;
  referee.ruling("the lender seizes a ship before its cargo can be sold");
  const auto pays = [&] {
    return referee.ask({key_of(Choice::seizure),
                        formatted("The lender's agents are at the airlock for {} of arrears.", arrears),
                        {{"pay", "Pay them"}, {"surrender", "Give up the ship"}}}) == 0;
  };
  if (can_stop_seizure(trader) && pays()) {
    repay(trader, arrears, referee);
    return true;
  }
  lose_ship(trader, world, LossCause::seized, referee);
  return false;
}

void record_visit(Trader& trader, Referee& referee) {
  PortRecord& record = trader.ports[trader.location];
  review_market(trader, referee);
  record.docked = trader.tick;
  record.route_failed = false;
  for (Lot lot : std::exchange(trader.ship.hold, {})) {
    if (lot.bought_at != trader.location) lot.bought_at.reset();
    stow(trader.ship, lot);
  }
}

}  // namespace

void run_port_procedure(Trader& trader, const World& world, Referee& referee) {
  const Port port = port_here(trader, world);
  trader.visit = Visit{port.hex};
  if (referee.listening()) {
    referee.tell(Voice::heading, "docked", "Tick {}: docked at {}, {}", trader.tick, name_at(trader, world, port.hex),
                 describe(port, trader.polities));
  }
  narrate(trader, referee, tell_docking);
  record_visit(trader, referee);
  if (faces_seizure(trader, world, port) && !face_the_lender(trader, world, referee)) return;
  const auto is_witness_here = [&](const Condition& it) {
    return it.effect == Effect::witnessed && it.at == port.hex && !it.dormant;
  };
  if (std::erase_if(trader.conditions, is_witness_here) > 0) {
    referee.tell(Voice::warning, "witness", "The witness to your last job here has talked.");
    inspect_at(trader, port, referee);
  }
  collect_route_income(trader, referee);
  stock_market(trader, world, port, referee);
  roll_offers(trader, world, port, referee);
  announce_market(trader, port, referee);
  narrate(trader, referee, tell_exotic_find);
  post_board(trader, world, port, referee);
  read_news(trader, world, referee);
}

}  // namespace starlane::star_trader
