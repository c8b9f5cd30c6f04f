#pragma once

#include <string>

#include "games/star_trader/advice/turn.hpp"

namespace starlane::star_trader::advice {

/// The key of an option, and why. The reason is empty unless the turn wants one.
struct Answer {
  std::string key;
  std::string reason;
};

/// For a question of the rules. The turn's state is the half-played one behind it.
Answer choose_answer(const Turn& turn, const Question& question);

}  // namespace starlane::star_trader::advice
