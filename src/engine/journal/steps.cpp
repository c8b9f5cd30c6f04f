#include "engine/journal/steps.hpp"

#include <algorithm>

#include "oracle/question.hpp"

namespace starlane {
namespace {

/// Takes a likelihood or a risk from the start of a question's words.
std::string take_odds(Words& words) {
  if (words.size() > 1 && words.front() == "risk" && find_enum<RiskLevel>(words[1])) {
    std::string odds = words[1] + " risk";
    words.erase(words.begin(), words.begin() + 2);
    return odds;
  }
  for (auto count = std::min<std::ptrdiff_t>(2, std::ssize(words)); count > 0; --count) {
    const std::string phrase = joined({words.begin(), words.begin() + count});
    if (phrase != lower_case(phrase) || phrase.ends_with('?') || !find_enum<Likelihood>(phrase)) continue;
    words.erase(words.begin(), words.begin() + count);
    return replaced(phrase, "-", " ");
  }
  return {};
}

}  // namespace

std::string title_from_name(std::string_view name) {
  return capitalised(replaced(name.substr(name.find_last_of("/#") + 1), "-", " "));
}

DieStep die_step(const Event& event) {
  constexpr std::string_view before_purpose = " for ";
  const std::string& text = event.text;
  const std::string die = text.substr(0, text.rfind(": "));
  const std::size_t purpose = die.find(before_purpose);
  return {die.substr(0, purpose), purpose == std::string::npos ? "" : die.substr(purpose + before_purpose.size()),
          text.substr(text.rfind(' ') + 1)};
}

TableStep table_step(const Event& event) {
  constexpr std::string_view arrow = " -> ";
  const std::size_t end = event.text.find(arrow);
  const std::string roll = event.text.substr(0, end);
  const std::size_t space = roll.rfind(' ');
  const bool is_whole = end != std::string::npos && event.text.find("{{") == std::string::npos;
  return {title_from_name(roll.substr(0, space)), roll.substr(space + 1),
          is_whole ? event.text.substr(end + arrow.size()) : ""};
}

std::vector<OracleResult> oracle_results(const JournalEntry& entry) {
  std::vector<OracleResult> results;
  OracleResult next;
  for (const Event& event : entry.events) {
    if (event.voice == Voice::die && next.tables.empty()) next.dice.push_back(die_step(event));
    if (event.voice == Voice::table) next.tables.push_back(table_step(event));
    if (is_explanation(event.voice)) continue;
    next.text = event.text;
    results.push_back(std::exchange(next, {}));
  }
  return results;
}

OracleTerms oracle_terms_of(const JournalEntry& entry) {
  if (entry.terms) return *entry.terms;
  Words words = words_of(entry.command);
  if (!words.empty()) words.erase(words.begin());
  if (entry.kind == JournalEntry::Kind::ask) {
    std::string odds = take_odds(words);
    return {.subject = joined(words), .odds = std::move(odds)};
  }
  if (const auto row = std::ranges::find(entry.events, Voice::table, &Event::voice); row != entry.events.end()) {
    // A table's first die is thrown for its title.
    const std::string title = row == entry.events.begin() ? "" : die_step(entry.events.front()).purpose;
    return {.subject = title.empty() || title.find('/') != std::string::npos ? table_step(*row).title : title};
  }
  const auto label = std::ranges::find(words, "#");
  return {.subject = label == words.end() ? "" : joined({label + 1, words.end()}),
          .dice = joined({words.begin(), std::find(words.begin(), label, "vs")}, "")};
}

std::string spoken_answer(const std::string& answer) {
  return capitalised(answer) + (answer.ends_with(", and") || answer.ends_with(", but") ? "..." : "");
}

}  // namespace starlane
