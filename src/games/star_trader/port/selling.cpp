#include "games/star_trader/port/selling.hpp"

#include "games/star_trader/book/rolling.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

void break_luminaite_embargo(Trader& trader, const Port& port, Referee& referee) {
  const auto is_cut_off = [&](const Condition& embargo) { return embargo.names(*port.polity); };
  if (!port.polity || !trader.has_effect(Effect::luminaite_embargo, is_cut_off) ||
      std::exchange(trader.visit->broke_embargo, true))
    return;
  gain_standing(trader, *port.polity, 1, "you brought it luminaite", referee);
  lose_standing(trader, Faction::omalian, 1, "you broke its embargo", referee);
}

/// A port's remembered rolls all belong to the Season of the last docking.
bool has_lapsed(const Trader& trader, const PortRecord& record) {
  return record.docked && !is_this_season(trader, *record.docked);
}

int fence_percent(const Trader& trader) {
  return trader.plays_with(HouseRule::dear_contraband) ? house_constants().markets.contraband
                                                       : constants().percent.contraband;
}

std::string margin_in_words(Credits profit) {
  if (profit == Credits{}) return "which is what it cost";
  return profit > Credits{} ? formatted("a profit of {}", profit) : formatted("a loss of {}", -profit);
}

void tell_offer(const Trader& trader, const World& world, const Port& port, Cargo cargo, Referee& referee) {
  const int slots = sellable_slots(trader.ship, cargo, port.hex);
  const Credits offer = offer_for(trader, world, port, cargo, slots);
  const Credits paid = peek_cargo(trader.ship, cargo, slots, port.hex).paid;
  const Market market = market_at(trader, world, port, cargo);
  const bool banned = is_banned_at(trader, cargo, port);
  const int sag = sag_at(trader, port.hex, cargo);
  referee.tell(offer > paid ? Voice::good : Voice::plain, "offer", "{} for {}{}: {} for your {}, which cost {}.",
               banned ? "A fence, at some risk," : world.tables.market.text(market) + " market", name_of(cargo),
               sag > 0 ? formatted(", down {}% after recent sales", sag) : "", offer, slots, paid);
}

}  // namespace

Demand demand_for(const Trader& trader, const Port& port, Cargo cargo) {
  if (cargo == Cargo::exotic) {
    const auto is_wanted = [&](const Lot& lot) { return lot.wanted_by && port.is_of(*lot.wanted_by); };
    return std::ranges::any_of(trader.ship.hold, is_wanted) ? Demand::needed : Demand::plain;
  }
  if (goods_at(trader, port).has(cargo)) return Demand::produced;
  return availability_at(port, cargo) == 0 ? Demand::needed : Demand::plain;
}

MarketRoll roll_market_dice(const Trader& trader, const Port& port, Cargo cargo, Referee& referee) {
  const Demand demand = demand_for(trader, port, cargo);
  int advantage = static_cast<int>(demand) - static_cast<int>(Demand::plain);
  if (demand != Demand::plain) referee.explain("{}: {} here", name_of(cargo), id_of(demand));
  if (port.role == NetworkRole::backwater) {
    referee.explain("A backwater buys at disadvantage");
    --advantage;
  }
  if (port.is_of(Faction::avaros) && trader.ship.has(Module::trade_uplink)) ++advantage;
  const int roll = roll_pool({.advantage = advantage}, "the market", referee);
  const int broker = trader.ship.crew_die(Role::broker);
  return {roll, broker > 0 ? referee.roll(broker, "your broker") : 0};
}

int roll_market(const Trader& trader, const Port& port, Cargo cargo, Referee& referee) {
  return roll_market_dice(trader, port, cargo, referee).best();
}

void review_market(Trader& trader, Referee& referee) {
  PortRecord& record = trader.ports[trader.location];
  if (record.rolls.empty()) return;
  referee.ruling("a port keeps its market until an arrival's d6 shows 1, or the Season ends");
  if (!has_lapsed(trader, record)) {
    if (referee.roll(6, "a shift in the market") > constants().at_most.market_shift) return;
    referee.tell("market_shift", "The market has shifted since you were last here.");
  }
  record.rolls.clear();
  record.broker_rolls.clear();
}

