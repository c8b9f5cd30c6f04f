#pragma once

#include <optional>
#include <string>

#include "core/credits.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

struct ExoticCargo {
  /// A phrase such as "a block of singing ice".
  std::string name;
  std::string description;
};

/// Says what a slot of exotic cargo is. A find and the lot bought from it share a base price and a buyer, and those
/// alone decide it, so nothing is stored.
ExoticCargo exotic_cargo(Credits base, std::optional<Faction> wanted_by);

}  // namespace starlane::star_trader
