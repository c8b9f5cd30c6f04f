#include "cli/play/journal_export.hpp"

#include "cli/events.hpp"
#include "cli/pictures/picture.hpp"
#include "cli/play/journal_pdf.hpp"
#include "engine/journal/lonelog.hpp"
#include "engine/journal/story.hpp"
#include "engine/story/campaign_map.hpp"

namespace starlane::cli {
namespace {

std::string journal_title(const Play& play) {
  const Region* region = play.setting().region.get();
  const std::string place = region != nullptr && !region->sectors.empty() ? region->sectors.front().name : "";
  const std::string subject = play.game().has_rules ? play.game().title : play.campaign().character();
  return place.empty() ? subject : formatted("{}: {}", subject, place);
}

LonelogHeader lonelog_header(const Play& play) {
  const Region map = crew_map(play.setting(), play.campaign(), Audience::players);
  return {journal_title(play), play.game().title, play.campaign().character(),
          map.people,          map.threads,       known_places(map, play.campaign())};
}

Node journal_entries_node(const Journal& journal) {
  const std::vector<bool> undone = undone_entries(journal);
  Node entries = Node::list();
  for (std::size_t index = 0; index < journal.size(); ++index) {
    Node entry = journal[index].to_node();
    entry.erase("keepable");
    entries.push(std::move(entry.set("events", node_of(journal[index].events)).add("undone", bool{undone[index]})));
  }
  return entries;
}

}  // namespace

void write_journal(const Play& play, const JournalOptions& options, Output& output) {
  Journal journal = read_journal(play.save().journal);
  if (options.is_story) journal = story_of(journal, play.game(), play.campaign().scene());
  const std::string title = journal_title(play);
  switch (output.format()) {
    case Format::lonelog: return output.write(journal_as_lonelog(journal, lonelog_header(play)));
    case Format::yaml:
    case Format::json: return output.emit({Node::map({{"title", title}, {"entries", journal_entries_node(journal)}})});
    case Format::pdf: {
      const auto blocks = options.is_story ? story_blocks(journal, play.game()) : whole_journal_blocks(journal);
      return write_pdf_document(output, journal_pdf(play, title, blocks, options.paper.value_or(render::Paper::a4),
                                                    theme_of({}, Format::pdf)));
    }
    default:
      output.write(options.is_story ? story_as_markdown(story_blocks(journal, play.game()), title)
                                    : journal_as_markdown(journal, title));
  }
}

}  // namespace starlane::cli
