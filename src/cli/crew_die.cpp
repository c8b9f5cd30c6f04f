#include "cli/crew_die.hpp"

#include <array>

#include "games/star_trader/book/terms.hpp"

namespace starlane::cli {
namespace {

constexpr std::array crew_dice{star_trader::skill::common, star_trader::skill::expert, star_trader::skill::best};

Words crew_dice_names() {
  Words names;
  for (const int sides : crew_dice) names.push_back(formatted("d{}", sides));
  return names;
}

}  // namespace

Flag crew_die_flag(std::string name, std::string help) {
  return {std::move(name), "DIE", std::move(help), crew_dice_names()};
}

std::optional<int> crew_die_of(const Arguments& arguments, const std::string& flag) {
  const auto typed = arguments.text(flag);
  if (!typed) return std::nullopt;
  for (const int sides : crew_dice) {
    if (lower_case(*typed) == formatted("d{}", sides) || *typed == std::to_string(sides)) return sides;
  }
  throw BadInput(formatted("--{} takes {}, not '{}'", flag, listed(crew_dice_names(), "or"), *typed));
}

}  // namespace starlane::cli
