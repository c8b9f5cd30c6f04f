#include "games/opend6/state/state.hpp"

#include "document/fields.hpp"

namespace starlane::opend6 {

Node write_state(const State& state) { return to_node(state); }

State read_state(const Node& node) { return from_node<State>(node); }

}  // namespace starlane::opend6