std::optional<int> remembered_roll(const Trader& trader, Hex port, Cargo cargo) {
  const PortRecord* record = trader.record_of(port);
  const bool docked_there = trader.visit && trader.visit->at == port;
  if (record == nullptr || (!docked_there && has_lapsed(trader, *record))) return std::nullopt;
  const auto roll = record->rolls.find(cargo);
  if (roll == record->rolls.end()) return std::nullopt;
  const auto broker = record->broker_rolls.find(cargo);
  const bool brokered = broker != record->broker_rolls.end() && trader.ship.crew_member(Role::broker) != nullptr;
  return MarketRoll{roll->second, brokered ? broker->second : 0}.best();
}

int demand_bonus(const Trader& trader, const Port& port, Cargo cargo) {
  const auto applies = [&](const Condition& boom) { return boom.at == port.hex && boom.cargo == cargo; };
  return trader.has_effect(Effect::market_boom, applies) ? 1 : 0;
}

bool is_black_market(const Trader& trader, const Port& port, Cargo cargo) {
  return port.type == PortType::frontier && trader.has_effect(Effect::black_market) &&
         is_banned_anywhere(trader, cargo);
}

Market market_for(const Trader& trader, const World& world, const Port& port, Cargo cargo, int roll) {
  return world.tables.market.at(roll + demand_bonus(trader, port, cargo));
}

Market market_at(const Trader& trader, const World& world, const Port& port, Cargo cargo) {
  const auto roll = remembered_roll(trader, port.hex, cargo);
  return roll ? market_for(trader, world, port, cargo, *roll) : Market::standard;
}

Credits full_sale_value(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                        Market market) {
  const Percentages& rates = constants().percent;
  std::int64_t share = world.tables.market_percent[market];
  if (market == Market::boom && trader.plays_with(HouseRule::lean_markets)) share = rates.lean_boom;
  if (is_banned_at(trader, cargo, port)) share = fence_percent(trader);
  return base.scaled(
      share * base_percent(trader, port, cargo) * (is_black_market(trader, port, cargo) ? rates.black_market : 100),
      100 * 100 * 100);
}

Credits sale_value(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                   Market market) {
  return full_sale_value(trader, world, port, cargo, base, market).scaled(100 - sag_at(trader, port.hex, cargo));
}

Credits offer_for(const Trader& trader, const World& world, const Port& port, Cargo cargo, int slots) {
  const Market market = market_at(trader, world, port, cargo);
  return sale_value(trader, world, port, cargo, peek_cargo(trader.ship, cargo, slots, port.hex).base, market);
}

void roll_offer(Trader& trader, const World& world, const Port& port, Cargo cargo, Referee& referee) {
  if (remembered_roll(trader, port.hex, cargo)) {
    referee.ruling("a port remembers its market roll until the arrival d6 shows 1");
    return;
  }
  const MarketRoll roll = roll_market_dice(trader, port, cargo, referee);
  PortRecord& record = trader.ports[port.hex];
  record.rolls[cargo] = roll.port;
  if (roll.broker > 0) record.broker_rolls[cargo] = roll.broker;
  if (referee.listening()) world.tables.market.look_up(roll.best() + demand_bonus(trader, port, cargo), referee);
}

void roll_offers(Trader& trader, const World& world, const Port& port, Referee& referee) {
  for (const Cargo cargo : every<Cargo>()) {
    if (sellable_slots(trader.ship, cargo, port.hex) == 0) continue;
    roll_offer(trader, world, port, cargo, referee);
    if (referee.listening()) tell_offer(trader, world, port, cargo, referee);
  }
}

