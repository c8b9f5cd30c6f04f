#pragma once

#include "engine/game.hpp"

// A campaign's setting is its sector, the people and threads of its rules, and those of its player. These functions
// put them together in a region, which has no sectors if the campaign has no map.

namespace starlane {

/// The whole sector, as play has uncovered it and with the player's people and threads, for commands that read a save.
Region campaign_map(const Setting& setting, const Campaign& campaign);

/// What the crew knows: the players' view of the sector, with the people and threads of the rules and of the player.
/// For `Audience::players`, those two also lose their secrets.
Region crew_map(const Setting& setting, const Campaign& campaign, Audience audience = Audience::gm);

/// The systems of a crew's map, and then the places that it does not have.
std::vector<KnownPlace> known_places(const Region& map, const Campaign& campaign);

}  // namespace starlane
