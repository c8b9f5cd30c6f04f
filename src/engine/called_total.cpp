#include "engine/called_total.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "engine/replay.hpp"

namespace starlane {

bool asks_for_dice(std::string_view question_key) {
  return question_key == die_question_key || question_key == total_question_key;
}

std::optional<CalledTotal> parse_called_total(std::string_view typed) {
  const std::string text = replaced(replaced(lower_case(typed), "=", " "), "wild-one", "w");
  std::string_view rest = trimmed(text);
  if (rest.starts_with(total_question_key)) rest = trimmed(rest.substr(total_question_key.size()));
  const bool wild_one = rest.ends_with('w');
  if (wild_one) rest = trimmed(rest.substr(0, rest.size() - 1));
  const auto total = parse_integer(rest);
  if (!total) return std::nullopt;
  if (*total < 0 || *total > largest_total)
    throw BadInput(formatted("a total must be from 0 to {}, not {}", largest_total, *total));
  return CalledTotal{static_cast<int>(*total), wild_one};
}

std::optional<CalledTotal> total_in_place_of_a_face(std::string_view typed, int sides) {
  const auto face = parse_integer(trimmed(typed));
  if (face && (*face <= sides || *face > largest_total)) return std::nullopt;
  return parse_called_total(typed);
}

std::string total_record_key(std::size_t dice_before) { return formatted("total_after_{}_dice", dice_before); }

}  // namespace starlane
