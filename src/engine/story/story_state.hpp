#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/game.hpp"

namespace starlane {

inline constexpr std::int64_t max_counter = 1'000'000'000;

/// A number that the player keeps by name, such as health or supplies.
struct Counter {
  std::string name;
  std::int64_t value = 0;
};

/// What the player keeps in any game, beside the state of its rules. Undo restores it.
struct StoryState {
  /// One that has the name of the sector's takes its place, and one that has the name of the game's adds to it.
  std::vector<Person> people;
  std::vector<Thread> threads;
  std::vector<Counter> counters;
  /// The names of the sector's own people and threads that the player is done with.
  Words forgotten_people;
  Words closed_threads;
};

/// People and threads are written as in a sector file. `region` is null without a map, and an empty story is null.
StoryState read_story(const Node& node, const Region* region);
Node story_node(const StoryState& story, const Region* region);

/// An empty story if the player has kept nothing.
const StoryState& story_in(const Setting& setting);

/// A place that is not on the map has no hex, so its name is kept in `extras`, as `at`.
std::string place_off_the_map(const std::vector<Node>& extras);
void set_place_off_the_map(std::vector<Node>& extras, const std::string& name);

/// Puts a person or a thread at the place.
void put_at(auto& item, const KnownPlace& place) {
  item.at = place.hex;
  set_place_off_the_map(item.extras, place.hex ? "" : place.name);
}

bool is_at(const auto& item, const KnownPlace& place) {
  return place.hex ? item.at == place.hex
                   : !place.name.empty() && folded(place_off_the_map(item.extras)) == folded(place.name);
}

}  // namespace starlane
