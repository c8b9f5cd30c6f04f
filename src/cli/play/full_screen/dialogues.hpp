#pragma once

#include "cli/play/completion.hpp"
#include "cli/play/full_screen/screen_state.hpp"

namespace starlane::cli {

/// Thrown when the player leaves, whatever was being asked.
struct PlayerLeft : std::exception {
  /// A line that was begun and never entered.
  std::string unsent;

  explicit PlayerLeft(std::string text = {}) : unsent(std::move(text)) {}
};

/// How a line is to be typed.
struct LineRequest {
  std::string label;
  std::string start = {};
  /// What stands above it.
  Page hint = {};
  Completer completer = {};
  /// What the arrows recall, oldest first. Without any, they move the selection.
  Words history = {};
};

/// Each of these draws the screen and reads keys until the player has replied.
class Dialogues {
 public:
  Dialogues(Display& display, ScreenState& state) : display_(display), state_(state) {}

  Key next_key();
  /// These two return nothing if the player presses Esc.
  std::optional<std::string> read_line(const LineRequest& request);
  std::optional<Words> choose(const Shortcut& shortcut);
  bool confirm(const std::string& warning);
  /// Shows a page until a key does not scroll it. That key is then the next one, unless it only means "back".
  void read_page(const std::string& title, const Page& page, bool starts_at_end = false);

 private:
  Key key_after(const std::function<Frame(ScreenSize)>& frame);

  Display& display_;
  ScreenState& state_;
  std::optional<Key> kept_key_;
};

/// Asks one question of the new-game wizard, as a `Chooser`.
std::optional<std::string> choose_on_screen(Display& display, const std::vector<Spans>& notices,
                                            const std::string& question, const std::vector<Option>& options);

}  // namespace starlane::cli
