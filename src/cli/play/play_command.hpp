#pragma once

#include <functional>

#include "cli/oracle/prepared_roll.hpp"
#include "cli/play/new_campaign.hpp"
#include "engine/play_session.hpp"
#include "render/paper/paper.hpp"

namespace starlane::cli {

struct PlayCommand {
  /// Empty for a blank line or a comment.
  Words words;
  RollOptions options;
  TableSearch tables;
  std::optional<render::Paper> paper;
  /// The details of `new`, `roll` or `ask`, if that is the first word.
  std::variant<std::monostate, NewCampaignRequest, RollRequest, AskRequest> details;
  Audience audience = Audience::gm;
  /// The system of `roll --at`.
  std::optional<std::string> at = {};
  /// Whether `journal` was given `--story`.
  bool wants_story = false;
};

/// Reads a line of the prompt or of a script.
using PlayLineParser = std::function<PlayCommand(std::string_view line)>;

/// The prompt shows the situation and asks about warnings by itself, so its replies leave those out. The full screen
/// takes the same replies.
enum class FrontEnd { one_command, script, prompt };

Formats formats_of(const Words& command);

/// Carries the command out, and writes its reply. Returns whether the menu of moves may have changed.
bool run_play_command(PlaySession& session, const PlayCommand& command, FrontEnd front_end, Output& output);

/// `starlane play` on a terminal. It offers a new game if there is no save, then takes commands until the player quits.
void run_prompt(PlaySession& session, const PlayLineParser& parse);

/// The same on a full screen. Returns false, having done nothing, if the terminal cannot show one.
bool run_full_screen(PlaySession& session, const PlayLineParser& parse);

/// `starlane play` with commands piped in. It runs them in order, and stops at the first that fails.
void run_script(PlaySession& session, const PlayLineParser& parse, const OutputRequest& output);

}  // namespace starlane::cli
