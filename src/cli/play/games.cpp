#include "cli/play/games.hpp"

#include "games/five_parsecs/game.hpp"
#include "games/freeform/game.hpp"
#include "games/opend6/game.hpp"
#include "games/star_trader/game.hpp"

namespace starlane::cli {

const std::vector<Game>& all_games() {
  static const std::vector<Game> games{star_trader::game(), five_parsecs::game(), opend6::game(), freeform::game()};
  return games;
}

}  // namespace starlane::cli
