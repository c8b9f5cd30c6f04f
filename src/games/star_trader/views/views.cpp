#include "games/star_trader/views/views.hpp"

#include <array>

#include "engine/named_view.hpp"

namespace starlane::star_trader {
namespace {

constexpr auto named_views = std::to_array<NamedView<Trader, World>>({
    {"status", "", "Where you are, what you owe, your missions, and the news in force", status_view},
    {"market", "", "What this port sells, and what it offers for your cargo", market_view},
    {"board", "", "The missions posted here, and your own", board_view},
    {"services", "", "The fuel, repairs, crew, modules and ships to be had here", services_view},
    {"ship", "", "The ship, its modules, crew and hold", ship_view},
    {"standing", "", "Your standing with each faction, and your milestones", standing_view},
    {"prices", "[CARGO]", "What you have seen bought and sold, where and when", prices_view},
    {"nearby", "[HEXES]", "A map and a list of the ports around you", nearby_view},
});

}  // namespace

std::vector<Verb> view_verbs() { return verbs_of_views(named_views); }

Report show_view(const Words& words, const Trader& trader, const World& world) {
  return show_named_view(named_views, words, trader, world);
}

}  // namespace starlane::star_trader
