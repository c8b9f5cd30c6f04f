#include "engine/journal/story.hpp"

#include <ranges>

#include <algorithm>

#include "document/markdown.hpp"
#include "engine/journal/scenes.hpp"
#include "engine/journal/steps.hpp"
#include "engine/story/story_sentences.hpp"

namespace starlane {
namespace {

StoryRole role_of_change(const StoryTag& tag) {
  using enum StoryTag::Change;
  if (tag.change == closed || tag.change == filled) return StoryRole::turning_point;
  return tag.kind == StoryKind::counter || tag.change == removed ? StoryRole::routine : StoryRole::scene;
}

/// It gives neither `narration` nor `summary`, but what they come to in this entry.
StoryRole role_in_move(const Event& event, const JournalEntry& entry, const Game& game) {
  const StoryRole role = is_explanation(event.voice) ? StoryRole::routine : game.story_role(event);
  if (role != StoryRole::summary) return role == StoryRole::narration ? StoryRole::scene : role;
  const auto narrates = [&](const Event& other) { return game.story_role(other) == StoryRole::narration; };
  return std::ranges::any_of(entry.events, narrates) ? StoryRole::routine : StoryRole::scene;
}

StoryRole role_of_event(const JournalEntry& entry, std::size_t index, const Game& game) {
  using enum JournalEntry::Kind;
  const Event& event = entry.events[index];
  switch (entry.kind) {
    case note:
    case ask:
    case visit: return StoryRole::scene;
    // Bare dice mean nothing to a later reader, unless they have a label.
    case roll: return oracle_terms_of(entry).subject.empty() ? StoryRole::routine : StoryRole::scene;
    case story: return index < entry.tags.size() ? role_of_change(entry.tags[index]) : StoryRole::routine;
    case move:
    case answer:
    case set: return role_in_move(event, entry, game);
    default: return StoryRole::routine;
  }
}

/// Returns null if the scene ended in another way, as by `set`, or by taking a move back.
const JournalEntry* last_move_in(const JournalScene& scene) {
  using enum JournalEntry::Kind;
  for (const auto& [entry, is_undone] : scene.entries | std::views::reverse) {
    if (entry.kind == move || entry.kind == set) return entry.kind == move && !is_undone ? &entry : nullptr;
  }
  return nullptr;
}

void add_oracle_blocks(std::vector<StoryBlock>& blocks, const JournalEntry& entry) {
  std::string lead = capitalised(oracle_terms_of(entry).subject);
  if (lead.empty()) lead = "The oracle";
  if (!lead.ends_with('?') && !lead.ends_with('.')) lead += ':';
  for (const OracleResult& result : oracle_results(entry)) {
    const std::string text = entry.kind == JournalEntry::Kind::ask ? spoken_answer(result.text) : result.text;
    blocks.push_back({StoryBlock::Kind::oracle, as_sentence(text), lead});
  }
}

void add_event_blocks(std::vector<StoryBlock>& blocks, const JournalEntry& entry, const Game& game) {
  using enum StoryBlock::Kind;
  // Events of one kind that follow each other mostly have one subject, so they may make a longer paragraph.
  constexpr std::size_t short_paragraph = 200;
  constexpr std::size_t long_paragraph = 650;
  for (std::size_t index = 0; index < entry.events.size(); ++index) {
    const Event& event = entry.events[index];
    const StoryRole role = role_of_event(entry, index, game);
    const bool keeps_its_subject = index > 0 && entry.events[index - 1].kind == event.kind;
    const bool continues = blocks.back().kind == prose &&
                           blocks.back().text.size() < (keeps_its_subject ? long_paragraph : short_paragraph) &&
                           event.voice != Voice::heading && entry.kind != JournalEntry::Kind::visit;
    if (entry.kind == JournalEntry::Kind::note) {
      blocks.push_back({note, event.text});
    } else if (role != StoryRole::scene) {
      blocks.push_back({turning_point, as_sentence(event.text)});
    } else if (continues) {
      blocks.back().text += " " + as_sentence(event.text);
    } else {
      blocks.push_back({prose, as_sentence(event.text)});
    }
  }
}

JournalEntry without_routine(const JournalEntry& entry, const std::string& scene, const Game& game) {
  JournalEntry kept{entry.session, entry.kind, scene, entry.command, {}, entry.terms};
  for (std::size_t index = 0; index < entry.events.size(); ++index) {
    if (role_of_event(entry, index, game) == StoryRole::routine) continue;
    kept.events.push_back(entry.events[index]);
    if (index < entry.tags.size()) kept.tags.push_back(entry.tags[index]);
  }
  return kept;
}

}  // namespace

Journal story_of(const Journal& journal, const Game& game, const std::string& scene_now) {
  Journal story;
  const std::vector<JournalScene> scenes = scenes_of(journal);
  for (auto scene = scenes.begin(); scene != scenes.end(); ++scene) {
    const JournalEntry* arrival = game.arrivals_open_story_scenes ? last_move_in(*scene) : nullptr;
    const std::string* title = &scene->title;
    for (const auto& [entry, is_undone] : scene->entries) {
      if (is_undone) continue;
      if (&entry == arrival) title = scene + 1 != scenes.end() ? &(scene + 1)->title : &scene_now;
      JournalEntry kept = without_routine(entry, *title, game);
      if (!kept.events.empty()) story.push_back(std::move(kept));
    }
  }
  // Starting a campaign with one command and then opening the prompt is one sitting, though it counts as two.
  if (story.size() > 1 && story[0].starts_the_campaign()) story[0].session = story[1].session;
  if (story.size() > 1 && story[0].session == 2) {
    for (JournalEntry& entry : story) --entry.session;
  }
  return story;
}

std::vector<StoryBlock> story_blocks(const Journal& story, const Game& game) {
  const bool has_sessions = !story.empty() && story.front().session != story.back().session;
  std::vector<StoryBlock> blocks;
  const JournalEntry* previous = nullptr;
  for (const JournalEntry& entry : story) {
    const bool opens_session = previous == nullptr || previous->session != entry.session;
    if (opens_session && has_sessions)
      blocks.push_back({StoryBlock::Kind::session, formatted("Session {}", entry.session)});
    if (opens_session || previous->scene != entry.scene) blocks.push_back({StoryBlock::Kind::scene, entry.scene});
    if (entry.kind == JournalEntry::Kind::ask || entry.kind == JournalEntry::Kind::roll) {
      add_oracle_blocks(blocks, entry);
    } else {
      add_event_blocks(blocks, entry, game);
    }
    previous = &entry;
  }
  return blocks;
}

std::vector<StoryBlock> whole_journal_blocks(const Journal& journal) {
  using enum StoryBlock::Kind;
  std::vector<StoryBlock> blocks;
  for (const JournalScene& part : scenes_of(journal)) {
    if (part.opens_session) blocks.push_back({session, formatted("Session {}", part.session)});
    blocks.push_back({scene, part.title});
    for (const auto& [entry, is_undone] : part.entries) {
      if (is_undone) continue;
      if (entry.shows_its_command()) blocks.push_back({turning_point, entry.command});
      for (const Event& event : entry.events) {
        if (!is_explanation(event.voice))
          blocks.push_back({entry.kind == JournalEntry::Kind::note ? note : prose, event.text});
      }
    }
  }
  return blocks;
}

std::string story_as_markdown(const std::vector<StoryBlock>& blocks, const std::string& title) {
  using enum StoryBlock::Kind;
  const bool has_sessions = !blocks.empty() && blocks.front().kind == session;
  std::string text = formatted("# {}\n", markdown_text(title));
  for (const StoryBlock& block : blocks) {
    const std::string words = markdown_text(block.text);
    switch (block.kind) {
      case session: text += formatted("\n## {}\n", words); break;
      case scene: text += formatted("\n{} {}\n", has_sessions ? "###" : "##", words); break;
      case prose: text += formatted("\n{}\n", words); break;
      case turning_point: text += formatted("\n**{}**\n", words); break;
      case note: text += formatted("\n> {}\n", words); break;
      case oracle: text += formatted("\n*{}* {}\n", markdown_text(block.lead), words); break;
    }
  }
  return text;
}

}  // namespace starlane
