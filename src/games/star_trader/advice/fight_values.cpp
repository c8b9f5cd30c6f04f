#include "games/star_trader/advice/fight_values.hpp"

#include <map>

#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/combat/damage.hpp"

namespace starlane::star_trader::advice {
namespace {

struct FightState {
  int enemy_hull = 0;
  int enemy_guns = 0;
  int guns = 0;
  int shield = 0;
  /// The hits that would destroy the ship, counting those that the shield stops.
  int hits_left = 0;

  auto operator<=>(const FightState&) const = default;
};

FightState after_your_shot(FightState state, Outcome shot) {
  if (shot != Outcome::disaster) --(shot == Outcome::success ? state.enemy_guns : state.enemy_hull);
  return state;
}

FightState after_their_shot(FightState state, Outcome shot) {
  if (shot == Outcome::disaster) return state;
  --state.hits_left;
  if (state.shield > 0) {
    --state.shield;
  } else if (shot == Outcome::success) {
    --state.guns;
  }
  return state;
}

class FightValuer {
 public:
  FightValuer(const AdviceContext& context, const Combat& combat)
      : context_(context), ship_(context.trader.ship), combat_(combat) {}

  FightValues values_at(const FightState& state) {
    if (const auto known = known_.find(state); known != known_.end()) return known->second;
    const Enemy& enemy = enemy_with(state.enemy_guns);
    FightValues values{-(hit_cost_ * enemy.chase.hit / enemy.chase.escape) -
                       (wreck_cost_ * chance_of_wreck(enemy.chase, state.hits_left))};
    if (state.guns > 0) values.attacking = value_of_attacking(state, enemy.shots);
    return known_[state] = values;
  }

 private:
  struct Enemy {
    EnumMap<Outcome, double> shots;
    EscapeOdds chase;
  };

  const Enemy& enemy_with(int guns) {
    const auto [known, is_new] = enemies_.try_emplace(guns);
    if (is_new) {
      const Combat combat{.enemy = {.drive_die = combat_.enemy.drive_die, .guns = guns}};
      known->second = {odds_of_shot(context_.world, enemy_firepower(ship_, combat)),
                       context_.odds.escape(context_.world, ship_, combat)};
    }
    return known->second;
  }

  const EnumMap<Outcome, double>& shots_with(int guns) {
    const auto [known, is_new] = shots_.try_emplace(guns);
    if (is_new) known->second = odds_of_shot(context_.world, {.dice = guns, .crew = ship_.crew_die(Role::gunner)});
    return known->second;
  }

  double value_of_attacking(const FightState& state, const EnumMap<Outcome, double>& their_shots) {
    const EnumMap<Outcome, double>& your_shots = shots_with(state.guns);
    double value = 0;
    // A round in which both sides miss changes nothing, so it is left out and the rest are scaled up.
    double counted_chance = 0;
    for (const Outcome yours : every<Outcome>()) {
      for (const Outcome theirs : every<Outcome>()) {
        const FightState next = after_their_shot(after_your_shot(state, yours), theirs);
        if (next == state) continue;
        const double chance = your_shots[yours] * their_shots[theirs];
        counted_chance += chance;
        value += chance * (value_at(next) - (theirs != Outcome::disaster && state.shield == 0 ? hit_cost_ : 0));
      }
    }
    return counted_chance > 0 ? value / counted_chance : 0;
  }

  double value_at(const FightState& state) {
    if (state.hits_left <= 0) return -wreck_cost_;
    if (intent_of({.hull = state.enemy_hull, .guns = state.enemy_guns}) == Intent::flee)
      return amount_of(combat_.enemy.bounty);
    return values_at(state).best();
  }

  const AdviceContext& context_;
  const Ship& ship_;
  const Combat& combat_;
  double hit_cost_ = amount_of(constants().fees.hull_repair);
  double wreck_cost_ = known_wreck_penalty * (amount_of(ship_.stats().price) + context_.valuation().load);
  std::map<FightState, FightValues> known_;
  std::map<int, Enemy> enemies_;
  std::map<int, EnumMap<Outcome, double>> shots_;
};

}  // namespace

FightValues values_of_fight(const AdviceContext& context, const Combat& combat) {
  const Ship& ship = context.trader.ship;
  return FightValuer(context, combat)
      .values_at({combat.enemy.hull, combat.enemy.guns, ship.online(Module::weapons_array), shield_left(ship, combat),
                  hits_to_destroy(ship, combat)});
}

}  // namespace starlane::star_trader::advice
