#include "games/star_trader/port/market.hpp"

#include <algorithm>

#include "games/star_trader/book/rolling.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/geography/polity_rolls.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

Find roll_find(const World& world, const Port& port, Referee& referee) {
  referee.ruling("a system with Rx X is rolled only once, and has at most one slot of exotic cargo");
  Find find;
  const ExoticRoll row = world.tables.exotic.roll(referee);
  if (row == ExoticRoll::exotic) {
    find.cargo = Cargo::exotic;
    find.price = roll_between(constants().fees.exotic_least, constants().fees.exotic_most, referee);
    find.wanted_by = roll_polity(world, referee);
  } else if (row == ExoticRoll::strategic) {
    std::vector<Cargo> foreign;
    for (const Cargo cargo : every<Cargo>()) {
      if (const auto producer = constants_of(cargo).producer; producer && !port.is_of(*producer))
        foreign.push_back(cargo);
    }
    find.cargo = referee.pick_from(foreign);
  }
  return find;
}

CargoSet roll_availability(const Port& port, Referee& referee) {
  CargoSet stock;
  for (const Cargo cargo : every<Cargo>()) {
    const CargoConstants& listed = constants_of(cargo);
    const int available = availability_at(port, cargo);
    if (available == 0) continue;
    if (listed.producer ? port.is_of(*listed.producer) : referee.roll(6, listed.name) <= available) stock.add(cargo);
  }
  return stock;
}

std::optional<Cargo> strategic_good_of(Faction polity) {
  for (const Cargo cargo : every<Cargo>()) {
    if (constants_of(cargo).producer == parent_polity(polity)) return cargo;
  }
  return std::nullopt;
}

bool would_break_sanctions(const Trader& trader, const Port& port) {
  if (trader.visit && trader.visit->at == port.hex && trader.visit->broke_sanctions) return false;
  return trader.has_effect(Effect::sanctions,
                           [&](const Condition& it) { return it.faction && port.is_of(*it.faction); });
}

}  // namespace

int availability_at(const Port& port, Cargo cargo) {
  return constants_of(cargo).available[port.type == PortType::contested ? PortType::trade_hub : port.type];
}

Cargo pick_common_cargo(Referee& referee) {
  return static_cast<Cargo>(referee.pick(static_cast<std::size_t>(Cargo::graviton_crystals)));
}

CargoSet goods_at(const Trader& trader, const Port& port) {
  CargoSet goods = port.goods.value_or(CargoSet{});
  if (!port.goods || port.resource == Resource::exotic) {
    const PortRecord* record = trader.record_of(port.hex);
    if (record != nullptr && !port.goods) goods = record->stock;
    if (record != nullptr && record->find && record->find->cargo) goods.add(*record->find->cargo);
  }
  if (port.resource == Resource::strategic && port.polity) {
    if (const auto good = strategic_good_of(*port.polity)) goods.add(*good);
  }
  if (trader.has_effect_at(Effect::discovery, port.hex)) goods.add(Cargo::luminaite);
  return goods;
}

void stock_market(Trader& trader, const World& world, const Port& port, Referee& referee) {
  PortRecord& record = trader.ports[port.hex];
  if (!port.goods) record.stock = roll_availability(port, referee);
  if (port.resource == Resource::exotic && !record.find) record.find = roll_find(world, port, referee);
}

void announce_market(const Trader& trader, const Port& port, Referee& referee) {
  if (!referee.listening()) return;
  Words goods;
  for (const Cargo cargo : goods_at(trader, port).list()) {
    const std::string_view withheld = withheld_because(trader, port, cargo);
    const auto stock = stock_left(trader, port, cargo);
    const std::string amount = stock ? formatted(" ({} left)", *stock) : "";
    goods.push_back(withheld.empty() ? formatted("{} at {}{}", name_of(cargo), cost_of(trader, port, cargo, 1), amount)
                                     : formatted("{} (but {})", name_of(cargo), withheld));
  }
  referee.tell("market", "{}.", goods.empty() ? "No cargo is for sale" : "For sale: " + listed(goods));
}

std::string_view withheld_because(const Trader& trader, const Port& port, Cargo cargo) {
  if (is_banned_at(trader, cargo, port)) return "it is banned here";
  if (cargo == Cargo::hyperion_gas && trader.has_effect(Effect::hyperion_shortage)) return "shipments have stopped";
  const auto producer = constants_of(cargo).producer;
  if (!producer || !trader.polities.has(*producer) ||
      (cargo == Cargo::luminaite && trader.has_effect_at(Effect::discovery, port.hex)))
    return {};
  const int standing = port.is_of(*producer) ? access_standing_at(trader, port) : access_standing(trader, *producer);
  return standing >= level::accepted ? "" : "it needs standing +1 with its producer";
}