Verdict check(const Trader& trader, const World& world, const Sell& sell) {
  const std::string& name = name_of(sell.cargo);
  const int held = trader.ship.slots_of(sell.cargo);
  const int sellable = sellable_slots(trader.ship, sell.cargo, trader.location);
  if (held == 0) return forbidden("Sell Cargo", "you carry no {}", name);
  if (sellable < held && (sellable == 0 || sell.slots > sellable))
    return forbidden("Sell Cargo", "cargo cannot be sold where it was bought until you have docked elsewhere");
  if (sell.slots < 1 || sell.slots > held)
    return forbidden("Sell Cargo", "you carry {} of {}", counted(held, "slot"), name);
  const Port port = port_here(trader, world);
  std::string sanctions = sanctions_warning(trader, port);
  if (!is_banned_at(trader, sell.cargo, port)) return Verdict::risky(std::move(sanctions));
  Words warnings{formatted("{} is banned here: a d6 of {} or less costs you the cargo, {} and standing", name,
                           constants().at_most.caught, constants().fees.fine)};
  for (const Faction polity : offended_by_sale(trader, sell.cargo, port))
    warnings.push_back(formatted("even a sale that succeeds costs 1 standing with {}", name_of(polity, trader)));
  if (!sanctions.empty()) warnings.push_back(std::move(sanctions));
  return Verdict::risky(joined(warnings, "; "));
}

void carry_out(Trader& trader, const World& world, const Sell& sell, Referee& referee) {
  const Port port = port_here(trader, world);
  if (is_banned_at(trader, sell.cargo, port)) {
    referee.ruling(
        formatted("selling under a ban is a d6: caught on 1-2, otherwise {}% of base", fence_percent(trader)));
    if (referee.roll(6, "selling contraband") <= constants().at_most.caught) {
      referee.tell(Voice::bad, "caught", "The buyer is a customs officer.");
      catch_smuggler(trader, is_banned(trader, sell.cargo, *port.polity) ? *port.polity : *port.claimant, referee);
      return;
    }
  }
  // The roll is missing only for cargo that the `set` command put aboard.
  if (!remembered_roll(trader, port.hex, sell.cargo)) roll_offer(trader, world, port, sell.cargo, referee);
  const Credits takings = offer_for(trader, world, port, sell.cargo, sell.slots);
  const Credits profit = takings - peek_cargo(trader.ship, sell.cargo, sell.slots, port.hex).paid;
  narrate(trader, referee, tell_sale, sell, takings);
  unload(trader.ship, sell.cargo, sell.slots, port.hex);
  note_sale(trader, sell.cargo, sell.slots);
  trader.earn(Income::trade, takings, referee, "sold", "You sell {} {} for {}, {}.", sell.slots, name_of(sell.cargo),
              takings, referee.listening() ? margin_in_words(profit) : "");
  for (const Faction polity : offended_by_sale(trader, sell.cargo, port)) {
    trader.visit->smuggled_against.push_back(polity);
    lose_standing(trader, polity, 1, "you smuggled goods that it bans", referee);
  }
  if (sell.cargo == Cargo::luminaite) break_luminaite_embargo(trader, port, referee);
  defy_sanctions(trader, port, referee);
}

std::vector<Sell> lawful_sales(const Trader& trader, const Port& port) {
  std::vector<Sell> sales;
  for (const Cargo cargo : every<Cargo>()) {
    const int slots = sellable_slots(trader.ship, cargo, port.hex);
    if (slots > 0 && !is_banned_at(trader, cargo, port)) sales.push_back({cargo, slots});
  }
  return sales;
}

Verdict check(const Trader& trader, const World& world, const SellAll& /*sale*/) {
  const Port port = port_here(trader, world);
  if (lawful_sales(trader, port).empty())
    return forbidden("Sell Cargo", "all of your cargo was bought here or is banned here");
  return Verdict::risky(sanctions_warning(trader, port));
}

void carry_out(Trader& trader, const World& world, const SellAll& /*sale*/, Referee& referee) {
  const Port port = port_here(trader, world);
  for (const Sell& sale : lawful_sales(trader, port)) carry_out(trader, world, sale, referee);
  for (const Cargo cargo : every<Cargo>()) {
    if (sellable_slots(trader.ship, cargo, port.hex) > 0)
      referee.tell(Voice::warning, "kept", "You keep the {}, which is banned here. 'sell {}' takes the risk.",
                   name_of(cargo), id_of(cargo));
  }
}

}  // namespace starlane::star_trader
