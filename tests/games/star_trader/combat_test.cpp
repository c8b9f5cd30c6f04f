#include "games/star_trader/combat/combat.hpp"
#include "fixture.hpp"
#include "games/star_trader/transit/encounters.hpp"

namespace starlane::star_trader {

namespace {

/// A fight between a ship with one gun and a patrol of no polity: Hull 3, d8, one gun.
struct Skirmish : Scene {
  Skirmish() {
    fit(Module::weapons_array);
    trader.visit.reset();
    trader.combat = Combat{{"Foe", Contact::patrol, {}, 3, 8, 1}};
  }
  Vessel& enemy() { return trader.combat->enemy; }
};

constexpr Fight attack{Intent::attack};
constexpr Fight evade{Intent::evade};
constexpr Fight flee{Intent::flee};

}  // namespace

TEST_CASE("Attack: misses expose, glancing hits are placed by the defender and solid ones by the attacker") {
  Skirmish s;
  CHECK_THAT(s.refusal(Wait{}), says("attack, evade or flee"));
  s.act(attack, {1, 2});
  s.act(attack, {1, 3, 4, 1}, {"hull"});
  CHECK(s.enemy().hull == 2);
  CHECK(s.ship.damage == 1);
  s.act(attack, {5, 6});
  CHECK(s.enemy().guns == 0);
  CHECK_THAT(s.refusal(attack), says("Weapons Array"));
}

TEST_CASE("Attack: a d6 for each array, and the Gunner's die") {
  Skirmish s;
  s.fit(Module::weapons_array);
  s.sign_on(Role::gunner);
  s.fit(Module::ecm_suite);
  CHECK(s.act(attack, {1, 1, 7, 6, 2}).told("enemy_miss"));
  CHECK(s.script->dice == std::vector{6, 6, 8, 6, 6});
  CHECK(s.enemy().guns == 0);
}

TEST_CASE("Attack: firing on a polity's ship costs 1 standing, once") {
  Skirmish s;
  s.enemy().faction = Faction::enthor;
  CHECK_THAT(s.warning(attack), says("standing"));
  s.act(attack, {3, 1});
  s.act(attack, {1, 1, 1});
  CHECK(s.standing(Faction::enthor) == -1);
}

TEST_CASE("Evade") {
  Skirmish s;
  s.fit(Module::comms_array);
  CHECK(s.act(evade, {2}).told("enemy_miss"));
  CHECK(s.act(evade, {6, 5}).told("evaded"));
  s.act(evade, {6, 4}, {"comms-array"});
  CHECK(s.ship.modules[1].damaged);
  s.act(evade, {3, 2});
  CHECK(s.ship.modules[0].damaged);
  s.act(evade, {3, 2});
  CHECK(s.ship.damage == 1);
}

TEST_CASE("Flee: a failure gives a free attack, and ties go to the runner") {
  Skirmish s;
  s.sign_on(Role::pilot);
  CHECK(s.act(flee, {3, 4, 5, 5}).told("enemy_hit"));
  s.act(flee, {1, 5, 5});
  CHECK_FALSE(s.trader.combat);
}

TEST_CASE("Combat: an enemy at 1 Hull runs, and a win yields spoils") {
  Skirmish s;
  s.enemy().hull = 1;
  SECTION("it gets away on a tie") { CHECK(s.act(attack, {4, 4}).told("enemy_fled")); }
  SECTION("it is run down") {
    s.act(attack, {5, 4, 3});
    CHECK(s.enemy().guns == 0);
    s.act(attack, {5, 4, 3, 4});
    CHECK(s.credits() == 1040);
  }
  CHECK_FALSE(s.trader.combat);
}

TEST_CASE("Combat: the shield stops one hit, or two with the Capacitor") {
  Skirmish s;
  s.fit(Module::shield_generator);
  const bool capacitor = GENERATE(false, true);
  if (capacitor) s.fit(Module::luminaite_capacitor);
  CHECK(s.act(evade, {5, 1}).told("shielded"));
  CHECK(s.act(evade, {5, 1}).told("shielded") == capacitor);
  CHECK_FALSE(s.act(evade, {5, 1}).told("shielded"));
}

TEST_CASE("Combat: a hull hit may kill crew, unless it glances and there is a Medical Bay") {
  Skirmish s;
  s.sign_on(Role::broker);
  s.fit(Module::medical_bay);
  CHECK(s.act(evade, {5, 3, 1}, {"hull"}).told("crew_saved"));
  s.ship.modules.clear();
  s.act(evade, {5, 1, 2});
  CHECK(s.ship.crew.size() == 1);
  s.act(evade, {5, 1, 1});
  CHECK(s.ship.crew.empty());
}

TEST_CASE("Destruction: the last hull box leaves you Stripped") {
  Skirmish s;
  s.ship.modules.clear();
  s.ship.damage = 3;
  s.act(evade, {5, 1});
  CHECK(s.trader.stripped);
  CHECK(s.trader.losses.at(0).cause == LossCause::destroyed);
  CHECK(s.credits() == 1000);
}

}  // namespace starlane::star_trader
