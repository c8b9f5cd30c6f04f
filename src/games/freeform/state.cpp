#include "games/freeform/state.hpp"

#include <algorithm>

#include "engine/known_systems.hpp"

namespace starlane::freeform {
namespace {

std::string read_name(const Node& node) {
  if (trimmed(node.as_text()).empty()) node.fail("a name cannot be blank");
  return node.as_text();
}

KnownPlace read_place(const Node& node, const Region* region) {
  const std::string name = read_name(node);
  if (region == nullptr) return {name};
  try {
    const System& system = find_system(*region, name);
    return {known_name_of(*region, system), system.hex};
  } catch (const Error& error) {
    node.fail(error.what());
  }
}

}  // namespace

void State::arrive_at(const KnownPlace& place) {
  constexpr std::size_t longest_trail = 200;
  location = place;
  if (!has_visited(place)) visited.push_back(place);
  if (place.hex && (trail.empty() || trail.back() != place.hex)) trail.push_back(*place.hex);
  if (trail.size() > longest_trail) trail.erase(trail.begin());
}

bool State::has_visited(const KnownPlace& place) const {
  return std::ranges::any_of(visited, [&](const KnownPlace& other) { return is_same_place(place, other); });
}

bool is_same_place(const KnownPlace& one, const KnownPlace& other) {
  return one.hex ? one.hex == other.hex : folded(one.name) == folded(other.name);
}

Node write_state(const State& state, const Region* region) {
  Node visited = Node::list().styled(Node::Style::one_line);
  for (const KnownPlace& place : state.visited) visited.push(id_of_place(region, place.hex, place.name));
  Node trail = Node::list().styled(Node::Style::one_line);
  for (const Hex hex : state.trail) trail.push(id_of_place(region, hex, {}));
  return Node::map({{"name", state.name},
                    {"location", id_of_place(region, state.location.hex, state.location.name)},
                    {"scene", state.scene},
                    {"title", state.title},
                    {"twists", state.twists},
                    {"opening", state.is_opening},
                    {"visited", visited},
                    {"trail", trail}});
}

State read_state(const Node& node, const Region* region) {
  constexpr int most_scenes = 1'000'000;
  node.refuse_keys_but({"name", "location", "scene", "title", "twists", "opening", "visited", "trail"});
  State state{.name = read_name(node["name"]),
              .scene = node["scene"].as_int(1, most_scenes),
              .title = text_at(node, "title"),
              .twists = node["twists"].as_int(0, twist_die),
              .is_opening = node["opening"].as_bool()};
  for (const Node& place : node["visited"].items()) state.visited.push_back(read_place(place, region));
  for (const Node& place : node["trail"].items()) {
    if (const auto hex = read_place(place, region).hex) state.trail.push_back(*hex);
  }
  // The player may have changed the location with `set`.
  state.arrive_at(read_place(node["location"], region));
  return state;
}

}  // namespace starlane::freeform
