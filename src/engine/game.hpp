#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/referee.hpp"
#include "document/report.hpp"
#include "engine/move.hpp"
#include "oracle/rulebook.hpp"
#include "sector/marks.hpp"
#include "sector/region.hpp"

namespace starlane {

struct Dashboard;
struct StoryState;

/// What the rules read and never change. It outlives the campaign, and bots share one.
struct Setting {
  /// Null for play without a sector.
  std::shared_ptr<const Region> region;
  Rulebook rulebook;
  std::string seed;
  /// The player's own people, threads and counters. Null if there are none, and for bots.
  std::shared_ptr<const StoryState> story = {};
};

/// A system of the map, or a place that has only a name.
struct KnownPlace {
  std::string name;
  std::optional<Hex> hex = {};
};

/// What an event is to the story that `journal --story` tells.
enum class StoryRole {
  /// It is left out.
  routine,
  scene,
  /// It is set apart.
  turning_point,
  /// A turning point that was rolled for the player to interpret, so `keep` can make a thread of it.
  prompt,
  /// A scene that tells in full what the summaries of its move report.
  narration,
  /// A bare report, which counts as a scene only if its move has no narration, as in an older journal.
  summary
};

/// Whether a move may be made now.
struct Verdict {
  /// The rule that forbids it; empty if it is legal.
  std::string refusal;
  /// What the player should know first. The prompt asks before going on; a script is only told.
  std::string warning;

  static Verdict forbidden(std::string why) { return {std::move(why), {}}; }
  static Verdict risky(std::string why) { return {{}, std::move(why)}; }
  bool legal() const { return refusal.empty(); }
};

class Campaign;

/// A question that waits for its answer, and the campaign as it stood at that moment, which is only to be read.
struct Waiting {
  Question question;
  std::shared_ptr<const Campaign> half_played;
};

/// One game in progress. The engine brings saving, undo, real dice, questions, the oracle, the journal, and the
/// player's people, threads and counters.
///
/// A question with no answer yet unwinds `perform` or `step` by an exception. The engine then drops this object, and
/// later replays that one call on a fresh load with the dice and answers so far. So both must be deterministic, keep
/// nothing outside `state`, and never catch everything.
class Campaign {
 public:
  virtual ~Campaign() = default;

  /// Everything that changes, as `Game::load` reads it. `set` edits this by path, so name the keys for players.
  virtual Node state() const = 0;

  /// The moves that might be legal now, likeliest first. The engine keeps the legal ones.
  virtual std::vector<Move> candidates() const = 0;
  /// Says whether a move is legal. The first word is one of the game's verbs; words that do not parse are `BadInput`.
  virtual Verdict judge(const Words& move) const = 0;
  /// The cost and odds of a legal move. It may be slow, so the menu does not ask for it.
  virtual Forecast forecast(const Words& /*move*/) const { return {}; }
  /// Makes a legal move.
  virtual void perform(const Words& move, Referee& referee) = 0;

  /// Whether the rules have more to do before the player moves again: a combat round, an arrival, the next leg.
  /// The engine commits after `perform` and after each `step`, and undoes them together.
  virtual bool has_step() const { return false; }
  virtual void step(Referee& /*referee*/) {}

  /// Answers one of the game's views, `status` among them. The engine adds `game` and `over` to that one.
  virtual Report view(const Words& words) const = 0;
  /// The few lines above the prompt's menu: where you are and what is due.
  virtual Page situation() const = 0;
  /// A few words on when and where, "Tick 12, Veyra". When it changes, the journal starts a new scene.
  virtual std::string scene() const = 0;

  virtual bool over() const = 0;
  /// The player's credits. The ledger must add up to this.
  virtual Credits purse() const = 0;
  /// What is wrong with the state, if anything. Checked on loading, after `set`, and at each step of random play.
  virtual std::optional<std::string> broken_invariant() const = 0;

  /// Turns a player's `set KEY VALUE` into a path in `state` and a value as stored, where they differ.
  virtual void resolve_alias(std::string& /*key*/, std::string& /*value*/) const {}
  virtual MapMarks marks() const { return {}; }
  /// The game's own full screen, given the legal moves. Without one, `dashboard_of` makes it from the rest.
  virtual std::unique_ptr<Dashboard> dashboard(const std::vector<Move>& legal) const;

