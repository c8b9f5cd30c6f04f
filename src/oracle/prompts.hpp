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
/// A name, a trade, a manner and a want, as sentences.
inline std::string person(Referee& referee, const Rulebook& rulebook = {}) {
  return prompt("oracle/person", referee, rulebook);
}
/// A sentence.
inline std::string rumour(Referee& referee, const Rulebook& rulebook = {}) {
  return prompt("oracle/rumour", referee, rulebook);
}
/// A sentence.
inline std::string port_detail(Referee& referee, const Rulebook& rulebook = {}) {
  return prompt("oracle/port-detail", referee, rulebook);
}

}  // namespace starlane
