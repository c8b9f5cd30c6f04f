#pragma once

#include <string>
#include <string_view>

#include "core/referee.hpp"
#include "oracle/rulebook.hpp"

// Flavour from the tables in tables/oracle. It all comes from `Referee::pick`: no die is rolled and nothing is told.

namespace starlane {

/// The result of any table, by its full name.
std::string prompt(std::string_view table, Referee& referee, const Rulebook& rulebook = {});

/// "Patient Heron".
inline std::string ship_name(Referee& referee, const Rulebook& rulebook = {}) {
  return prompt("oracle/ship-name", referee, rulebook);
}
/// "Imani Voss".
inline std::string person_name(Referee& referee, const Rulebook& rulebook = {}) {
  return prompt("oracle/person-name", referee, rulebook);
}
}  // namespace starlane
