#include <cstdint>

#include "cli/play/games.hpp"
#include "cli/play/screens.hpp"
#include "engine/save_file.hpp"

// A save that opens must also show itself, and take each move that it offers.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  try {
    const Save save = read_save(decode_text("fuzz", std::string(data, data + size)));
    Play play(game_called(cli::all_games(), save.game), save);
    for (std::size_t turn = 0; turn < 4; ++turn) {
      to_text(cli::prompt_page(play));
      to_text(cli::view_report(play, {"status"}).page);
      const std::vector<Move> moves = play.actions();
      if (moves.empty()) break;
      const Words& words = moves[(size + turn) % moves.size()].words;
      if (play.question()) {
        play.answer(words.back());
      } else {
        play.act(words);
      }
    }
    journal_as_lonelog(read_journal(play.save().journal), "fuzz");
    play.undo();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
