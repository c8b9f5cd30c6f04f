#include "games/five_parsecs/state/state.hpp"

#include "document/fields.hpp"

namespace starlane::five_parsecs {

Node Crew::to_node() const {
  Node node = Node::map();
  for (const Member& member : *this) node.add(member.id, starlane::to_node(member));
  return node;
}

Crew Crew::from_node(const Node& node) {
  Crew crew;
  for (const Node& entry : node.entries()) {
    crew.push_back(starlane::from_node<Member>(entry));
    crew.back().id = entry.key();
  }
  return crew;
}

Node write_state(const State& state) { return to_node(state); }

State read_state(const Node& node) { return from_node<State>(node); }

}  // namespace starlane::five_parsecs
