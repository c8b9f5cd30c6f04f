#pragma once

#include <deque>
#include <memory>
#include <string>

#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/geography/places.hpp"
#include "support/catch.hpp"
#include "support/script.hpp"

namespace starlane::star_trader {

using test::says;
using test::Script;
using Faces = std::deque<int>;
using Answers = std::deque<std::string>;

/// Avaros: a Core World that sells electronics and luxuries.
inline constexpr Hex home{0, 0};
/// Avaros: an Industrial Port, on a Primary link from Home.
inline constexpr Hex mill{0, 1};
/// Aquilaria: a Trade Hub, on a Main Route from Home and a Secondary link from Mill.
inline constexpr Hex farm{0, 2};
/// A lawless Frontier Station with no route.
inline constexpr Hex rock{0, 3};
/// Avaros: Ac 4.
inline constexpr Hex vault{1, 0};
/// Whatever a test makes of it, on a Secondary link from Home.
inline constexpr Hex spot{1, 1};
/// Elyros: a Trade Hub nine hexes from Home.
inline constexpr Hex far_port{0, 9};

/// The news d6 that changes nothing.
inline constexpr int quiet = 6;

std::shared_ptr<const Region> small_map(const std::string& spot_profile = "00N3L0--1T",
                                        const std::string& spot_polity = {});

/// A Trader with no modules and 1,000 credits, docked at Home on tick 0.
struct Scene {
  explicit Scene(const std::string& spot_profile = "00N3L0--1T", const std::string& spot_polity = {});

  /// Runs a rule on scripted dice and answers, which it must use up.
  template <class Rule>
  Script& with(Faces faces, Answers answers, const Rule& rule) {
    script = std::make_unique<Script>(std::move(faces), std::move(answers));
    script->picks = std::exchange(picks, {});
    rule(*script);
    INFO(script->transcript());
    CHECK(script->used_up());
    return *script;
  }
  /// The same for a rule that takes the usual three.
  Script& run(void (*rule)(Trader&, const World&, Referee&), Faces faces, Answers answers = {});
  /// Does a legal action, and every step after it.
  Script& act(const Action& action, Faces faces = {}, Answers answers = {});

  bool allows(const Action& action) const { return judge(trader, world, action).legal(); }
  std::string refusal(const Action& action) const { return judge(trader, world, action).refusal; }
  std::string warning(const Action& action) const { return judge(trader, world, action).warning; }

  /// Docked there, with an empty board and no dice rolled.
  void put_at(Hex hex);
  void fit(Module module) { ship.modules.push_back({module}); }
  void sign_on(Role role, int die = 8) { ship.crew.push_back({"Ada", role, die, Credits{8}}); }
  void load(Cargo cargo, int slots) { ship.hold.push_back({cargo, slots}); }
  void ban(Cargo cargo, Faction polity) {
    trader.conditions.push_back({.effect = Effect::ban, .faction = polity, .cargo = cargo});
  }
  Port port(Hex hex) const { return *port_at(trader, world, hex); }
  std::int64_t credits() const { return trader.credits.amount(); }
  int& standing(Faction faction) { return trader.standing[faction]; }

  World world;
  Trader trader;
  Ship& ship = trader.ship;
  /// For the next script.
  std::deque<std::size_t> picks;
  std::unique_ptr<Script> script;
};

}  // namespace starlane::star_trader
