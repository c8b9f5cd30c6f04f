#include "engine/play.hpp"

#include <stdexcept>

#include "core/referees.hpp"
#include "document/fields.hpp"
#include "document/write.hpp"
#include "engine/called_total.hpp"
#include "engine/ledger.hpp"
#include "engine/overrule.hpp"
#include "engine/replay.hpp"
#include "engine/story/story_change.hpp"
#include "sector/named_entry.hpp"

namespace starlane {
namespace {

constexpr int most_steps_in_an_action = 100'000;
/// Each step of undo holds a copy of the story.
constexpr std::size_t most_story_kilobytes = 256;

Replay replay_on(Campaign& campaign, PendingAction& call, const Save& save) {
  return replay(call, Seed(save.seed), save.now.position, [&](Referee& referee) {
    if (call.move.empty()) {
      campaign.step(referee);
    } else {
      campaign.perform(call.move, referee);
    }
  });
}

void hand_over(const std::optional<RealDice>& dice, PendingAction& call) {
  if (!dice) return;
  call.by_hand = true;
  call.faces.insert(call.faces.end(), dice->faces.begin(), dice->faces.end());
}

/// A number out of range is refused by the rules (exit 1), and an unknown word is bad input (exit 2).
[[noreturn]] void refuse_answer(const Question& question, const std::string& typed) {
  if (question.kind == Question::Kind::number) {
    const std::string why =
        formatted("the answer must be a number from {1} to {2}, not '{0}'", typed, question.least, question.most);
    if (parse_integer(typed)) throw Refused(why);
    throw BadInput(why);
  }
  Words keys;
  for (const Option& option : question.options) keys.push_back(option.key);
  throw BadInput(unknown_word("answer", typed, keys));
}

/// Takes faces, a total or `auto`.
void give_dice(const Question& question, const std::string& typed, PendingAction& call) {
  const bool wants_total = question.key == total_question_key;
  const bool is_auto = lower_case(typed) == "auto";
  const auto total = wants_total ? parse_called_total(typed) : total_in_place_of_a_face(typed, question.most);
  if (total || (wants_total && is_auto)) {
    call.answers.push_back({total_record_key(call.dice.size()), lower_case(typed)});
    return;
  }
  if (wants_total && typed.find_first_not_of("0123456789, ") != std::string::npos)
    throw BadInput(formatted("give a total such as 14, or 14w after a wild 1, or the faces, or auto; not '{}'", typed));
  call.faces = is_auto ? std::vector{PendingAction::any_face} : parse_faces(typed);
  if (call.faces.empty()) refuse_answer(question, typed);
}

std::string label_of(const Question& question, const std::string& key) {
  for (const Option& option : question.options) {
    if (option.key == key) return option.label;
  }
  return key;
}

}  // namespace

std::vector<Move> Play::actions() const {
  std::vector<Move> moves;
  if (question_) {
    const Verb verb{"answer", "", {{"key"}}};
    for (const Option& option : question_->options) {
      const auto number = question_->kind == Question::Kind::number ? parse_integer(option.key) : std::nullopt;
      moves.emplace_back(verb, NamedValues{{"key", number ? Node(*number) : Node(option.key)}}, option.label);
    }
  } else if (!campaign_->over()) {
    moves = campaign_->candidates();
    std::erase_if(moves, [&](const Move& move) { return !campaign_->judge(move.words).legal(); });
  }
  return moves;
}

Verdict Play::judge(const Words& move) const {
  if (question_)
    return Verdict::forbidden(formatted("a question is waiting: {} Answer it, or undo.", question_->prompt));
  if (campaign_->over())
    return Verdict::forbidden("this campaign is over; 'undo' goes back, and 'journal' tells its story");
  return campaign_->judge(move);
}

Forecast Play::forecast(const Words& move) const {
  try {
    return judge(move).legal() ? campaign_->forecast(move) : Forecast{};
  } catch (const Refused&) {
    // A few moves are refused only as they are played, such as waiting past the end of the calendar.
    return {};
  }
}

Outcome Play::act(const Words& move, const std::optional<RealDice>& dice) {
  const Verdict verdict = judge(move);
  if (!verdict.legal()) throw Refused(verdict.refusal);
  Outcome outcome;
  outcome.starts_with_warning = !verdict.warning.empty();
  if (outcome.starts_with_warning) outcome.events.push_back({Voice::warning, "warning", verdict.warning, {}});
  const std::string scene = campaign_->scene();
  keep_undo_point(joined(move));
  PendingAction call{.move = move};
  hand_over(dice, call);
  run(std::move(call), outcome);
  write_entry(JournalEntry::Kind::move, game_.moves_open_scenes ? campaign_->scene() : scene, joined(move),
              outcome.events);
  return outcome;
}

Outcome Play::answer(const std::string& typed, const std::optional<RealDice>& dice) {
  if (!question_) throw Refused("no question is waiting for an answer");
  PendingAction call = *save_.now.pending;
  std::vector<Event> journalled;
  if (asks_for_dice(question_->key)) {
    give_dice(*question_, typed, call);
  } else {
    const auto accepted = accepted_answer(*question_, typed);
    if (!accepted) refuse_answer(*question_, typed);
    call.answers.push_back({question_->key, *accepted});
    journalled.push_back({Voice::plain,
                          std::string(answer_event_kind),
                          formatted("{} → {}", question_->prompt, label_of(*question_, *accepted)),
                          {}});
    if (dice) call.faces.clear();
  }
  hand_over(dice, call);
  keep_answer_point();
  const std::string scene = campaign_->scene();
  Outcome outcome;
  run(std::move(call), outcome);
  journalled.insert(journalled.end(), outcome.events.begin(), outcome.events.end());
  write_entry(JournalEntry::Kind::answer, scene, "answer " + typed, std::move(journalled));
  return outcome;
}

Outcome Play::set(std::string key, std::string value) {
  const std::string command = formatted("set {} {}", key, value);
  const std::string scene = campaign_->scene();
  keep_undo_point(command);
  Outcome outcome;
  if (lower_case(key) == "dice") {
    save_.now.dice = parse_enum<DiceMode>(value, "kind of dice");
    if (save_.now.pending && !asks_for_dice(save_.now.pending->asking)) save_.now.pending->by_hand = false;
    outcome.events.push_back(
        {Voice::plain,
         "set",
         save_.now.dice == DiceMode::ask ? "You roll the dice from now on." : "The program rolls the dice from now on.",
         {}});
  } else {
    const std::string typed = value;
    const Credits purse = campaign_->purse();
    const std::string typed_key = key;
    campaign_->resolve_alias(key, value);
    Node state = campaign_->state();
    const ChangedValue change = overrule(state, key, value);
    const std::vector<Person> people = campaign_->people();
    campaign_ = game_.load(*setting_, state);
    follow_renamed_person(people);
    // Where the game keeps a value in other terms, such as hull as damage, the stored key and value would mislead.
    const bool converted = value != typed;
    const std::string& name = converted || !slug(key).ends_with(slug(typed_key)) ? typed_key : change.path;
    if (const auto fault = campaign_->broken_invariant())
      throw Refused(formatted("{} cannot be {}: {}", name, typed, *fault));
    const std::string was = converted || change.was.empty() ? "" : formatted(" (it was {})", change.was);
    outcome.events.push_back(
        {Voice::plain, "set", formatted("Overruled: {} is now {}{}.", name, typed, was), campaign_->purse() - purse});
    commit(outcome.events);
    if (!reopen_question()) throw Refused("that would change the question that is waiting; answer it first");
    // Listing the moves throws if the game cannot use the new state, which is then not saved.
    static_cast<void>(actions());
  }
  if (!question_) run({}, outcome);
  write_entry(JournalEntry::Kind::set, scene, command, outcome.events);
  return outcome;
}

/// The player's notes on one of the game's people are kept under that person's name.
void Play::follow_renamed_person(const std::vector<Person>& before) {
  const std::vector<Person> after = campaign_->people();
  if (!setting_->story || before.size() != after.size()) return;
  const auto [was, now] = std::ranges::mismatch(before, after, {}, &Person::name, &Person::name);
  if (was == before.end() || std::ranges::count(after, was->name, &Person::name) > 0) return;
  StoryState story = *setting_->story;
  const auto own = find_named_entry(story.people, was->name);
  if (own == story.people.end() || find_named_entry(story.people, now->name) != story.people.end()) return;
  own->name = now->name;
  save_.now.story = story_node(story, setting_->region.get());
  load_story();
}

Outcome Play::change_story(const StoryRequest& request) {
  StoryChange change = story_change(request, *this);
  Node story = story_node(change.story, setting_->region.get());
  const std::size_t bytes = to_yaml_line(story).size();
  if (bytes > most_story_kilobytes * 1024 && bytes > to_yaml_line(save_.now.story.value_or(Node())).size()) {
    throw Refused(formatted("a campaign's people, threads and counters can take up {} KB in all; 'forget' makes room",
                            most_story_kilobytes));
  }
  keep_undo_point(change.entry.command);
  save_.now.story = story.is_null() ? std::nullopt : std::optional(std::move(story));
  load_story();
  Outcome outcome{.events = change.entry.events, .tags = change.entry.tags, .warnings = std::move(change.warnings)};
  record(std::move(change.entry));
  return outcome;
}

void Play::record(JournalEntry entry) {
  entry.scene = campaign_->scene();
  write_entry(std::move(entry));
}

/// Replays a waiting call up to its question, and says whether the rules still ask it.
bool Play::reopen_question() {
  question_.reset();
  if (!save_.now.pending) return true;
  PendingAction call = *save_.now.pending;
  call.by_hand = call.by_hand || asks_for_dice(call.asking);
  try {
    const bool is_possible = call.move.empty() ? campaign_->has_step() : campaign_->judge(call.move).legal();
    if (is_possible) question_ = replay_on(*campaign_, call, save_).question;
  } catch (const StaleAction&) {
    question_.reset();
  } catch (const Error&) {
    question_.reset();
  }
  if (question_ && (question_->key != call.asking || call.dice.size() != save_.now.pending->dice.size()))
    question_.reset();
  drop_half_played();
  return question_.has_value();
}

/// Reloads the committed state. The half-played one is kept for views while its question waits.
void Play::drop_half_played() {
  std::shared_ptr<const Campaign> half_played = std::move(campaign_);
  load_campaign();
  if (question_) campaign_->wait_on({*question_, std::move(half_played)});
}

void Play::reopen_or_fall_back(std::vector<Event>& events) {
  if (!reopen_question()) {
    save_.now.pending.reset();
    has_dropped_question_ = true;
    events.push_back(
        {Voice::warning,
         "fell_back",
         formatted("The rules no longer ask the question that was waiting, so play goes back to before it: {}.",
                   campaign_->scene()),
         {}});
  }
  if (question_ || !campaign_->has_step()) return;
  Outcome outcome;
  run({}, outcome);
  events.insert(events.end(), outcome.events.begin(), outcome.events.end());
}

/// Plays the call's move if it has one, then each step that the rules take by themselves, until they ask something
/// or it is the player's turn.
void Play::run(PendingAction call, Outcome& outcome) {
  // A fresh load forgets the question that has been answered.
  if (campaign_->waiting()) load_campaign();
  question_.reset();
  save_.now.pending.reset();
  for (int steps = 0; !call.move.empty() || campaign_->has_step(); ++steps) {
    if (steps > most_steps_in_an_action) throw std::logic_error("the rules never hand play back");
    // The campaign's dice mode is not stored in the call, so that `set dice` takes effect at once.
    const bool by_hand = std::exchange(call.by_hand, call.by_hand || save_.now.dice == DiceMode::ask);
    Replay played = replay_on(*campaign_, call, save_);
    call.by_hand = by_hand;
    for (std::size_t index = call.told; index < played.events.size(); ++index)
      outcome.events.push_back(played.events[index]);
    if (played.question) {
      call.told = played.events.size();
      call.asking = played.question->key;
      save_.now.pending = std::move(call);
      question_ = std::move(played.question);
      drop_half_played();
      return;
    }
    save_.now.position = played.position;
    commit(played.events);
    call = {.by_hand = by_hand, .faces = call.faces};
  }
  outcome.unused_faces = call.faces;
  check_that_it_reopens();
}

/// A value that was set near its limit can grow past what the game's reader accepts.
void Play::check_that_it_reopens() {
  try {
    load_campaign();
  } catch (const BadInput& fault) {
    throw Refused(formatted("the result would not fit in a save, so nothing was done: {}", fault.what()));
  }
}

void Play::commit(const std::vector<Event>& events) {
  // A state that could not be opened again must never reach the file.
  if (const auto fault = campaign_->broken_invariant()) throw std::logic_error(*fault + "; nothing was saved");
  save_.now.state = campaign_->state();
  for (const Event& event : events) {
    if (event.credits == Credits{}) continue;
    save_.ledger.keep_first(save_.now.ledger_lines++);
    save_.ledger.push(to_node(LedgerLine{campaign_->scene(), event.kind, event.text, event.credits}));
  }
}

void Play::write_entry(JournalEntry::Kind kind, std::string scene, std::string command, std::vector<Event> events) {
  write_entry({.kind = kind, .scene = std::move(scene), .command = std::move(command), .events = std::move(events)});
}

void Play::write_entry(JournalEntry entry) {
  std::erase_if(entry.events, [](const Event& event) { return event.voice == Voice::working; });
  if (entry.kind == JournalEntry::Kind::story || entry.kind == JournalEntry::Kind::visit)
    save_.version = story_save_version;
  entry.session = save_.session;
  save_.journal.push(entry.to_node());
  is_half_changed_ = false;
}

}  // namespace starlane
