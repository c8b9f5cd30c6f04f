#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/referees.hpp"
#include "engine/game.hpp"
#include "engine/journal.hpp"
#include "engine/save.hpp"
#include "engine/story/story_request.hpp"

namespace starlane {

struct Outcome {
  std::vector<Event> events;
  std::vector<int> unused_faces;
  /// Whether the first event is the warning of the move's `Verdict`.
  bool starts_with_warning = false;
  /// What a change to the story did, and what the player should know of it.
  std::vector<StoryTag> tags = {};
  Words warnings = {};
};

/// Everything that a new campaign starts from.
struct NewCampaign {
  std::string seed;
  std::optional<Region> region;
  std::vector<Table> tables;
  Setup setup;
  DiceMode dice = DiceMode::seeded;
  /// The player's dice for any rolls before the first move.
  std::optional<RealDice> first_dice;
};

/// A campaign with its save, in memory: moves, questions, undo and the journal, for any game.
/// If an exception leaves it `is_half_changed`, it must be dropped. The file that it came from is still whole.
class Play {
 public:
  static constexpr std::size_t undo_depth = 60;

  /// `opening` receives what the player is told first.
  Play(Game game, NewCampaign plan, Outcome& opening);
  Play(Game game, Save save);

  const Game& game() const { return game_; }
  const Save& save() const { return save_; }
  const Setting& setting() const { return *setting_; }
  /// The campaign as it was last committed.
  const Campaign& campaign() const { return *campaign_; }
  const std::optional<Question>& question() const { return question_; }
  /// The repairs made on opening, after an edit by hand or to a question that the rules no longer ask.
  const std::vector<Event>& repairs() const { return repairs_; }
  bool has_dropped_question() const { return has_dropped_question_; }
  bool is_half_changed() const { return is_half_changed_; }

  /// The complete commands that are legal now.
  std::vector<Move> actions() const;
  Verdict judge(const Words& move) const;
  /// The cost and odds of any move, listed or typed. Both are empty unless the move is legal.
  Forecast forecast(const Words& move) const;

  Outcome act(const Words& move, const std::optional<RealDice>& dice = {});
  Outcome answer(const std::string& typed, const std::optional<RealDice>& dice = {});
  Outcome set(std::string key, std::string value);
  Outcome change_story(const StoryRequest& request);
  Outcome undo();
  Outcome redo();
  /// Takes back one answer. `undo` takes back the whole action with all its answers.
  Outcome undo_answer();

  /// Journals something outside the rules, such as a note. It gives the entry its session and scene.
  void record(JournalEntry entry);
  /// What is journalled from now on belongs to the session with this number.
  void set_session(int number) { save_.session = number; }
  /// Keeps these tables in the save, in place of any of the same name.
  void adopt_tables(const std::vector<Table>& tables);

 private:
  void load_campaign();
  void load_story();
  void follow_renamed_person(const std::vector<Person>& before);
  void read_tables();
  void reconcile_ledger();
  bool reopen_question();
  void drop_half_played();
  void reopen_or_fall_back(std::vector<Event>& events);
  void keep_undo_point(std::string command);
  void keep_answer_point();
  void run(PendingAction call, Outcome& outcome);
  void check_that_it_reopens();
  void commit(const std::vector<Event>& events);
  void write_entry(JournalEntry::Kind kind, std::string scene, std::string command, std::vector<Event> events);
  void write_entry(JournalEntry entry);
  Outcome restore(const Node& snapshot, JournalEntry::Kind kind, const std::string& text);

  Game game_;
  Save save_;
  // This is on the heap because the campaign refers to it, and a `Play` can be moved.
  std::unique_ptr<Setting> setting_ = std::make_unique<Setting>();
  std::unique_ptr<Campaign> campaign_;
  std::optional<Question> question_;
  std::vector<Event> repairs_;
  bool has_dropped_question_ = false;
  bool is_half_changed_ = false;
};

}  // namespace starlane
