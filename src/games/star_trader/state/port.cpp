#include "games/star_trader/state/port.hpp"

#include "games/star_trader/book/tables.hpp"

namespace starlane::star_trader {

std::vector<Cargo> CargoSet::list() const {
  std::vector<Cargo> kinds;
  for (const Cargo cargo : every<Cargo>()) {
    if (has(cargo)) kinds.push_back(cargo);
  }
  return kinds;
}

Node CargoSet::to_node() const {
  Node node = Node::list();
  for (const Cargo cargo : list()) node.push(cargo);
  return node;
}

CargoSet CargoSet::from_node(const Node& node) {
  CargoSet set;
  for (const Node& item : node.items()) set.add(read_listed_cargo(item));
  return set;
}

}  // namespace starlane::star_trader
