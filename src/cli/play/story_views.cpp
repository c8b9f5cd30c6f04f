#include "cli/play/story_views.hpp"

#include <algorithm>

#include "cli/collect_words.hpp"
#include "cli/sector/setting_lists.hpp"
#include "cli/sector/system_report.hpp"
#include "engine/journal/story.hpp"
#include "engine/known_systems.hpp"
#include "engine/story/campaign_map.hpp"
#include "engine/story/mentions.hpp"
#include "engine/story/story_state.hpp"
#include "sector/describe.hpp"
#include "sector/named_entry.hpp"

namespace starlane::cli {
namespace {

SettingList setting_list_of(StoryKind kind) {
  return kind == StoryKind::person ? SettingList::people : SettingList::threads;
}

/// The sector's list, with the places that are not on the map.
std::vector<ListedItem> story_items(const Region& map, StoryKind kind) {
  std::vector<ListedItem> items = items_of(map, setting_list_of(kind));
  for (std::size_t index = 0; index < items.size(); ++index) {
    const std::string place =
        place_off_the_map(kind == StoryKind::person ? map.people[index].extras : map.threads[index].extras);
    std::string& summary = items[index].description.summary;
    if (!place.empty()) summary += formatted("{}at {}", summary.empty() ? "" : ", ", place);
  }
  return items;
}

Node story_items_node(const std::vector<ListedItem>& items) {
  Node list = Node::list();
  for (const ListedItem& item : items) list.push(item.data);
  return list;
}

/// The latest lines of the story that have one of the names, but for those that only repeat the notes.
void add_mentions(Report& report, const Play& play, const Words& names, const std::string& notes) {
  constexpr std::size_t most_entries_back = 1000;
  constexpr std::size_t most_mentions = 4;
  constexpr int widest = 200;
  std::vector<std::pair<std::string, std::string>> found;
  for (const JournalEntry& entry :
       story_of(read_journal(play.save().journal, most_entries_back), play.game(), play.campaign().scene())) {
    const std::string question = entry.kind == JournalEntry::Kind::ask && entry.terms ? entry.terms->subject + " " : "";
    for (const Event& event : entry.events) {
      const std::string text = question + capitalised(event.text);
      const auto is_mentioned = [&](const std::string& name) { return mentions(text, name); };
      if (std::ranges::any_of(names, is_mentioned) && !mentions(text, notes)) found.emplace_back(entry.scene, text);
    }
  }
  if (found.size() > most_mentions) found.erase(found.begin(), found.end() - most_mentions);
  Node list = Node::list();
  if (!found.empty()) report.page.heading("Lately");
  for (const auto& [scene, text] : found) {
    list.push(Node::map({{"scene", scene}, {"text", text}}));
    report.page.item(formatted("{} ({})", shortened(text, widest), scene));
  }
  report.data.set("mentions", std::move(list));
}

/// A story calls a person by one part of the name, so each part counts if no other name has it.
Words forms_of_name(const Words& names, std::size_t index) {
  constexpr std::size_t shortest_part = 4;
  Words forms{names[index]};
  for (const std::string& part : words_of(names[index])) {
    const auto has_it = [&](const std::string& name) { return mentions(name, part) && !mentions(name, names[index]); };
    if (part.size() >= shortest_part && part != lower_case(part) && std::ranges::none_of(names, has_it))
      forms.push_back(part);
  }
  return forms;
}

void add_entry_look(Report& report, StoryKind kind, const ListedItem& item) {
  report.data.set(id_of(kind), item.data);
  report.page.heading(item.description.name);
  if (!item.description.summary.empty()) report.page.line(capitalised(item.description.summary));
  std::vector<Spans> rows;
  for (const auto& [label, text] : item.description.details) rows.push_back({{label, Tone::faint}, text});
  if (!rows.empty()) report.page.facts(std::move(rows));
}

void add_system_lines(Page& page, const Region& map, const System& system) {
  page.line({formatted("{}  {}", to_string(map.id_at(system.hex)), to_string(system.profile)), Tone::faint});
  page.line(profile_sentence(system.profile));
  std::vector<Spans> rows;
  for (const auto& [label, text] : system_facts(map, system, {})) rows.push_back({{label, Tone::faint}, text});
  const Words routes =
      collect_words(map.routes_from(system.hex), [&](const Route& one) { return map.name_at(one.to); });
  if (!routes.empty()) rows.push_back({{"Routes to", Tone::faint}, listed(routes)});
  if (!rows.empty()) page.facts(std::move(rows));
}

void add_place_look(Report& report, const Play& play, const Region& map, const KnownPlace& place) {
  Node data = Node::map({{"id", id_of_place(&map, place.hex, place.name)}, {"name", place.name}});
  report.page.heading(place.name);
  if (const System* system = place.hex ? map.system_at(*place.hex) : nullptr) {
    data.add("system", system_report(&map, *system, false).data);
    add_system_lines(report.page, map, *system);
  }
  const Report of_the_game = play.campaign().describe_place(place);
  if (!of_the_game.page.empty()) report.page.gap().append(of_the_game.page);
  const auto add_list = [&](StoryKind kind, const auto& entries) {
    std::vector<ListedItem> all = story_items(map, kind);
    std::vector<ListedItem> here;
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (is_at(entries[index], place)) here.push_back(std::move(all[index]));
    }
    const std::string title(id_of(setting_list_of(kind)));
    data.add(title, story_items_node(here));
    if (!here.empty()) report.page.heading(capitalised(title)).append(items_grid(here));
  };
  add_list(StoryKind::person, map.people);
  add_list(StoryKind::thread, map.threads);
  report.data.set("place", std::move(data));
  if (!of_the_game.data.children().empty()) report.data.set("game", of_the_game.data);
}

std::optional<KnownPlace> place_with_id(const Region& map, const std::string& typed) {
  const std::string wanted = upper_case(trimmed(typed));
  for (const System& system : map.systems) {
    if (map.short_id_at(system.hex) == wanted || to_string(map.id_at(system.hex)) == wanted)
      return KnownPlace{map.name_at(system.hex), system.hex};
  }
  return std::nullopt;
}

}  // namespace

