#pragma once

#include <algorithm>
#include <optional>

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/ship/hold.hpp"

namespace starlane::star_trader {

enum class Demand { produced, plain, needed };
constexpr auto enum_ids(Demand /*tag*/) { return ids("produced", "plain", "needed"); }

Demand demand_for(const Trader& trader, const Port& port, Cargo cargo);

/// The dice of a market roll, before news adds to it. `broker` is 0 on a ship that has no Broker.
struct MarketRoll {
  int port = 0;
  int broker = 0;

  int best() const { return std::max(port, broker); }
};

MarketRoll roll_market_dice(const Trader& trader, const Port& port, Cargo cargo, Referee& referee);
/// Returns the better of the port's die and the Broker's.
int roll_market(const Trader& trader, const Port& port, Cargo cargo, Referee& referee);
/// On docking, forgets the port's market rolls if the Season has changed, or on a d6 of 1.
void review_market(Trader& trader, Referee& referee);
/// Returns the port's market roll for a cargo, if it still holds. It lapses with the Season, but not while docked.
std::optional<int> remembered_roll(const Trader& trader, Hex port, Cargo cargo);
/// What news of a market boom adds to the market roll.
int demand_bonus(const Trader& trader, const Port& port, Cargo cargo);
/// Whether a black market boom doubles the cargo's price here.
bool is_black_market(const Trader& trader, const Port& port, Cargo cargo);
/// Looks up a roll on the market table, after adding `demand_bonus`.
Market market_for(const Trader& trader, const World& world, const Port& port, Cargo cargo, int roll);
/// Looks up the port's remembered roll, or returns Standard if there is none.
Market market_at(const Trader& trader, const World& world, const Port& port, Cargo cargo);
/// What the port would pay for cargo whose base prices add up to `base`, if its market had not sagged. Banned cargo
/// ignores `market`.
Credits full_sale_value(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                        Market market);
/// Like `full_sale_value`, less any sag.
Credits sale_value(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                   Market market);
Credits offer_for(const Trader& trader, const World& world, const Port& port, Cargo cargo, int slots);

/// Rolls the market for a cargo, unless the port remembers its roll.
void roll_offer(Trader& trader, const World& world, const Port& port, Cargo cargo, Referee& referee);
/// Rolls and announces an offer for each cargo that can be sold here.
void roll_offers(Trader& trader, const World& world, const Port& port, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Sell& sell);
void carry_out(Trader& trader, const World& world, const Sell& sell, Referee& referee);
/// The sales that `SellAll` makes. It leaves out banned cargo, because selling that is a gamble.
std::vector<Sell> lawful_sales(const Trader& trader, const Port& port);
Verdict check(const Trader& trader, const World& world, const SellAll& sale);
void carry_out(Trader& trader, const World& world, const SellAll& sale, Referee& referee);

}  // namespace starlane::star_trader