  // The rest serve `look`, `people`, `threads`, the oracle and the journal. No move calls them.

  /// The player's own character, if the game names one.
  virtual std::string character() const { return {}; }
  /// Where the player is, or last was if on the way somewhere. The name is empty if that is nowhere.
  virtual KnownPlace here() const { return {}; }
  /// The places that the player knows and the map does not have.
  virtual std::vector<KnownPlace> places_off_the_map() const { return {}; }
  /// What `look` adds about a place, after what the map says of it. Its data goes under the key `game`.
  virtual Report describe_place(const KnownPlace& /*place*/) const { return {}; }
  /// The people and threads that the rules keep, such as the crew and the open missions. Names must differ.
  virtual std::vector<Person> people() const { return {}; }
  virtual std::vector<Thread> threads() const { return {}; }
  /// Raises the `knowledge` of the systems that play has uncovered, in a copy of the map.
  virtual void uncover(Region& /*map*/) const {}

  /// The question that is waiting, for a view that gives advice on it. It is not part of the state.
  const std::optional<Waiting>& waiting() const { return waiting_; }
  void wait_on(Waiting waiting) { waiting_ = std::move(waiting); }

 private:
  std::optional<Waiting> waiting_;
};

/// The values given for a game's flags, by name.
using Setup = std::map<std::string, Words, std::less<>>;

/// A flag of `play new` that belongs to a game.
struct SetupFlag {
  /// Without dashes: "ship".
  std::string name;
  /// "SHIP".
  std::string value;
  std::string help;
  /// The values allowed, each with a line that helps to choose; empty if any will do.
  std::vector<Option> choices;
  bool repeats = false;
  /// Whether the new-game wizard asks for it.
  bool asked = false;
  /// What the wizard asks and offers, where `help` and `choices` would not do. The first offer leaves the flag out.
  std::string question = {};
  std::vector<Option> offers = {};
  /// Whether the answers so far give the wizard a reason to ask.
  bool (*applies)(const Setup&) = [](const Setup& /*given*/) { return true; };
};

/// A rule set that `play` can referee.
struct Game {
  /// As `--game` takes it, and the prefix of its tables' names.
  std::string id;
  std::string title;
  /// Whether `play new` generates a sector when it is given neither `-s` nor `--no-sector`.
  bool wants_sector = false;
  std::vector<SetupFlag> flags;
  /// This is a function, so that a command does not pay to build the verbs of the other games.
  const std::vector<Verb>& (*verbs)() = nullptr;

  /// Changes the save's own copy of the map before play, if the game must, and tells why. Optional.
  std::function<void(Region&, Referee&)> prepare_region;
  /// Sets up a campaign and records its opening credits. It must not ask a question or roll a die; a `step` can.
  std::function<std::unique_ptr<Campaign>(const Setting&, const Setup&, Referee&)> start;
  std::function<std::unique_ptr<Campaign>(const Setting&, const Node& state)> load;
  /// Empty copies of the tables that the game would use if the player filled them in from the rule book.
  std::function<std::vector<Table>()> wanted_tables = [] { return std::vector<Table>{}; };
  /// Sorts the game's own events when the journal is read, so it must also know those of earlier releases.
  StoryRole (*story_role)(const Event&) = [](const Event& event) {
    return event.voice == Voice::good || event.voice == Voice::bad ? StoryRole::scene : StoryRole::routine;
  };
  /// Whether its moves and views use only the players' map, so that a stranger may play on one with secrets.
  bool keeps_secrets = false;
  /// A game without rules leaves its ports to `visit`, and keeps a copy of every table that it is started with.
  bool has_rules = true;
  /// Whether the journal files a move under the scene that it leads to, and not the one that it ends.
  bool moves_open_scenes = false;
  /// Whether the story does so though the journal does not, because the move that ends a scene tells of an arrival.
  bool arrivals_open_story_scenes = false;
  /// The move that goes to a system, given its id.
  std::string travel_verb = "travel";
};

}  // namespace starlane
