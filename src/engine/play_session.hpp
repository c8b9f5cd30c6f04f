#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/save_file.hpp"

namespace starlane {

/// One of the game's own moves. Without `dice`, it uses those that the session has queued, or else the campaign's.
struct MoveRequest {
  Words words;
  std::optional<RealDice> dice;
};
struct AnswerRequest {
  std::string answer;
  std::optional<RealDice> dice;
};
struct SetRequest {
  std::string key;
  std::string value;
};
enum class HistoryRequest { undo, redo, undo_answer };
/// Something outside the rules that goes in the journal: a note, a visit, a roll, or a question to the oracle.
struct JournalRequest {
  /// Runs under the lock, so it must not wait. Its seed is a new one for each entry, and the same on every machine.
  std::function<JournalEntry(const std::string& seed)> entry;
};

using PlayRequest = std::variant<MoveRequest, AnswerRequest, SetRequest, HistoryRequest, JournalRequest, StoryRequest>;

/// A request was not carried out, because the player had not seen the latest state of the save.
class SaveChanged : public Refused {
 public:
  SaveChanged() : Refused("another terminal has changed the save, so your command was not run") {}
};

/// A campaign and its save file, for as long as a front end runs. It reads the file again only when something else has
/// changed it, and it has saved each change before it returns. After any error it can go on being used.
class PlaySession {
 public:
  /// `games` must outlive this. `warn` is told of repairs to the save, and of a long wait for its lock.
  PlaySession(std::string path, const std::vector<Game>& games, Warn warn);

  const SaveFile& file() const { return file_; }
  /// The campaign as the file has it now.
  const Play& refresh();
  /// The campaign as it was last read or saved.
  const Play& play() { return play_ ? *play_ : refresh(); }
  bool is_outdated() const { return play_ && file_.version() != version_; }
  bool has_saved() const { return has_saved_; }

  /// Starts a campaign in the file. One that is there already is replaced only if `may_replace`.
  Outcome start(const Game& game, NewCampaign plan, bool may_replace);
  Outcome submit(const PlayRequest& request);

  /// Starts a new session in the journal, and makes a request throw `SaveChanged` if another terminal has written.
  void make_interactive() { is_interactive_ = true; }
  /// Gives the campaign the player's tables, which are saved with its next change.
  void use_tables(std::vector<Table> tables);
  /// The player's dice from `play --dice`, which are used up over several moves.
  std::optional<RealDice>& queued_dice() { return queued_dice_; }

 private:
  void read();
  void write();
  Outcome apply(const PlayRequest& request);

  SaveFile file_;
  const std::vector<Game>& games_;
  Warn warn_;
  std::optional<Play> play_;
  std::string version_;
  std::vector<Table> tables_;
  std::optional<RealDice> queued_dice_;
  int session_when_read_ = 0;
  bool is_interactive_ = false;
  bool has_saved_ = false;
  bool has_just_dropped_question_ = false;
};

}  // namespace starlane
