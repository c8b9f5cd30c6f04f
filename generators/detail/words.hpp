#pragma once

#include <string>

#include "generators/detail/record.hpp"

// The parts of a detail in plain words, for its page and its drawing.

namespace starlane::system_detail {

/// "red dwarf".
std::string in_words(const Star& star);
/// "Gas giant", "Desert world".
std::string in_words(const Planet& planet);
std::string in_words(Terrain terrain);
/// "Wheel station, mining".
std::string in_words(const Site& site);
/// "Ossa (glacial), 2 big, 5 small, rings".
std::string moons_in_words(const Planet& planet);
/// "orbits Oru", "on a moon of Oru".
std::string whereabouts(const Site& site, const SystemDetail& detail);
/// "4,200", "1.3 million".
std::string people_in_words(std::int64_t people);
/// Its people, or why it has none; empty if that is not known.
std::string occupants(const Site& site);

}  // namespace starlane::system_detail