Report entries_report(const Play& play, StoryKind kind, Audience audience) {
  const SettingList list = setting_list_of(kind);
  const std::vector<ListedItem> items = story_items(crew_map(play.setting(), play.campaign(), audience), kind);
  Report report{Node::map({{id_of(list), story_items_node(items)}}), items_grid(items),
                joined(collect_words(items, &ListedItem::bare), "\n"), items_sheet(list, items)};
  if (items.empty())
    report.page.line(
        formatted("None yet. '{} NAME' adds one, and 'keep' keeps the last that was rolled.", id_of(kind)));
  return report;
}

Report look_report(const Play& play, const std::string& typed, std::optional<StoryKind> kind, Audience audience) {
  const Region map = crew_map(play.setting(), play.campaign(), audience);
  Report report;
  if (const auto place = typed.empty() ? play.campaign().here() : place_with_id(map, typed)) {
    if (place->name.empty()) throw Refused("you are not at any place; name a person, a thread or a place to look at");
    add_place_look(report, play, map, *place);
    report.bare = place->name;
    return report;
  }
  const auto items = [&](StoryKind wanted) {
    return kind.value_or(wanted) == wanted ? story_items(map, wanted) : std::vector<ListedItem>{};
  };
  std::vector<ListedItem> entries = items(StoryKind::person);
  const std::size_t people = entries.size();
  std::ranges::move(items(StoryKind::thread), std::back_inserter(entries));
  const std::vector<KnownPlace> places = kind ? std::vector<KnownPlace>{} : known_places(map, play.campaign());
  Words names = collect_words(entries, &ListedItem::bare);
  for (const KnownPlace& place : places) names.push_back(place.name);

  for (const std::size_t index : names_meant(names, typed, "person, thread or place")) {
    report.bare = names[index];
    if (index < entries.size()) {
      add_entry_look(report, index < people ? StoryKind::person : StoryKind::thread, entries[index]);
      add_mentions(report, play, index < people ? forms_of_name(names, index) : Words{names[index]},
                   text_at(entries[index].data, "notes"));
    } else if (report.data.find("place") != nullptr) {
      throw BadInput(formatted("several systems are called '{}'; give its id", typed));
    } else {
      add_place_look(report, play, map, places[index - entries.size()]);
    }
  }
  return report;
}

Node counters_node(const Play& play) {
  Node counters = Node::map();
  for (const Counter& counter : story_in(play.setting()).counters) counters.add(counter.name, counter.value);
  return counters;
}

Page counters_page(const Play& play) {
  const Words counters = collect_words(story_in(play.setting()).counters,
                                       [](const Counter& one) { return formatted("{} {}", one.name, one.value); });
  return counters.empty() ? Page() : Page().line_of({{"Counters: ", Tone::faint}, joined(counters, "; ")});
}

Report counter_report(const Play& play, const std::string& name) {
  const Counter& counter = *find_named_entry(story_in(play.setting()).counters, name);
  return {Node::map({{"counters", Node::map({{counter.name, counter.value}})}}),
          Page().line(formatted("{}: {}.", capitalised(counter.name), counter.value)), std::to_string(counter.value)};
}

void add_changed_entries(Report& report, const Play& play, const std::vector<StoryTag>& tags, Audience audience) {
  for (const StoryTag& tag : tags) {
    if (tag.kind == StoryKind::counter) {
      report.data.set("counters", counters_node(play));
      if (!tag.detail.empty()) report.bare = tag.detail;
      continue;
    }
    for (const ListedItem& item : story_items(crew_map(play.setting(), play.campaign(), audience), tag.kind)) {
      if (item.bare == tag.name) report.data.set(id_of(tag.kind), item.data);
    }
  }
}

}  // namespace starlane::cli
