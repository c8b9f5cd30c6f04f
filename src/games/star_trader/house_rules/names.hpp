#pragma once

#include <string_view>
#include <vector>

#include "core/referee.hpp"
#include "games/star_trader/state/enum_set.hpp"

namespace starlane::star_trader {

/// The name of all the rules for a long campaign together.
inline constexpr std::string_view long_haul = "long-haul";

/// Every name that `--house` takes, with what it changes.
std::vector<Option> house_rule_choices();
/// Each word may be a list with commas. `what` names the flag in an error.
HouseRules parse_house_rules(const Words& typed, std::string_view what);
/// The fewest names that give these rules.
Words names_of(HouseRules rules);

}  // namespace starlane::star_trader
