#include "cli/play/games.hpp"

#if __has_include("games/five_parsecs/game.hpp")
#include "games/five_parsecs/game.hpp"
#endif
#if __has_include("games/opend6/game.hpp")
#include "games/opend6/game.hpp"
#endif
#if __has_include("games/star_trader/game.hpp")
#include "games/star_trader/game.hpp"
#endif

namespace starlane::cli {

const std::vector<Game>& all_games() {
  static const std::vector<Game> games{
#if __has_include("games/star_trader/game.hpp")
      star_trader::game(),
#endif
#if __has_include("games/five_parsecs/game.hpp")
      five_parsecs::game(),
#endif
#if __has_include("games/opend6/game.hpp")
      opend6::game(),
#endif
  };
  return games;
}

}  // namespace starlane::cli
