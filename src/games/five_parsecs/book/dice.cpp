#include "games/five_parsecs/book/dice.hpp"

#include <algorithm>

#include "generators/names.hpp"
#include "oracle/dice.hpp"
#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {

bool is_dice(std::string_view text) { return find_dice(text).has_value(); }

int roll_written(std::string_view dice, std::string_view purpose, Referee& referee) {
  return static_cast<int>(
      std::clamp<std::int64_t>(roll_total(parse_dice(dice), referee, purpose), -open_end, open_end));
}

std::string some_person(Referee& referee) { return person_name(referee); }
std::string some_ship(Referee& referee) { return ship_name(referee); }
std::string some_world(Referee& referee) { return random_place_name(referee); }

}  // namespace starlane::five_parsecs
