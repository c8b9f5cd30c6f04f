#include "games/star_trader/views/views.hpp"

#include <algorithm>

namespace starlane::star_trader {
namespace {

/// A view and the words that call it up.
struct NamedView {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  Report (*show)(const Trader&, const World&, const Words&);
};

constexpr auto named_views = std::to_array<NamedView>({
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

std::vector<Verb> view_verbs() {
  std::vector<Verb> verbs;
  for (const NamedView& view : named_views)
    verbs.push_back({Verb::Kind::view, std::string(view.name), std::string(view.operands), std::string(view.summary)});
  return verbs;
}

Report show_view(const Words& words, const Trader& trader, const World& world) {
  const auto* const view = std::ranges::find(named_views, words.at(0), &NamedView::name);
  if (view == named_views.end()) throw BadInput(formatted("unknown view '{}'", words.front()));
  if (view->operands.empty() && words.size() > 1) throw BadInput(formatted("expected `{}` alone", view->name));
  return view->show(trader, world, {words.begin() + 1, words.end()});
}

}  // namespace starlane::star_trader
