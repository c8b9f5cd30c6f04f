#include "games/star_trader/house_rules/trouble.hpp"

#include <algorithm>

#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/encounters.hpp"

namespace starlane::star_trader {
namespace {

Encounter hunter_from(Faction polity, const Trader& trader, const World& world, Referee& referee) {
  const bool is_burned = trader.standing[polity] == level::hostile;
  referee.tell(Voice::warning, "hunted", "{} has sent a ship after you, and it has found you.",
               name_of(polity, trader));
  Vessel warship = new_vessel(Contact::military, polity, world, referee);
  warship.drive_die = std::max(warship.drive_die, house_constants().trouble.hunter_drive_die);
  return {is_burned ? Disposition::hostile : Disposition::aggressive, warship};
}

/// Null at notoriety 0.
const NotorietyLevel* level_of(const Trader& trader) {
  const int notoriety = notoriety_of(trader);
  return notoriety > 0 ? &house_constants().trouble.levels[static_cast<std::size_t>(notoriety - 1)] : nullptr;
}

}  // namespace

Credits wealth_aboard(const Trader& trader) {
  Credits wealth = trader.credits;
  for (const Lot& lot : trader.ship.hold) wealth += base_of(lot) * lot.slots;
  return wealth;
}

Credits fortune_of(const Trader& trader) {
  const Credits equity = trader.stripped ? Credits{} : trader.ship.stats().price - trader.loan.debt;
  return wealth_aboard(trader) + std::max(equity, Credits{});
}

int notoriety_of(const Trader& trader) {
  const auto& levels = house_constants().trouble.levels;
  return static_cast<int>(std::ranges::upper_bound(levels, fortune_of(trader), {}, &NotorietyLevel::fortune) -
                          levels.begin());
}

int ambush_chance(const Trader& trader) {
  const NotorietyLevel* reached = level_of(trader);
  return reached != nullptr ? reached->chance : 0;
}

int hunter_chance(const Trader& trader, Faction polity) {
  const TroubleRules& rules = house_constants().trouble;
  if (trader.standing[polity] > level::banned) return 0;
  return trader.standing[polity] == level::hostile ? rules.chance_if_hostile : rules.chance_if_banned;
}

bool may_be_pursued(const Trader& trader) {
  const auto hunts = [&](Faction polity) { return hunter_chance(trader, polity) > 0; };
  return trader.plays_with(HouseRule::rising_trouble) &&
         (ambush_chance(trader) > 0 || std::ranges::any_of(trader.polities.roles(), hunts));
}

void strengthen_pirate(const Trader& trader, Vessel& vessel) {
  if (!trader.plays_with(HouseRule::rising_trouble) || vessel.contact != Contact::pirates) return;
  const NotorietyLevel* pirates = level_of(trader);
  if (pirates == nullptr) return;
  vessel.hull = std::max(vessel.hull, pirates->hull);
  vessel.drive_die = std::max(vessel.drive_die, pirates->drive_die);
  vessel.guns = std::max(vessel.guns, pirates->guns);
  vessel.bounty = pirates->bounty;
}

std::optional<Credits> raised_demand(const Trader& trader, const Vessel& vessel, int roll) {
  const bool can_enforce_it = vessel.contact == Contact::pirates || vessel.contact == Contact::military;
  if (!trader.plays_with(HouseRule::rising_trouble) || !can_enforce_it) return std::nullopt;
  const Credits sum = wealth_aboard(trader).scaled(std::int64_t{roll} * house_constants().trouble.demand);
  return sum > constants().fees.demand * roll ? std::optional(sum) : std::nullopt;
}

void roll_pursuit(Trader& trader, const World& world, Referee& referee) {
  // The lowest faces belong to the pirates, and the next to each hunting polity in turn.
  int roll = referee.roll(100, "pursuers") - ambush_chance(trader);
  Encounter encounter;
  if (roll <= 0) {
    referee.tell(Voice::warning, "ambushed", "Word of your fortune has got about, and somebody is lying in wait.");
    encounter = {Disposition::aggressive, new_vessel(Contact::pirates, {}, world, referee)};
    strengthen_pirate(trader, encounter.vessel);
  } else {
    const auto polities = trader.polities.roles();
    auto hunter = polities.begin();
    for (; hunter != polities.end(); ++hunter) {
      roll -= hunter_chance(trader, *hunter);
      if (roll <= 0) break;
    }
    if (hunter == polities.end()) return;
    encounter = hunter_from(*hunter, trader, world, referee);
  }
  narrate(trader, referee, bring_back_ship, encounter.vessel);
  meet(trader, world, encounter, referee);
}

}  // namespace starlane::star_trader
