#pragma once

#include <functional>
#include <map>
#include <type_traits>
#include <vector>

#include "core/random.hpp"
#include "core/referee.hpp"

namespace starlane {

/// Rolls from a seed, hears nothing and takes every first option. Bots derive from it to answer for themselves.
class SeededReferee : public Referee {
 public:
  explicit SeededReferee(Seed seed, bool listening = false)
      : Referee(listening), dice_(seed.with("dice")), picks_(seed.with("picks")) {}

  std::size_t pick(std::size_t count) override { return picks_.below(count); }

 protected:
  int throw_die(int sides, std::string_view /*purpose*/) override { return dice_.die(sides); }

 private:
  Random dice_;
  Random picks_;
};

/// Dice that the player rolls by hand. Without `faces`, each is asked for as the rules come to it.
struct RealDice {
  std::vector<int> faces;

  bool asks_for_each() const { return faces.empty(); }
};

/// "3,4,6" or "3 4 6".
std::vector<int> parse_faces(std::string_view text);
/// Throws unless a die of `sides` has this face.
void check_face(int face, int sides, std::string_view purpose);

/// Runs `rule` once for every way that its dice can fall, then calls `weigh` with the chance of that way.
/// Questions get their first option and picks give 0. The work is the product of the dice, so keep rules small:
/// past ten million throws it is bad input.
void walk_dice(const std::function<void(Referee&)>& rule, const std::function<void(double chance)>& weigh);

/// The exact chance of each result of a rule.
template <class Rule, class Result = std::invoke_result_t<Rule, Referee&>>
std::map<Result, double> exact_odds(Rule rule) {
  std::map<Result, double> odds;
  Result result{};
  walk_dice([&](Referee& referee) { result = rule(referee); }, [&](double chance) { odds[result] += chance; });
  return odds;
}

}  // namespace starlane
