#include "games/star_trader/combat/damage.hpp"

#include <algorithm>

#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/ship/modules.hpp"

namespace starlane::star_trader {
namespace {

void take_hull_hit(Trader& trader, bool glancing, Referee& referee) {
  Ship& ship = trader.ship;
  ++ship.damage;
  referee.tell(Voice::bad, "hull_hit", "The hull is holed: {} of {} left.", ship.hull_left(), ship.stats().hull);
  if (ship.hull_left() > 0) risk_casualty(trader, glancing, referee);
}

/// Returns nothing if the player chooses the hull.
std::optional<Module> choose_what_is_hit(const Trader& trader, Referee& referee) {
  const Ship& ship = trader.ship;
  std::vector<Module> online = online_modules(ship);
  std::ranges::stable_partition(online, [](Module module) { return module != Module::weapons_array; });
  Question where{key_of(Choice::damage), "What takes the glancing hit?"};
  for (const Module module : online)
    where.options.push_back(
        {std::string(id_of(module)),
         referee.listening() ? formatted("{}: {}", name_of(module, trader), effect_of(module, trader)) : ""});
  where.options.push_back({"hull", formatted("The hull, which has {} left", ship.hull_left())});
  const std::size_t choice = referee.ask(where);
  return choice < online.size() ? std::optional(online[choice]) : std::nullopt;
}

std::optional<Module> enemy_aim(const Ship& ship, Referee& referee) {
  referee.ruling("an enemy aims at a gun first, and at the hull once no module is online");
  if (ship.has(Module::weapons_array)) return Module::weapons_array;
  const std::vector<Module> online = online_modules(ship);
  return online.empty() ? std::nullopt : std::optional(referee.pick_from(online));
}

}  // namespace

int shield_left(const Ship& ship, const Combat& combat) {
  if (!ship.has(Module::shield_generator)) return 0;
  return std::max(0, (ship.has(Module::luminaite_capacitor) ? 2 : 1) - combat.absorbed);
}

void apply_shot_to_enemy(Combat& combat, Outcome shot, Referee& referee) {
  Vessel& enemy = combat.enemy;
  if (shot == Outcome::disaster) {
    combat.exposed = true;
    referee.tell("miss", "You miss, and are exposed.");
    return;
  }
  const std::string_view hit = shot == Outcome::success ? "solid" : "glancing";
  if (enemy.guns > 0 && (shot == Outcome::success || enemy.hull == 1)) {
    --enemy.guns;
    referee.tell(Voice::good, "hit", "Your {} hit knocks out a gun, leaving {}.", hit, enemy.guns);
  } else {
    --enemy.hull;
    referee.tell(Voice::good, "hit", "Your {} hit takes their hull to {}.", hit, enemy.hull);
  }
}

void apply_shot_to_ship(Trader& trader, Outcome shot, Referee& referee) {
  if (shot == Outcome::disaster) {
    trader.combat->enemy_exposed = true;
    referee.tell("enemy_miss", "They miss, and are exposed.");
  } else {
    take_hit(trader, shot == Outcome::setback, referee);
  }
}

void take_hit(Trader& trader, bool glancing, Referee& referee) {
  Ship& ship = trader.ship;
  if (shield_left(ship, *trader.combat) > 0) {
    ++trader.combat->absorbed;
    referee.tell(Voice::good, "shielded", "Your shield stops their hit.");
    return;
  }
  referee.tell(Voice::bad, "enemy_hit", "They land a {} hit.", glancing ? "glancing" : "solid");
  if (const auto module = glancing ? choose_what_is_hit(trader, referee) : enemy_aim(ship, referee)) {
    damage_module(trader, *module, referee);
  } else {
    take_hull_hit(trader, glancing, referee);
  }
}

}  // namespace starlane::star_trader
