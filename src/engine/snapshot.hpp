#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "document/node.hpp"

namespace starlane {

/// Who throws the dice.
enum class DiceMode { seeded, ask };
constexpr auto enum_ids(DiceMode /*tag*/) { return ids("seeded", "ask"); }

/// How many values the campaign has taken from each of its two random streams.
struct DicePosition {
  std::int64_t rolled = 0;
  std::int64_t picked = 0;

  void fields(auto& field) {
    field("rolled", rolled);
    field("picked", picked);
  }
};

/// An unfinished call of the rules, with everything needed to replay it up to its question.
struct PendingAction {
  struct Die {
    int sides = 0;
    int face = 0;

    void fields(auto& field) {
      field("sides", sides);
      field("face", face);
    }
  };
  struct Answer {
    std::string question;
    std::string answer;

    void fields(auto& field) {
      field("question", question);
      field("answer", answer);
    }
  };

  /// In `faces`, this stands for a die that the player leaves to the program.
  static constexpr int any_face = -1'000'000'000;

  /// Empty for a step that the rules take by themselves.
  Words move;
  std::vector<Die> dice;
  std::vector<Answer> answers;
  /// The key of the open question.
  std::string asking;
  /// The number of events that the player has already seen.
  std::size_t told = 0;
  /// Whether this action's dice are the player's to throw.
  bool by_hand = false;
  /// Faces that the player has given and the rules have not yet used.
  std::vector<int> faces;

  void fields(auto& field) {
    field.optional("move", move);
    field.optional("dice", dice);
    field.optional("answers", answers);
    field("asking", asking);
    field.optional("told", told);
    field.optional("by_hand", by_hand);
    field.optional("faces", faces);
  }
};

/// All that undo restores.
struct Snapshot {
  /// The action that led here.
  std::string after;
  DiceMode dice = DiceMode::seeded;
  DicePosition position;
  /// Ledger lines past this count have been undone, and wait for a redo.
  std::size_t ledger_lines = 0;
  std::optional<PendingAction> pending;
  /// The game's state, as last committed.
  Node state;
  /// The player's people, threads and counters, as `story_node` writes them.
  std::optional<Node> story;

  void fields(auto& field) {
    field("after", after);
    field("dice", dice);
    field("position", position);
    field("ledger_lines", ledger_lines);
    field("pending", pending);
    field("state", state);
    field("story", story);
  }
};

}  // namespace starlane
