#include "generators/detail/record.hpp"

namespace starlane::system_detail {

std::int64_t SystemDetail::population() const {
  std::int64_t total = 0;
  for (const Site& site : sites) total += site.population;
  return total;
}

const Site* SystemDetail::capital() const {
  const Site* largest = nullptr;
  for (const Site& site : sites) {
    if (site.population > (largest ? largest->population : 0)) largest = &site;
  }
  return largest;
}

const Feature* SystemDetail::feature(Field field) const {
  for (const Feature& each : features) {
    if (each.shows == field) return &each;
  }
  return nullptr;
}

const Planet* SystemDetail::planet_of(std::string_view name) const {
  for (const Site& site : sites) {
    if (site.name != name) continue;
    name = site.at;
    break;
  }
  for (const Planet& planet : planets) {
    if (planet.name == name) return &planet;
    for (const Moon& moon : planet.moons) {
      if (moon.name == name) return &planet;
    }
  }
  return nullptr;
}

}  // namespace starlane::system_detail
