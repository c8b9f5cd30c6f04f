#include "games/star_trader/house_rules/constants.hpp"

#include "document/fields.hpp"
#include "document/read.hpp"

namespace starlane::star_trader {

const HouseConstants& house_constants() {
  static const auto all = from_node<HouseConstants>(read_builtin("tables/star-trader/constants/house-rules.yaml"));
  return all;
}

const AmbitionConstants& constants_of(AmbitionKind kind) {
  static const auto all =
      from_node<EnumMap<AmbitionKind, AmbitionConstants>>(read_builtin("tables/star-trader/constants/ambitions.yaml"));
  return all[kind];
}

}  // namespace starlane::star_trader
