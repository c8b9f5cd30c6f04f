#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/referee.hpp"

namespace starlane::test {

/// A referee whose dice, answers and picks are written beforehand. A die or answer that is missing or does not fit
/// throws; picks that run out give 0.
class Script : public Referee {
 public:
  explicit Script(std::deque<int> scripted_faces = {}, std::deque<std::string> scripted_answers = {})
      : Referee(true), faces(std::move(scripted_faces)), answers(std::move(scripted_answers)) {}

  std::size_t pick(std::size_t count) override;

  bool used_up() const { return faces.empty() && answers.empty(); }
  bool told(std::string_view kind) const;
  /// The text of every event, a line each.
  std::string transcript() const;

  std::deque<int> faces;
  std::deque<std::string> answers;
  std::deque<std::size_t> picks;
  std::vector<Event> events;
  std::vector<Question> questions;
  /// The sides of each die rolled.
  std::vector<int> dice;

 protected:
  int throw_die(int sides, std::string_view purpose) override;
  std::string answer(const Question& question) override;
  void hear(Event&& event) override { events.push_back(std::move(event)); }
};

}  // namespace starlane::test