int base_percent(const Trader& trader, const Port& port, Cargo cargo) {
  const bool scarce = cargo == Cargo::graviton_crystals && !port.is_of(Faction::aquilaria) &&
                      trader.has_effect(Effect::graviton_controls);
  return scarce ? constants().percent.graviton_controls : 100;
}

Credits cost_of(const Trader& trader, const Port& port, Cargo cargo, int slots) {
  const PortRecord* record = cargo == Cargo::exotic ? trader.record_of(port.hex) : nullptr;
  const Credits base = record != nullptr && record->find ? record->find->price : constants_of(cargo).base;
  return (base * slots)
      .scaled(base_percent(trader, port, cargo) * level_at(standing_at(trader, port)).prices, 100 * 100);
}

int most_to_buy(const Trader& trader, const World& world, const Port& port, Cargo cargo) {
  int slots = std::min(slots_free(trader, world), cargo == Cargo::exotic ? 1 : trader.ship.stats().hold);
  slots = std::min(slots, stock_left(trader, port, cargo).value_or(slots));
  while (slots > 0 && cost_of(trader, port, cargo, slots) > trader.credits) --slots;
  return slots;
}

std::string sanctions_warning(const Trader& trader, const Port& port) {
  if (!would_break_sanctions(trader, port)) return {};
  return "this port is under GCP sanctions, so a trade costs standing with the GCP's polities";
}

void defy_sanctions(Trader& trader, const Port& port, Referee& referee) {
  if (!would_break_sanctions(trader, port)) return;
  referee.ruling("trade with a censured polity costs standing once a visit");
  trader.visit->broke_sanctions = true;
  for (const Faction polity : trader.polities.roles()) {
    if (constants_of(polity).gcp && !port.is_of(polity))
      lose_standing(trader, polity, 1, "you broke the sanctions", referee);
  }
}

Verdict check(const Trader& trader, const World& world, const Buy& buy) {
  const Port port = port_here(trader, world);
  const std::string& name = name_of(buy.cargo);
  if (!goods_at(trader, port).has(buy.cargo)) return forbidden("Buy Cargo", "this port does not sell {}", name);
  if (const auto why = withheld_because(trader, port, buy.cargo); !why.empty())
    return forbidden("Buy Cargo", "you cannot buy {}: {}", name, why);
  if (buy.slots < 1) return forbidden("Buy Cargo", "cargo is bought by the whole slot");
  if (buy.cargo == Cargo::exotic && buy.slots > 1)
    return forbidden("Cargo by Resource Type", "there is only one slot of it");
  if (const auto stock = stock_left(trader, port, buy.cargo); stock && buy.slots > *stock)
    return forbidden("house rule limited-stock", "the port has {} left",
                     *stock == 0 ? "none" : counted(*stock, "slot"));
  if (const int room = slots_free(trader, world); buy.slots > room)
    return forbidden("Hold", "you have {} free", counted(room, "slot"));
  Verdict verdict = check_spending(trader, cost_of(trader, port, buy.cargo, buy.slots));
  if (verdict.legal() && verdict.warning.empty()) verdict.warning = sanctions_warning(trader, port);
  return verdict;
}

void carry_out(Trader& trader, const World& world, const Buy& buy, Referee& referee) {
  const Port port = port_here(trader, world);
  Lot lot{buy.cargo, buy.slots, cost_of(trader, port, buy.cargo, buy.slots), port.hex};
  if (buy.cargo == Cargo::exotic) {
    const Find find = std::exchange(*trader.ports[port.hex].find, {});
    lot.base = find.price;
    lot.wanted_by = find.wanted_by;
  }
  stow(trader.ship, lot);
  note_purchase(trader, buy.cargo, buy.slots);
  referee.explain("At standing {}, you pay {}% of base", standing_at(trader, port),
                  level_at(standing_at(trader, port)).prices);
  trader.earn(Income::trade, -lot.paid, referee, "bought", "You buy {} {} for {}.", buy.slots, name_of(buy.cargo),
              lot.paid);
  if (buy.cargo == Cargo::exotic) narrate(trader, referee, tell_exotic_purchase, lot);
  defy_sanctions(trader, port, referee);
}

}  // namespace starlane::star_trader
