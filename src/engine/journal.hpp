#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/page.hpp"
#include "core/referee.hpp"
#include "document/node.hpp"
#include "engine/line_list.hpp"
#include "engine/story/story_request.hpp"

namespace starlane {

/// The kind of the event that repeats a question with the player's answer.
inline constexpr std::string_view answer_event_kind = "answer";

/// What a `roll` or an `ask` was about, whether it was given in words or in flags.
struct OracleTerms {
  /// The question, the table's title, or the label of the dice.
  std::string subject;
  std::string dice = {};
  /// Such as "very likely" or "25%".
  std::string odds = {};

  void fields(auto& field) {
    field.optional("subject", subject);
    field.optional("dice", dice);
    field.optional("odds", odds);
  }
};

/// What happened to one of the player's people, threads or counters.
struct StoryTag {
  enum class Change { added, changed, filled, closed, removed };

  StoryKind kind = StoryKind::person;
  Change change = Change::added;
  std::string name;
  /// A person's role, a thread's clock or a counter's value.
  std::string detail = {};

  void fields(auto& field) {
    field("kind", kind);
    field("change", change);
    field("name", name);
    field.optional("detail", detail);
  }
};

constexpr auto enum_ids(StoryTag::Change /*tag*/) { return ids("added", "changed", "filled", "closed", "removed"); }

/// One of the player's commands, and its events.
struct JournalEntry {
  /// Notes, visits and oracle rolls are not part of the rules, so undo leaves them.
  enum class Kind { move, answer, note, roll, ask, visit, story, set, undo, redo, undo_answer, notice };

  int session = 1;
  Kind kind = Kind::move;
  std::string scene;
  std::string command;
  std::vector<Event> events;
  std::optional<OracleTerms> terms = {};
  /// A change to the story has one for each event, unless it is hidden.
  std::vector<StoryTag> tags = {};
  /// The people and threads that `keep` would take from a roll, as `story_node` writes them. They may have secrets.
  Node keepable = {};

  bool starts_the_campaign() const { return kind == Kind::move && command == "new"; }
  bool shows_its_command() const {
    return kind == Kind::move || kind == Kind::roll || kind == Kind::ask || kind == Kind::visit;
  }

  Node to_node() const;
  static JournalEntry from_node(const Node& node);
};

constexpr auto enum_ids(JournalEntry::Kind /*tag*/) {
  return ids("move", "answer", "note", "roll", "ask", "visit", "story", "set", "undo", "redo", "undo-answer", "notice");
}

using Journal = std::vector<JournalEntry>;

/// The last `count` entries, or all of them.
Journal read_journal(const LineList& lines, std::size_t count = static_cast<std::size_t>(-1));

/// For each entry, whether it was undone and not redone.
std::vector<bool> undone_entries(const Journal& journal);

/// A few lines on the latest session: how far it went, the money, and what stood out.
Page session_summary(const LineList& lines, const std::string& scene_now);

std::string journal_as_markdown(const Journal& journal, const std::string& title);

}  // namespace starlane
