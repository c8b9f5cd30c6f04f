#pragma once

#include "generators/detail/place_names.hpp"
#include "generators/detail/record.hpp"
#include "sector/region.hpp"

namespace starlane::system_detail {

/// The parts of a detail that an imported system's own data states.
struct StatedDetail {
  std::vector<Star> stars;
  /// The planets and belts that have names of their own.
  std::vector<Planet> planets;
  /// These count the other giants and belts, and all the planets and belts together.
  std::optional<int> giants;
  std::optional<int> belts;
  std::optional<int> worlds;
  /// Whether the first planet is really the moon of a giant.
  bool is_a_moon = false;
  /// The stations that have names of their own.
  std::vector<Site> stations;
  /// The people of each planet, by its name. It is absent if the data does not say who lives in the system.
  std::optional<std::vector<std::pair<std::string, std::int64_t>>> people;
  std::optional<Technology> technology;
};

/// The system must have imported data.
StatedDetail stated_detail(const System& system, Seed seed, PlaceNames& names);

}  // namespace starlane::system_detail
