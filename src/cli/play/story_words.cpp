#include "cli/play/story_words.hpp"

#include <algorithm>

#include "engine/story/campaign_map.hpp"
#include "engine/story/story_state.hpp"
#include "sector/named_entry.hpp"

namespace starlane::cli {
namespace {

bool starts_with_a_sign(std::string_view word) { return word.starts_with('+') || word.starts_with('-'); }

/// A name and a value may be several words without quotes, so each runs up to the next word that has an = in it.
EntryEdit entry_edit_of(StoryKind kind, Words words) {
  const auto has_a_key = [](const std::string& word) { return word.find('=') != std::string::npos; };
  const bool ticks_the_clock = kind == StoryKind::thread && words.size() > 1 &&
                               std::ranges::none_of(words, has_a_key) && starts_with_a_sign(words.back()) &&
                               parse_integer(words.back());
  if (ticks_the_clock) words.back() = formatted("clock{}={}", words.back().front(), words.back().substr(1));
  auto start = std::ranges::find_if(words, has_a_key);
  EntryEdit edit{kind, std::string(trimmed(joined({words.begin(), start}))), {}};
  if (edit.name.empty()) {
    throw BadInput(formatted(
        "give the {}'s name, and then any KEY=VALUE; to put = in a name, add it under another name and then use name=",
        id_of(kind)));
  }
  while (start != words.end()) {
    const auto end = std::find_if(start + 1, words.end(), has_a_key);
    edit.assignments.push_back(parse_assignment(joined({start, end})));
    start = end;
  }
  return edit;
}

/// Takes the amount off the end of the words, if they have one.
std::optional<CounterEdit> counter_edit_of(const Words& words) {
  if (words.empty()) throw BadInput("counter needs a NAME, and then +N, -N or N; 'status' shows the counters");
  const std::string digits = replaced(words.back(), ",", "");
  const bool is_meant_as_a_number =
      starts_with_a_sign(digits) || digits.find_first_not_of("0123456789.") == std::string::npos;
  if (words.back().find('=') != std::string::npos || (words.size() == 1 && is_meant_as_a_number))
    throw BadInput("write a counter's name and then its value, as in 'counter health 5' or 'counter health -1'");
  if (!is_meant_as_a_number) return std::nullopt;
  const auto amount = parse_integer(digits);
  if (!amount || *amount < -max_counter || *amount > max_counter) {
    throw BadInput(
        formatted("a counter takes a whole number of at most {}, not '{}'", with_thousands(max_counter), words.back()));
  }
  return CounterEdit{std::string(trimmed(joined({words.begin(), words.end() - 1}))), *amount,
                     starts_with_a_sign(digits)};
}

std::optional<StoryKind> take_story_kind(Words& words) {
  const auto kind = words.empty() ? std::nullopt : find_enum<StoryKind>(words.front());
  if (kind) words.erase(words.begin());
  return kind;
}

CloseThread closing_of(const Words& words) {
  if (words.empty()) throw BadInput("close needs a THREAD; 'threads' lists them");
  const EntryEdit edit = entry_edit_of(StoryKind::thread, words);
  CloseThread close{edit.name, {}};
  for (const Assignment& assignment : edit.assignments) {
    if (slug(assignment.key) != "outcome") throw BadInput(unknown_word("key", assignment.key, {"outcome"}));
    close.outcome = assigned_text(close.outcome, assignment);
  }
  return close;
}

bool is_known_entry(const Play& play, const EntryEdit& edit, Audience audience) {
  const Region map = crew_map(play.setting(), play.campaign(), audience);
  return edit.kind == StoryKind::person ? find_named_entry(map.people, edit.name) != map.people.end()
                                        : find_named_entry(map.threads, edit.name) != map.threads.end();
}

}  // namespace

std::optional<StoryRequest> story_request(const Play& play, CommonVerb verb, const Words& operands, Audience audience) {
  Words words = operands;
  if (verb == CommonVerb::person || verb == CommonVerb::thread) {
    const EntryEdit edit = entry_edit_of(verb == CommonVerb::person ? StoryKind::person : StoryKind::thread, words);
    if (edit.assignments.empty() && is_known_entry(play, edit, audience)) return std::nullopt;
    return StoryRequest{edit, audience};
  }
  if (verb == CommonVerb::counter) {
    if (const auto edit = counter_edit_of(words)) return StoryRequest{*edit, audience};
    const std::vector<Counter>& counters = story_in(play.setting()).counters;
    if (find_named_entry(counters, joined(words)) != counters.end()) return std::nullopt;
    const Words all_but_last(words.begin(), words.end() - 1);
    if (find_named_entry(counters, joined(all_but_last)) != counters.end())
      throw BadInput(formatted("'{}' is not +N, -N or N", words.back()));
    return StoryRequest{CounterEdit{std::string(trimmed(joined(words)))}, audience};
  }
  if (verb == CommonVerb::close) return StoryRequest{closing_of(words), audience};
  if (verb != CommonVerb::keep && verb != CommonVerb::forget) return std::nullopt;
  const auto kind = take_story_kind(words);
  const std::string name(trimmed(joined(words)));
  if (verb == CommonVerb::forget) {
    if (name.empty()) throw BadInput("forget needs the NAME of a person, a thread or a counter");
    return StoryRequest{Forget{kind, name}, audience};
  }
  if (kind == StoryKind::counter) throw BadInput("a roll is kept as a person or as a thread, not as a counter");
  return StoryRequest{KeepRolled{kind, name}, audience};
}

Words next_story_words(const Play& play, CommonVerb verb, const Words& operands) {
  using enum CommonVerb;
  if (!operands.empty()) {
    if (verb == person) return words_of("role= at= polity= wants= notes= notes+= secret= name=");
    if (verb == thread) return words_of("clock= at= polity= notes= notes+= secret= name=");
    return verb == close ? Words{"outcome="} : Words{};
  }
  if (verb == keep) return {"person", "thread"};
  const Region map = crew_map(play.setting(), play.campaign());
  Words words;
  const auto offer = [&](const auto& items, std::initializer_list<CommonVerb> verbs) {
    if (std::ranges::count(verbs, verb) == 0) return;
    for (const auto& item : items) words.push_back(slug(item.name));
  };
  offer(map.people, {person, look, forget});
  offer(map.threads, {thread, look, close, forget});
  offer(story_in(play.setting()).counters, {counter, forget});
  offer(known_places(map, play.campaign()), {look});
  return words;
}

}  // namespace starlane::cli
