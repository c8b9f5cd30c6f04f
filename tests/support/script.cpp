#include "support/script.hpp"

#include <algorithm>
#include <stdexcept>

namespace starlane::test {
namespace {

template <class T>
T take_front(std::deque<T>& queue) {
  T first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

std::size_t Script::pick(std::size_t count) {
  const std::size_t picked = picks.empty() ? 0 : take_front(picks);
  if (picked >= count) throw std::runtime_error(formatted("pick {} of only {}", picked, count));
  return picked;
}

bool Script::told(std::string_view kind) const {
  return std::any_of(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; });
}

std::string Script::transcript() const {
  std::string text;
  for (const Event& event : events) text += event.text + '\n';
  return text;
}

int Script::throw_die(int sides, std::string_view purpose) {
  if (faces.empty() || faces.front() < 1 || faces.front() > sides) {
    throw std::runtime_error(formatted("no face that fits the {}, after:\n{}", die_for(sides, purpose), transcript()));
  }
  dice.push_back(sides);
  return take_front(faces);
}

std::string Script::answer(const Question& question) {
  if (answers.empty()) {
    throw std::runtime_error(
        formatted("no answer to {} ({}), after:\n{}", question.key, question.prompt, transcript()));
  }
  questions.push_back(question);
  std::string given = take_front(answers);
  const auto number = parse_integer(given);
  if (question.kind == Question::Kind::number && (!number || *number < question.least || *number > question.most)) {
    throw std::runtime_error(formatted("{} is out of range for {}", given, question.key));
  }
  return given;
}

}  // namespace starlane::test
