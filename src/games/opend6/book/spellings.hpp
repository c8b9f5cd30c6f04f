#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "core/unicode.hpp"

namespace starlane::opend6 {

/// A word as an id. Where the rule text spells it in another way than starlane does, this gives starlane's.
inline std::string id_for(std::string_view typed) {
  constexpr auto spellings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"maneuverability", "manoeuvrability"},
                                                                    {"neighboring-region", "neighbouring-region"},
                                                                    {"neighboring", "neighbouring-region"},
                                                                    {"well-traveled", "well-travelled"},
                                                                    {"overshot", "overshoot"},
                                                                    {"0-g", "zero-g"},
                                                                    {"flying-0-g", "zero-g"},
                                                                    {"flight-systems-repair", "repair"}});
  std::string id = slug(typed);
  for (const auto& [theirs, ours] : spellings) {
    if (id == theirs) return std::string(ours);
  }
  return id;
}

}  // namespace starlane::opend6
