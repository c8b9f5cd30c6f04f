#pragma once

#include <string>
#include <vector>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"
#include "games/star_trader/story/memory.hpp"

// Gives the story's people and threads to `people`, `threads`, `look` and the oracle.

namespace starlane::star_trader {

/// Lists the crew, the living who have left it, the clients, and the masters of the ships that still fly.
std::vector<Person> people_in(const StoryMemory& story, const Trader& trader, const World& world);
/// Lists the open missions and the loan.
std::vector<Thread> threads_in(const StoryMemory& story, const Trader& trader, const World& world);

/// Gives a line such as "Frugal, and loyal: paid for nine months and sent on one course."
std::string describe(const Shipmate& mate);
/// Gives a line such as "For Ines Okoro, a notary: carry forty hives of bees to Osk.", and then the reason.
std::string describe(const JobStory& job);

}  // namespace starlane::star_trader
