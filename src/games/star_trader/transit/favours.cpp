#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/ship/modules.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/transit/encounters.hpp"

namespace starlane::star_trader {
namespace {

/// The other ship offers to buy all of any one cargo that passes `wanted`.
void hear_offer(Trader& trader, int percent, const auto& wanted, Referee& referee) {
  Question offer{key_of(Choice::offer), "They offer to buy one of your cargoes.", {{"no", "Keep everything"}}};
  trader.parley = {.offer_percent = percent};
  std::vector<Lot> lots;
  for (const Cargo cargo : every<Cargo>()) {
    const int slots = trader.ship.slots_of(cargo);
    if (slots == 0 || !wanted(cargo)) continue;
    const Lot& lot = lots.emplace_back(peek_cargo(trader.ship, cargo, slots, {}));
    offer.options.push_back({std::string(id_of(cargo)), formatted("Sell {} {} for {} (you paid {})", slots,
                                                                  name_of(cargo), lot.base.scaled(percent), lot.paid)});
  }
  const std::size_t choice = referee.ask(offer);
  if (choice == 0) {
    referee.tell("passed", "{}",
                 lots.empty() ? "They would trade, but you carry nothing that they want." : "You part as friends.");
    return;
  }
  const Lot& lot = lots[choice - 1];
  const Credits takings = lot.base.scaled(percent);
  unload(trader.ship, lot.cargo, lot.slots, {});
  trader.earn(Income::trade, takings, referee, "sold", "You sell them {} {} for {}.", lot.slots, name_of(lot.cargo),
              takings);
}

void receive_fuel(Ship& ship, Referee& referee) {
  if (ship.fuel < ship.tank()) {
    ++ship.fuel;
    referee.tell(Voice::good, "fuel_given", "They spare you 1 fuel.");
  } else {
    referee.tell("passed", "They offer fuel, but your tanks are full.");
  }
}

}  // namespace

std::string favour_of(Contact contact) {
  switch (contact) {
    case Contact::pirates: return "It warns you off the next encounter.";
    case Contact::patrol: return "It gives you 1 fuel.";
    case Contact::rival_trader: return "It will buy one cargo at its base price.";
    case Contact::smuggler: return formatted("It will buy contraband at {}% of base.", constants().percent.contraband);
    case Contact::unregistered: return "It gives you a lead to a derelict.";
    case Contact::military: break;
  }
  return "It repairs one module.";
}

void gain_lead(Trader& trader, Referee& referee) {
  ++trader.leads;
  referee.tell(Voice::good, "lead", "You note where a derelict lies, in case you ever need a ship.");
}

void receive_favour(Trader& trader, Contact contact, Referee& referee) {
  referee.ruling("each kind of friendly ship has a favour of its own");
  switch (contact) {
    case Contact::pirates:
      trader.forewarned = true;
      referee.tell(Voice::good, "forewarned", "They tell you how to miss the next ship on your way.");
      break;
    case Contact::patrol: receive_fuel(trader.ship, referee); break;
    case Contact::rival_trader: hear_offer(trader, 100, [](Cargo /*any*/) { return true; }, referee); break;
    case Contact::smuggler:
      hear_offer(
          trader, constants().percent.contraband, [&](Cargo cargo) { return is_banned_anywhere(trader, cargo); },
          referee);
      break;
    case Contact::unregistered: gain_lead(trader, referee); break;
    case Contact::military:
      if (needs_repair(trader.ship)) {
        mend_something(trader, "Their engineer", referee);
      } else {
        referee.tell("passed", "They offer repairs, but you need none.");
      }
      break;
  }
}

}  // namespace starlane::star_trader
