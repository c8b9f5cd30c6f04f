#include "cli/command_referee.hpp"

#include "cli/terminal_totals.hpp"

namespace starlane::cli {
namespace {

/// Unwinds a roll whose total was typed in place of its first die.
struct TotalTyped : std::exception {
  explicit TotalTyped(CalledTotal called) : total(called) {}
  CalledTotal total;
};

int ask_for_face(int sides, std::string_view purpose, bool takes_total = false) {
  while (true) {
    const auto typed = ask_terminal(formatted("Roll the {}: ", die_for(sides, purpose)));
    if (!typed)
      throw BadInput("--dice ask needs a terminal, and an answer for each die; or give faces, as in --dice 3,4,6");
    if (const auto total = takes_total ? total_in_place_of_a_face(*typed, sides) : std::nullopt)
      throw TotalTyped(*total);
    const auto face = parse_integer(*typed);
    if (face && *face >= 1 && *face <= sides) return static_cast<int>(*face);
    say(formatted("Type a number from 1 to {}{}.", sides, takes_total ? ", or the whole roll, as in 'total 14'" : ""));
  }
}

/// Removes the warnings from `events`, and returns them without repeats.
Words take_warnings(std::vector<Event>& events) {
  Words warnings;
  for (const Event& event : events) {
    if (event.voice == Voice::warning && !has_word(warnings, event.text)) warnings.push_back(event.text);
  }
  std::erase_if(events, [](const Event& event) { return event.voice == Voice::warning; });
  return warnings;
}

Page steps_page(const std::vector<Event>& steps) {
  Page page;
  for (const Event& step : steps) {
    const bool is_heading = step.voice == Voice::heading;
    page.item({step.text, is_heading ? Tone::strong : Tone::plain}, is_heading ? "" : "  ");
  }
  return page;
}

}  // namespace

CommandReferee::CommandReferee(const DiceOptions& options, bool listening)
    : CommandReferee(options, listening, options.seed ? *options.seed : fresh_seed()) {}

CommandReferee::CommandReferee(const DiceOptions& options, bool listening, std::string seed)
    : SeededReferee(Seed(seed), listening || options.explains),
      seed_(std::move(seed)),
      explains_(options.explains),
      shows_seed_(!options.seed && !options.real_dice),
      real_dice_(options.real_dice) {}

std::vector<Event> CommandReferee::events() const {
  std::vector<Event> chosen = heard_;
  std::erase_if(chosen, [](const Event& event) { return is_explanation(event.voice); });
  return chosen;
}

std::vector<Event> CommandReferee::steps() const {
  std::vector<Event> chosen = heard_;
  std::erase_if(chosen, [](const Event& event) { return !is_explanation(event.voice); });
  return chosen;
}

void CommandReferee::annotate(Report& report, Format format) {
  if (format == Format::bare && heard_.empty()) return;
  std::vector<Event> steps = std::exchange(heard_, {});
  const Words warnings = take_warnings(steps);
  if (!explains_) steps.clear();

  if (format == Format::yaml || format == Format::json) {
    Node texts = Node::list().styled(Node::Style::block);
    for (const Event& step : steps) texts.push(step.text);
    if (!warnings.empty()) report.data.set("warnings", Node::list({warnings.begin(), warnings.end()}));
    if (explains_) report.data.set("explain", std::move(texts));
    report.data.set("seed", seed_);
  } else if (format == Format::text || format == Format::markdown) {
    for (const std::string& warning : warnings) report.page.line({warning, Tone::warning});
    if (explains_) report.page.heading("How it came about").append(steps_page(steps));
    if (std::exchange(shows_seed_, false)) report.page.line({"Seed " + seed_, Tone::faint});
  } else {
    for (const std::string& warning : warnings) warn(warning);
    if (!steps.empty()) say(trimmed(to_text(steps_page(steps))));
  }
}

void CommandReferee::finish() const {
  if (!real_dice_) return;
  warn_of_unused_faces({real_dice_->faces.begin() + static_cast<std::ptrdiff_t>(used_), real_dice_->faces.end()});
}

int CommandReferee::throw_die(int sides, std::string_view purpose) {
  if (!real_dice_) return SeededReferee::throw_die(sides, purpose);
  if (real_dice_->asks_for_each()) return ask_for_face(sides, purpose);
  if (used_ == real_dice_->faces.size()) {
    throw BadInput(formatted("too few faces in --dice: after {}, the {} is still to roll",
                             counted(static_cast<std::int64_t>(used_), "face"), die_for(sides, purpose)));
  }
  const int face = real_dice_->faces[used_++];
  check_face(face, sides, purpose);
  return face;
}

std::optional<CalledTotal> TerminalTotals::total_or_dice(const std::string& /*prompt*/,
                                                         const std::function<void()>& throw_dice) {
  takes_total_ = true;
  try {
    throw_dice();
  } catch (const TotalTyped& typed) {
    return typed.total;
  }
  return std::nullopt;
}

int TerminalTotals::throw_die(int sides, std::string_view purpose) {
  return ask_for_face(sides, purpose, std::exchange(takes_total_, false));
}

/// A total does not show the highest die, so that is asked for. Other questions get their first option.
std::string TerminalTotals::answer(const Question& question) {
  return question.kind == Question::Kind::number ? std::to_string(ask_for_face(question.most, "the highest other die"))
                                                 : Referee::answer(question);
}

void warn_of_unused_faces(const std::vector<int>& faces) {
  if (faces.empty()) return;
  const Words numbers = collect_words(faces, [](int face) { return std::to_string(face); });
  warn(formatted("{} of --dice left over: {}", counted(std::ssize(faces), "face"), joined(numbers, ",")));
}

}  // namespace starlane::cli
