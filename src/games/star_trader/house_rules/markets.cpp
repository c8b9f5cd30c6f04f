#include "games/star_trader/house_rules/markets.hpp"

#include <algorithm>

#include "games/star_trader/house_rules/constants.hpp"

namespace starlane::star_trader {
namespace {

int ticks_to_recover(const Trader& trader, const std::map<Cargo, int>& until, Cargo cargo) {
  const auto found = until.find(cargo);
  return found == until.end() ? 0 : std::max(0, found->second - trader.tick);
}

}  // namespace

int sag_at(const Trader& trader, Hex port, Cargo cargo) {
  if (!trader.plays_with(HouseRule::sagging_markets) && !trader.plays_with(HouseRule::rival_trader)) return 0;
  const PortRecord* record = trader.record_of(port);
  if (record == nullptr) return 0;
  return std::min(ticks_to_recover(trader, record->sags_until, cargo), house_constants().markets.deepest_sag);
}

std::optional<int> stock_on_arrival(const Trader& trader, const Port& port, Cargo cargo) {
  if (!trader.plays_with(HouseRule::limited_stock) || cargo == Cargo::exotic) return std::nullopt;
  const MarketRules& rules = house_constants().markets;
  const PortRecord* record = trader.record_of(port.hex);
  const int ticks = record != nullptr ? ticks_to_recover(trader, record->restocks_until, cargo) : 0;
  const int missing = (ticks + rules.ticks_to_restock_a_slot - 1) / rules.ticks_to_restock_a_slot;
  return std::max(0, rules.stock[port.type] - missing);
}

std::optional<int> stock_left(const Trader& trader, const Port& port, Cargo cargo) {
  const auto stock = stock_on_arrival(trader, port, cargo);
  if (!stock || !trader.visit || trader.visit->at != port.hex) return stock;
  const auto bought = trader.visit->bought.find(cargo);
  return bought == trader.visit->bought.end() ? *stock : std::max(0, *stock - bought->second);
}

void note_sale(Trader& trader, Cargo cargo, int slots) {
  if (trader.plays_with(HouseRule::sagging_markets) && cargo != Cargo::exotic) trader.visit->sold[cargo] += slots;
}

void note_purchase(Trader& trader, Cargo cargo, int slots) {
  if (trader.plays_with(HouseRule::limited_stock) && cargo != Cargo::exotic) trader.visit->bought[cargo] += slots;
}

void settle_market(Trader& trader) {
  if (!trader.visit) return;
  for (const auto& [cargo, slots] : trader.visit->sold) sag_market(trader, trader.visit->at, cargo, slots);
  for (const auto& [cargo, slots] : trader.visit->bought) deplete_stock(trader, trader.visit->at, cargo, slots);
}

void sag_market(Trader& trader, Hex port, Cargo cargo, int slots_sold) {
  const MarketRules& rules = house_constants().markets;
  const int sag = sag_at(trader, port, cargo) + (slots_sold * rules.sag_for_a_full_hold / trader.ship.stats().hold);
  trader.ports[port].sags_until[cargo] = trader.tick + std::min(sag, rules.deepest_sag);
}

void deplete_stock(Trader& trader, Hex port, Cargo cargo, int slots_bought) {
  int& until = trader.ports[port].restocks_until[cargo];
  until = std::max(until, trader.tick) + (slots_bought * house_constants().markets.ticks_to_restock_a_slot);
}

void forget_recovered_markets(Trader& trader) {
  const auto has_recovered = [&](const auto& entry) { return entry.second <= trader.tick; };
  for (auto& [hex, record] : trader.ports) {
    std::erase_if(record.sags_until, has_recovered);
    std::erase_if(record.restocks_until, has_recovered);
  }
}

}  // namespace starlane::star_trader
