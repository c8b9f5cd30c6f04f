#include "engine/story/rolled.hpp"

#include <algorithm>
#include <ranges>

#include "engine/play.hpp"

namespace starlane {
namespace {

/// The text up to its first pause, cut to a few words.
std::string opening_words(std::string_view text) {
  constexpr std::size_t most_words = 8;
  constexpr int widest = 45;
  std::size_t end = text.size();
  for (const std::string_view pause : {". ", ", ", ": ", "; ", " (", "\n"}) end = std::min(end, text.find(pause, 1));
  Words words = words_of(text.substr(0, end));
  if (words.size() > most_words) words.resize(most_words);
  while (words.size() > 1 && display_width(joined(words)) > widest) words.pop_back();
  std::string opening = shortened(joined(words), widest);
  if (opening.ends_with('.')) opening.pop_back();
  return capitalised(opening);
}

Person person_from_text(const std::string& text) {
  const std::string name = opening_words(text);
  return {.name = name, .notes = folded(name) == folded(text) ? "" : text};
}

/// The text of an entry that `keep` can take, if it has one.
std::optional<std::string> rolled_text(const JournalEntry& entry, const Game& game) {
  if (entry.kind == JournalEntry::Kind::roll && std::ranges::count(entry.events, Voice::table, &Event::voice) > 0)
    return entry.events.back().text;
  if (entry.kind != JournalEntry::Kind::move && entry.kind != JournalEntry::Kind::answer) return std::nullopt;
  for (const Event& event : std::views::reverse(entry.events)) {
    if (!is_explanation(event.voice) && game.story_role(event) == StoryRole::prompt) return event.text;
  }
  return std::nullopt;
}

/// Applies the kind and the name that the player gave.
StoryState as_asked(StoryState found, const std::string& text, const KeepRolled& keep) {
  if (keep.kind == StoryKind::person) {
    found.threads.clear();
    if (found.people.empty()) found.people = {person_from_text(text)};
  } else if (keep.kind == StoryKind::thread || found.people.empty()) {
    found.people.clear();
    if (found.threads.empty()) found.threads = {thread_from_text(text)};
  }
  if (!keep.name.empty()) (found.threads.empty() ? found.people.front().name : found.threads.front().name) = keep.name;
  return found;
}

}  // namespace

StoryState last_rolled(const Play& play, const KeepRolled& keep) {
  constexpr std::size_t most_entries_back = 50;
  const Journal recent = read_journal(play.save().journal, most_entries_back);
  const std::vector<bool> undone = undone_entries(recent);
  for (std::size_t index = recent.size(); index-- > 0;) {
    const JournalEntry& entry = recent[index];
    const auto text = rolled_text(entry, play.game());
    if (undone[index] || (!text && entry.keepable.is_null())) continue;
    const std::string last_words = entry.events.empty() ? "" : entry.events.back().text;
    return as_asked(read_story(entry.keepable, play.setting().region.get()), text.value_or(last_words), keep);
  }
  throw Refused("nothing has been rolled lately that could be kept; try 'roll npc' or 'roll rumour' first");
}

Thread thread_from_text(const std::string& text) {
  const std::string name = opening_words(text);
  return {.name = name, .notes = folded(name) == folded(text) ? "" : text};
}

}  // namespace starlane
