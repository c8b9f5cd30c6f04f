#include "document/markdown.hpp"
#include "engine/journal/scenes.hpp"

namespace starlane {
namespace {

using EntryKind = JournalEntry::Kind;

std::string markdown_entry(const JournalEntry& entry, bool undone) {
  std::string text;
  if (undone) return entry.kind == EntryKind::answer ? text : formatted("\n~~{}~~\n", markdown_text(entry.command));
  if (entry.shows_its_command()) {
    text = formatted("\n**{}**\n\n", markdown_text(entry.command));
  }
  for (const Event& event : entry.events) {
    if (is_explanation(event.voice)) continue;
    const std::string words = markdown_text(event.text);
    if (entry.kind == EntryKind::note) {
      text += formatted("\n> {}\n\n", words);
    } else if (entry.kind >= EntryKind::story) {
      text += formatted("\n*{}*\n\n", words);
    } else {
      text += event.voice == Voice::heading ? formatted("- *{}*\n", words) : formatted("- {}\n", words);
    }
  }
  return text;
}

}  // namespace

std::string journal_as_markdown(const Journal& journal, const std::string& title) {
  std::string text = formatted("# {}\n", markdown_text(title));
  for (const JournalScene& scene : scenes_of(journal)) {
    if (scene.opens_session) text += formatted("\n## Session {}\n", scene.session);
    text += formatted("\n### {}\n\n", markdown_text(scene.title));
    for (const auto& [entry, undone] : scene.entries) text += markdown_entry(entry, undone);
  }
  // Each block adds blank lines around itself, so neighbours would leave two.
  while (text.find("\n\n\n") != std::string::npos) text = replaced(text, "\n\n\n", "\n\n");
  return std::string(trimmed(text)) + '\n';
}

}  // namespace starlane
