#include "engine/replay.hpp"

#include "core/referees.hpp"
#include "engine/called_total.hpp"

namespace starlane {
namespace {

/// Thrown at a question that has no answer yet. It is not a `std::exception`, so the rules cannot catch it by mistake.
struct Unanswered {
  Question question;
};

Question die_question(int sides, std::string_view purpose) {
  Question question =
      number_question(std::string(die_question_key), formatted("Roll the {}.", die_for(sides, purpose)), 1, sides);
  question.options.push_back({"auto", "Roll it for me"});
  return question;
}

Question total_question(const std::string& prompt) {
  return {std::string(total_question_key), prompt, {{"auto", "Roll it for me"}},
          Question::Kind::number,          0,      largest_total};
}

/// Plays back what a call has recorded, and then goes on from the player's faces or the seed.
class ReplayingReferee : public Referee, public TotalTaker {
 public:
  ReplayingReferee(PendingAction& call, Seed seed, DicePosition position)
      : Referee(true),
        call_(call),
        dice_(seed.with("dice"), position.rolled),
        picks_(seed.with("picks"), position.picked) {}

  std::size_t pick(std::size_t count) override { return picks_.below(count); }

  std::optional<CalledTotal> total_or_dice(const std::string& prompt,
                                           const std::function<void()>& throw_dice) override {
    if (has_total_here()) {
      const std::string& given = call_.answers[next_answer_++].answer;
      if (const auto total = parse_called_total(given)) return total;
      if (given != "auto") throw StaleAction();
      rolls_for_player_ = true;
    } else if (!prompt.empty() && call_.by_hand && next_die_ == call_.dice.size() && call_.faces.empty()) {
      throw Unanswered{total_question(prompt)};
    }
    throw_dice();
    rolls_for_player_ = false;
    return std::nullopt;
  }

  Replay finish(std::optional<Question> question) {
    if (next_die_ < call_.dice.size() || next_answer_ < call_.answers.size()) throw StaleAction();
    return {std::move(events_), std::move(question), {dice_.position(), picks_.position()}};
  }

 protected:
  int throw_die(int sides, std::string_view purpose) override {
    // The stream advances for a real die too, so that its position counts every die.
    const int seeded = dice_.die(sides);
    if (next_die_ == call_.dice.size()) call_.dice.push_back({sides, new_face(sides, purpose, seeded)});
    const PendingAction::Die die = call_.dice[next_die_++];
    if (die.sides != sides || die.face < 1 || die.face > sides) throw StaleAction();
    return die.face;
  }

  std::string answer(const Question& question) override {
    if (next_answer_ == call_.answers.size()) throw Unanswered{question};
    const PendingAction::Answer& given = call_.answers[next_answer_++];
    if (given.question != question.key || accepted_answer(question, given.answer) != given.answer) throw StaleAction();
    return given.answer;
  }

  void hear(Event&& event) override { events_.push_back(std::move(event)); }

 private:
  bool has_total_here() const {
    return next_answer_ < call_.answers.size() && call_.answers[next_answer_].question == total_record_key(next_die_);
  }

  int new_face(int sides, std::string_view purpose, int seeded) {
    if (rolls_for_player_) return seeded;
    if (has_total_here()) {
      if (const auto face = parse_integer(call_.answers[next_answer_].answer))
        check_face(static_cast<int>(*face), sides, purpose);
      throw BadInput(formatted("the {} needs its face; a total goes only at the start of an OpenD6 skill roll",
                               die_for(sides, purpose)));
    }
    if (call_.faces.empty()) {
      if (call_.by_hand) throw Unanswered{die_question(sides, purpose)};
      return seeded;
    }
    const int face = call_.faces.front();
    call_.faces.erase(call_.faces.begin());
    if (face == PendingAction::any_face) return seeded;
    check_face(face, sides, purpose);
    return face;
  }

  PendingAction& call_;
  Random dice_;
  Random picks_;
  std::size_t next_die_ = 0;
  std::size_t next_answer_ = 0;
  bool rolls_for_player_ = false;
  std::vector<Event> events_;
};

}  // namespace

Replay replay(PendingAction& call, Seed seed, DicePosition position, const std::function<void(Referee&)>& rule) {
  ReplayingReferee referee(call, seed, position);
  try {
    rule(referee);
  } catch (Unanswered& unanswered) {
    return referee.finish(std::move(unanswered.question));
  }
  return referee.finish(std::nullopt);
}

std::optional<std::string> accepted_answer(const Question& question, std::string_view typed) {
  for (const Option& option : question.options) {
    if (option.key == typed) return option.key;
  }
  if (question.kind == Question::Kind::text)
    return trimmed(typed).empty() ? std::nullopt : std::optional(std::string(typed));
  const auto number = parse_integer(typed);
  if (question.kind == Question::Kind::number && number) {
    return *number >= question.least && *number <= question.most ? std::optional(std::to_string(*number))
                                                                 : std::nullopt;
  }
  std::string wanted = slug(typed);
  if (wanted == "y") wanted = "yes";
  if (wanted == "n") wanted = "no";
  for (const Option& option : question.options) {
    if (!number && !wanted.empty() && (slug(option.key) == wanted || slug(option.label) == wanted)) return option.key;
  }
  return std::nullopt;
}

}  // namespace starlane
