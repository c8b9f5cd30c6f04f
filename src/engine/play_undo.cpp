#include "document/fields.hpp"
#include "engine/play.hpp"
#include "engine/story/story_state.hpp"

namespace starlane {

Outcome Play::undo() {
  if (save_.undo.empty()) throw Refused("there is nothing to undo");
  is_half_changed_ = true;
  save_.answers = {};
  save_.redo.push(to_node(save_.now));
  return restore(save_.undo.pop(), JournalEntry::Kind::undo, formatted("Undid '{}'.", save_.now.after));
}

Outcome Play::redo() {
  if (save_.redo.empty()) throw Refused("there is nothing to redo");
  is_half_changed_ = true;
  save_.undo.push(to_node(save_.now));
  const Node snapshot = save_.redo.pop();
  return restore(snapshot, JournalEntry::Kind::redo, formatted("Redid '{}'.", snapshot["after"].as_text()));
}

Outcome Play::undo_answer() {
  if (save_.answers.empty()) throw Refused("the last action has no answer to take back");
  is_half_changed_ = true;
  return restore(save_.answers.pop(), JournalEntry::Kind::undo_answer, "Took back the last answer.");
}

void Play::keep_undo_point(std::string command) {
  is_half_changed_ = true;
  save_.undo.push(to_node(save_.now));
  save_.undo.keep_last(undo_depth);
  save_.redo = save_.answers = {};
  save_.now.after = std::move(command);
}

void Play::keep_answer_point() {
  constexpr std::size_t depth = 20;
  is_half_changed_ = true;
  save_.answers.push(to_node(save_.now));
  save_.answers.keep_last(depth);
  save_.redo = {};
}

Outcome Play::restore(const Node& snapshot, JournalEntry::Kind kind, const std::string& text) {
  save_.now = from_node<Snapshot>(snapshot);
  load_story();
  load_campaign();
  if (const auto fault = campaign_->broken_invariant()) {
    throw BadInput(save_.location, "the state to go back to makes no sense: " + *fault);
  }
  // The snapshot was kept on one line, and the game knows how to lay its state out for a reader.
  save_.now.state = campaign_->state();
  if (save_.now.story) save_.now.story = story_node(story_in(*setting_), setting_->region.get());
  Outcome outcome{{{Voice::plain, kind == JournalEntry::Kind::redo ? "redo" : "undo", text, {}}}, {}};
  reopen_or_fall_back(outcome.events);
  write_entry(kind, campaign_->scene(), std::string(id_of(kind)), outcome.events);
  return outcome;
}

}  // namespace starlane
