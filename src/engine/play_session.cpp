#include "engine/play_session.hpp"

#include "core/input_files.hpp"

namespace starlane {

PlaySession::PlaySession(std::string path, const std::vector<Game>& games, Warn warn)
    : file_(std::move(path)), games_(games), warn_(std::move(warn)) {}

const Play& PlaySession::refresh() {
  note_input_file(file_.path());
  has_just_dropped_question_ = false;
  if (!play_ || is_outdated()) {
    const FolderLock lock(file_.path(), warn_);
    read();
  }
  return *play_;
}

/// The caller holds the lock.
void PlaySession::read() {
  std::string version = file_.version();
  play_.emplace(file_.open(games_));
  version_ = std::move(version);
  session_when_read_ = play_->save().session;
  has_just_dropped_question_ = play_->has_dropped_question();
  if (!play_->repairs().empty()) write();
  for (const Event& event : play_->repairs()) {
    if (!is_explanation(event.voice)) warn_(event.text);
  }
}

/// The caller holds the lock.
void PlaySession::write() {
  try {
    file_.write(*play_);
  } catch (...) {
    play_.reset();
    throw;
  }
  version_ = file_.version();
}

void PlaySession::use_tables(std::vector<Table> tables) {
  tables_ = std::move(tables);
  play();
  try {
    play_->adopt_tables(tables_);
  } catch (...) {
    play_.reset();
    throw;
  }
}

Outcome PlaySession::start(const Game& game, NewCampaign plan, bool may_replace) {
  Outcome opening;
  Play play(game, std::move(plan), opening);
  const FolderLock lock(file_.path(), warn_);
  if (!may_replace) file_.refuse_to_replace();
  play_.emplace(std::move(play));
  write();
  has_saved_ = true;
  if (queued_dice_) queued_dice_->faces.clear();
  return opening;
}

Outcome PlaySession::submit(const PlayRequest& request) {
  const FolderLock lock(file_.path(), warn_);
  const bool was_outdated = is_outdated();
  if (!play_ || was_outdated) {
    read();
    use_tables(std::move(tables_));
  }
  if (was_outdated && is_interactive_ && !std::holds_alternative<JournalRequest>(request)) throw SaveChanged();
  if (has_just_dropped_question_ && std::holds_alternative<AnswerRequest>(request))
    throw Refused("that answer was for a question that the rules no longer ask");
  if (is_interactive_ && !has_saved_) play_->set_session(session_when_read_ + 1);

  Outcome outcome;
  try {
    outcome = apply(request);
  } catch (...) {
    // Most refusals come before any change, and then the file need not be read again.
    if (play_->is_half_changed()) play_.reset();
    throw;
  }
  write();
  has_saved_ = true;
  return outcome;
}

Outcome PlaySession::apply(const PlayRequest& request) {
  Play& play = *play_;
  const auto with_dice = [&](const std::optional<RealDice>& own, const auto& act) {
    Outcome outcome = act(own ? own : queued_dice_);
    if (!own && queued_dice_) queued_dice_->faces = std::exchange(outcome.unused_faces, {});
    return outcome;
  };
  if (const auto* move = std::get_if<MoveRequest>(&request))
    return with_dice(move->dice, [&](const auto& dice) { return play.act(move->words, dice); });
  if (const auto* answer = std::get_if<AnswerRequest>(&request))
    return with_dice(answer->dice, [&](const auto& dice) { return play.answer(answer->answer, dice); });
  if (const auto* set = std::get_if<SetRequest>(&request)) return play.set(set->key, set->value);
  if (const auto* step = std::get_if<HistoryRequest>(&request)) {
    if (*step == HistoryRequest::undo_answer) return play.undo_answer();
    return *step == HistoryRequest::undo ? play.undo() : play.redo();
  }
  if (const auto* story = std::get_if<StoryRequest>(&request)) return play.change_story(*story);
  JournalEntry entry =
      std::get<JournalRequest>(request).entry(formatted("{}/{}", play.save().seed, play.save().journal.size()));
  Outcome outcome{entry.events};
  play.record(std::move(entry));
  return outcome;
}

}  // namespace starlane
