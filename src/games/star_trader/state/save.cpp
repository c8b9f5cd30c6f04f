#include "games/star_trader/state/save.hpp"

#include "document/fields.hpp"

namespace starlane::star_trader {
namespace {

/// The story shares the state's map, but has a reader of its own.
struct SavedState {
  Trader trader;

  void fields(auto& field) {
    trader.fields(field);
    field.known.push_back(story_key);
  }
};

/// If a save names no owners, the ship type's standard modules are assumed to be mortgaged with the ship.
void infer_owners(Trader& trader) {
  std::vector<Module> standard = trader.ship.stats().modules;
  for (Fitting& fitted : trader.ship.modules) {
    if (fitted.owner == Owner::captain) continue;
    const bool came_with_ship = std::erase(standard, fitted.module) > 0;
    if (!fitted.owner) fitted.owner = came_with_ship && trader.loan.is_outstanding() ? Owner::lender : Owner::captain;
  }
  for (Fitting& spare : trader.ship.spares) spare.owner = spare.owner.value_or(Owner::captain);
}

/// A save may not record the capital threshold, but only a captain who reached it can have had a trade route.
bool shows_capital(const Trader& trader) {
  if (trader.plays_with(HouseRule::rich_routes)) return trader.holds_capital();
  return trader.holds_capital() || !trader.routes.empty() ||
         std::ranges::any_of(trader.ports, [](const auto& entry) { return entry.second.route_failed; });
}

}  // namespace

void put_items_on_lines(Node* parent, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    Node* items = parent != nullptr ? parent->find(key) : nullptr;
    if (items == nullptr) continue;
    for (Node& item : items->children()) item.styled(Node::Style::one_line);
  }
}

Node write_state(const Trader& trader) {
  Node node = to_node(trader);
  put_items_on_lines(&node, {"missions", "conditions", "expired", "routes", "ports"});
  put_items_on_lines(node.find("ship"), {"modules", "crew", "hold", "spares"});
  put_items_on_lines(node.find("visit"), {"board"});
  put_items_on_lines(node.find("ambition"), {"stages"});
  put_items_on_lines(node.find("chart"), {"ports"});
  if (Node* trail = node.find("trail")) trail->styled(Node::Style::one_line);
  return node;
}

Node rules_part_of(Node state) {
  state.erase(story_key);
  if (Node* combat = state.find("combat")) combat->find("enemy")->erase("name");
  return state;
}

Trader read_state(const Node& node) {
  Trader trader = from_node<SavedState>(node).trader;
  // The player may have moved the ship with `set location`, which ends the visit.
  if (trader.visit && trader.visit->at != trader.location)
    trader.visit = trader.stripped ? std::optional(Visit{trader.location}) : std::nullopt;
  infer_owners(trader);
  trader.reached_capital = trader.reached_capital || shows_capital(trader);
  return trader;
}

}  // namespace starlane::star_trader
