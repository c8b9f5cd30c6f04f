#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// A player who throws a handful of real dice calls out their total, and not each face.

namespace starlane {

/// The key of the question that asks for a total.
inline constexpr std::string_view total_question_key = "total";
inline constexpr int largest_total = 1'000;

/// Whether the question with this key asks for a face or for a total.
bool asks_for_dice(std::string_view question_key);

struct CalledTotal {
  int total = 0;
  /// Whether the roll's wild die showed 1.
  bool wild_one = false;
};

/// Reads "14", "total 14" or "total=14", any of which may end in "w" or "wild-one". Other text is not a total, and a
/// total that is out of range is bad input.
std::optional<CalledTotal> parse_called_total(std::string_view typed);
/// The same where a face is expected, so that a bare number which the die can show is not a total.
std::optional<CalledTotal> total_in_place_of_a_face(std::string_view typed, int sides);

/// The name under which an unfinished move records the total of the roll that follows this many dice.
std::string total_record_key(std::size_t dice_before);

/// A referee that can take one total in place of the dice of a roll.
class TotalTaker {
 public:
  virtual ~TotalTaker() = default;

  /// Returns the total that the player gives, or else calls `throw_dice`. A player who rolls by hand is asked `prompt`,
  /// or if that is empty is asked for the first face, and may give the total there.
  virtual std::optional<CalledTotal> total_or_dice(const std::string& prompt,
                                                   const std::function<void()>& throw_dice) = 0;
};

}  // namespace starlane
