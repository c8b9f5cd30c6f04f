#include "engine/story/story_sentences.hpp"

#include "engine/story/story_state.hpp"

namespace starlane {
namespace {

std::string place_name_of(const Region& map, const auto& item) {
  return item.at ? map.name_at(*item.at) : place_off_the_map(item.extras);
}

std::string polity_name_of(const Region& map, const auto& item) {
  return item.polity ? map.polity(*item.polity).name : "";
}

std::string sentences_from(Words parts) {
  std::erase(parts, "");
  for (std::string& part : parts) part = as_sentence(part);
  return joined(parts);
}

std::string clock_text(const Thread& thread) { return thread.clock ? to_string(*thread.clock) : ""; }

/// `parts` has the sentences on what only a person or only a thread has.
std::string change_sentences(const Region& map, const auto& before, const auto& after, Words parts) {
  if (before.name != after.name) parts.insert(parts.begin(), formatted("{} is now called {}", before.name, after.name));
  if (const std::string place = place_name_of(map, after); place != place_name_of(map, before))
    parts.push_back(after.name + (place.empty() ? " is no longer tied to a place" : " is now at " + place));
  if (const std::string polity = polity_name_of(map, after); polity != polity_name_of(map, before))
    parts.push_back(after.name + (polity.empty() ? " is no longer tied to a polity" : " is now tied to " + polity));
  if (after.notes != before.notes && !after.notes.empty()) {
    const std::size_t kept = after.notes.starts_with(before.notes) ? before.notes.size() : 0;
    parts.push_back(formatted("{}: {}", after.name, trimmed(after.notes.substr(kept))));
  }
  if (parts.empty()) parts.push_back(formatted("The entry for {} is up to date", after.name));
  return sentences_from(std::move(parts));
}

}  // namespace

StoryTag tag_of(const Person& person, StoryTag::Change change) {
  return {StoryKind::person, change, person.name, person.role};
}

StoryTag tag_of(const Thread& thread, StoryTag::Change change) {
  return {StoryKind::thread, change, thread.name, clock_text(thread)};
}

bool has_just_filled(const Thread& before, const Thread& after) {
  return after.clock && after.clock->is_full() && after.clock != before.clock;
}

std::string added_sentences(const Region& map, const Person& person) {
  const std::string place = place_name_of(map, person);
  return sentences_from(
      {formatted("{}{} enters the story{}", person.name, person.role.empty() ? "" : formatted(", {},", person.role),
                 place.empty() ? "" : " at " + place),
       person.notes});
}

std::string added_sentences(const Region& map, const Thread& thread) {
  Words marks{place_name_of(map, thread), clock_text(thread)};
  std::erase(marks, "");
  return sentences_from(
      {formatted("A thread opens: {}{}", thread.name, marks.empty() ? "" : formatted(" ({})", joined(marks, ", "))),
       thread.notes});
}

std::string kept_sentence(const Person& person) {
  return added_sentences({}, Person{.name = person.name, .role = person.role});
}

std::string kept_sentence(const Thread& thread) { return added_sentences({}, Thread{.name = thread.name}); }

std::string changed_sentences(const Region& map, const Person& before, const Person& after) {
  Words parts;
  if (after.role != before.role && !after.role.empty())
    parts.push_back(formatted("{} is now {}", after.name, after.role));
  return change_sentences(map, before, after, std::move(parts));
}

std::string changed_sentences(const Region& map, const Thread& before, const Thread& after) {
  Words parts;
  if (after.clock && after.clock != before.clock) {
    parts.push_back(formatted("The clock of '{}' {} {}", after.name,
                              after.clock->is_full() ? "is full, at" : "stands at", clock_text(after)));
  }
  return change_sentences(map, before, after, std::move(parts));
}

std::string closed_sentences(const Thread& thread, const std::string& outcome) {
  return sentences_from({"A thread closes: " + thread.name, outcome});
}

std::string as_sentence(std::string_view text) {
  text = trimmed(text);
  const bool has_ending =
      text.empty() || text.ends_with(".)") || std::string_view(".!?\"").find(text.back()) != std::string_view::npos;
  return capitalised(text) + (has_ending ? "" : ".");
}

}  // namespace starlane
