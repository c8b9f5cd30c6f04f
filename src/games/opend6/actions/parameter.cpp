#include "games/opend6/actions/parameter.hpp"

#include "games/opend6/decimals.hpp"

namespace starlane::opend6 {

int read_whole_number(std::string_view name, std::string_view typed, int least, int most) {
  const auto number = parse_integer(typed);
  if (number && *number >= least && *number <= most) return static_cast<int>(*number);
  throw BadInput(formatted("'{}' takes a whole number from {} to {}, not '{}'", name, least, most, typed));
}

double read_real_number(std::string_view name, std::string_view typed, double least, double most) {
  const auto number = parse_real(typed);
  if (number && *number >= least && *number <= most) return *number;
  throw BadInput(formatted("'{}' takes a number from {} to {}, not '{}'", name, decimal(least), decimal(most), typed));
}

DieCode read_dice(std::string_view name, std::string_view typed, int least_dice) {
  const DieCode code = parse_die_code(typed);
  if (code.dice >= least_dice && code.dice <= most_dice) return code;
  throw BadInput(formatted("'{}' takes a die code from {}D to {}D, not '{}'", name, least_dice, most_dice, typed));
}

std::size_t read_choice(std::string_view name, std::string_view typed, const Words& choices) {
  const std::string wanted = slug(typed);
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (choices[index] == wanted) return index;
  }
  if (nearest(typed, choices)) throw BadInput(unknown_word(name, typed, choices));
  throw BadInput(formatted("unknown {} '{}'; it can be {}", name, typed, listed(choices, "or")));
}

Parameters all_of(std::initializer_list<Parameters> groups) {
  Parameters all;
  for (const Parameters& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace starlane::opend6
