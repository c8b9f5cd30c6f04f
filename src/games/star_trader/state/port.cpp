#include "games/star_trader/state/port.hpp"

#include "games/star_trader/book/tables.hpp"

namespace starlane::star_trader {

CargoSet CargoSet::from_node(const Node& node) {
  CargoSet set;
  for (const Node& item : node.items()) set.add(read_listed_cargo(item));
  return set;
}

}  // namespace starlane::star_trader
