#pragma once

#include <optional>

#include "document/report.hpp"
#include "games/star_trader/geography/world.hpp"

namespace starlane::star_trader {

/// The encounters of one leg to or from a system, as many as its Tn calls for; without a system, one.
/// `polity` is whose space it is, in place of the system's own.
Report encounter_sheet(const std::optional<System>& system, std::optional<Faction> polity, const World& world,
                       Referee& referee);

}  // namespace starlane::star_trader
