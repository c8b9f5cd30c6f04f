#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/referee.hpp"
#include "oracle/dice.hpp"

namespace starlane {

/// Throws the dice of one roll, and stops a roll that goes on too long.
class DiceCup {
 public:
  DiceCup(Referee& referee, std::string_view purpose) : referee_(referee), purpose_(purpose) {}

  int face_of(const Die& die);
  /// `count` such dice: first all of them, then their rerolls, then their explosions.
  /// A face that was rerolled stays in the list, and is not kept.
  std::vector<ThrownDie> pool_of(std::int64_t count, const Die& die);

 private:
  int throw_one(int sides);
  /// Lists `face` and those that replace it; the last is the one that stands.
  void settle(const Die& die, int face, std::vector<ThrownDie>& pool);
  /// Follows the explosions of the pool's last die.
  void explode(const Die& die, std::vector<ThrownDie>& pool);

  Referee& referee_;
  std::string_view purpose_;
  int throws_ = 0;
};

/// Which of `values` a selection keeps. Of equal values, the earlier counts as the higher.
std::vector<bool> kept_among(const std::vector<std::int64_t>& values, const Selection& selection);

}  // namespace starlane
