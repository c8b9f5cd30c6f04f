#include "sector/pathfinding.hpp"

#include <map>
#include <set>

#include "core/random.hpp"
#include "support/catch.hpp"

namespace starlane {
namespace {

/// A few hexes on both sides of a sector's corner, with one-way moves of any cost.
struct ToyMap {
  std::vector<Hex> hexes;
  std::map<Hex, std::vector<PathMove>> moves;
  std::set<Hex> ports;

  PathSearch search(Hex from, Hex to, int fuel, int tank) {
    return {
        from,
        to,
        fuel,
        tank,
        [this](Hex hex, std::vector<PathMove>& out) { out.insert(out.end(), moves[hex].begin(), moves[hex].end()); },
        [this](Hex hex) { return ports.contains(hex); }};
  }
};

ToyMap random_toy_map(Random& random) {
  ToyMap map;
  for (int index = 0; index < 8; ++index) map.hexes.push_back({(index % 4) - 2, (index / 4) - 1});
  for (const Hex hex : map.hexes) {
    if (random.die(3) == 1) map.ports.insert(hex);
    for (int left = random.die(3); left > 0; --left) {
      PathMove move{.to = random.one_of(map.hexes)};
      move.fuel = random.die(3) - 1;
      move.cost.first = random.die(4) - 1;
      move.cost.second = random.die(4) - 1;
      move.cost.third = random.die(4) - 1;
      map.moves[hex].push_back(move);
    }
  }
  return map;
}

/// Tries every walk that never stands in the same hex twice with the same fuel.
std::optional<PathCost> try_every_walk(const PathSearch& search, Hex here, int fuel,
                                       std::set<std::pair<Hex, int>>& been) {
  if (here == search.to) return PathCost{};
  if (search.refuels_at(here)) fuel = search.tank;
  if (!been.insert({here, fuel}).second) return std::nullopt;
  std::vector<PathMove> moves;
  search.moves_from(here, moves);
  std::optional<PathCost> best;
  for (const PathMove& move : moves) {
    if (move.fuel > fuel) continue;
    const auto rest = try_every_walk(search, move.to, fuel - move.fuel, been);
    if (rest && (!best || move.cost + *rest < *best)) best = move.cost + *rest;
  }
  been.erase({here, fuel});
  return best;
}

PathCost cost_of_walking(const PathSearch& search, const std::vector<PathStep>& steps) {
  Hex here = search.from;
  int fuel = search.fuel;
  PathCost total;
  for (const PathStep& step : steps) {
    REQUIRE(step.from == here);
    if (step.refuels) {
      REQUIRE(search.refuels_at(here));
      fuel = search.tank;
    }
    fuel -= step.move.fuel;
    REQUIRE(fuel >= 0);
    REQUIRE(step.fuel_left == fuel);
    total = total + step.move.cost;
    here = step.move.to;
  }
  REQUIRE(here == search.to);
  return total;
}

TEST_CASE("the search agrees with trying every walk") {
  Random random(Seed("toy maps"));
  int found = 0;
  int lost = 0;
  for (int round = 0; round < 3000; ++round) {
    ToyMap map = random_toy_map(random);
    const int tank = random.die(4);
    PathSearch search = map.search(map.hexes.front(), map.hexes.back(), random.die(tank + 1) - 1, tank);
    std::set<std::pair<Hex, int>> been;
    const auto best = try_every_walk(search, search.from, search.fuel, been);
    // The true cost with a full tank is the boldest guess allowed; giving it for only some hexes makes it uneven.
    search.at_least = [&](Hex hex, Hex /*to*/) {
      if (round % 2 == 0 || hex.sits_low()) return PathCost{};
      return try_every_walk(search, hex, tank, been).value_or(PathCost{});
    };

    const auto steps = find_path(search);
    REQUIRE(steps.has_value() == best.has_value());
    if (steps) REQUIRE(cost_of_walking(search, *steps) == *best);
    ++(steps ? found : lost);
  }
  CHECK(found > 500);
  CHECK(lost > 500);
}

TEST_CASE("a way may double back for fuel") {
  const Hex start{0, 0};
  const Hex depot{0, 1};
  const Hex goal{0, 5};
  ToyMap map{.moves = {{start, {{depot, 1, {1}}, {goal, 2, {1}}}}, {depot, {{start, 1, {1}}}}}, .ports = {depot}};

  const auto steps = find_path(map.search(start, goal, 1, 3));
  REQUIRE(steps);
  REQUIRE(steps->size() == 3);
  CHECK(steps->at(1).refuels);
  CHECK_FALSE(find_path(map.search(start, goal, 1, 2)));
}

TEST_CASE("fuel is saved for what comes after a stop on the way") {
  const Hex start{0, 0};
  const Hex stop{0, 1};
  const Hex goal{0, 2};
  ToyMap map{.moves = {{start, {{stop, 2, {1}}, {stop, 1, {5}}, {goal, 1, {1}}}}, {stop, {{goal, 1, {1}}}}}};
  PathSearch search = map.search(start, goal, 2, 2);
  search.by_way_of = {start, stop, stop};
  CHECK(cost_of_walking(search, find_path(search).value()).first == 6);
}

TEST_CASE("the tank is filled as late and as seldom as it can be") {
  ToyMap map;
  for (int row = 0; row < 7; ++row) {
    map.moves[{0, row}] = {{{0, row + 1}, 1, {1}}};
    map.ports.insert({0, row});
  }
  const auto steps = find_path(map.search({0, 0}, {0, 7}, 3, 3));
  std::vector<int> stops;
  for (const PathStep& step : steps.value()) {
    if (step.refuels) stops.push_back(step.from.row);
  }
  CHECK(stops == std::vector{3, 6});
  CHECK(find_path(map.search({0, 2}, {0, 2}, 0, 3)).value().empty());
}

}  // namespace
}  // namespace starlane
