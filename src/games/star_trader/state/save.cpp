#include "games/star_trader/state/save.hpp"

#include "document/fields.hpp"

namespace starlane::star_trader {
namespace {

/// A line for each item keeps the undo history small and the file easy to scan.
void put_items_on_lines(Node* parent, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    Node* items = parent != nullptr ? parent->find(key) : nullptr;
    if (items == nullptr) continue;
    for (Node& item : items->children()) item.styled(Node::Style::one_line);
  }
}

}  // namespace

Node write_state(const Trader& trader) {
  Node node = to_node(trader);
  put_items_on_lines(&node, {"missions", "conditions", "routes", "ports"});
  put_items_on_lines(node.find("ship"), {"crew", "hold"});
  put_items_on_lines(node.find("visit"), {"board"});
  put_items_on_lines(node.find("chart"), {"ports"});
  if (Node* trail = node.find("trail")) trail->styled(Node::Style::one_line);
  return node;
}

Trader read_state(const Node& node) {
  auto trader = from_node<Trader>(node);
  // `set location` moves the ship away from the port of its visit.
  if (trader.visit && trader.visit->at != trader.location) {
    trader.visit = trader.stripped ? std::optional(Visit{trader.location}) : std::nullopt;
  }
  return trader;
}

}  // namespace starlane::star_trader
