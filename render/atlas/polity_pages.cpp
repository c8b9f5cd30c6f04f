#include "render/atlas/star_chart.hpp"
#include "render/atlas/survey.hpp"
#include "render/atlas/system_list.hpp"
#include "render/map/hexes.hpp"
#include "render/paper/columns.hpp"

namespace starlane::render {
namespace {

/// `shown` are its systems that are in the atlas, by importance.
std::string polity_opening(const Atlas& atlas, const PolitySetting& setting, const Systems& shown) {
  const Region& region = atlas.region;
  const Polity& polity = setting.polity;
  std::string held = formatted("{} {} {}", subject_name(polity), region.for_players ? "is known to hold" : "holds",
                               counted_in_words(setting.systems.size(), "system"));
  const std::vector<AtlasPart> parts = parts_of(atlas, shown);
  const AtlasPart& heartland =
      *std::ranges::max_element(parts, {}, [](const AtlasPart& part) { return part.systems.size(); });
  const bool is_whole = shown.size() == setting.systems.size();
  if (is_whole && parts.size() == 1) held += " in " + in_sentence(heartland.name);
  if (is_whole && parts.size() > 1 && heartland.systems.size() > 1)
    held += formatted(", {} of them in {}", counted_in_words(heartland.systems.size()), in_sentence(heartland.name));
  if (polity.capital) held += ", and is ruled from " + region.name_at(*polity.capital);
  return paragraph_of({held + ".",
                       is_whole ? "" : formatted("This atlas has {} of its systems.", counted_in_words(shown.size())),
                       population_sentence(region, shown), ports_sentence(region, shown)});
}

std::string neighbours_sentence(const Atlas& atlas, const ChartSubject& territory) {
  constexpr int nearby = 2;
  std::set<int> holders;
  for (const Hex hex : territory.hexes) {
    for (const Hex near : hexes_within(hex, nearby)) {
      if (const auto index = atlas.view.index_of(near)) holders.insert(atlas.territories.holders[*index]);
    }
  }
  holders.erase(no_group);
  holders.erase(atlas.territories.holders[*atlas.view.index_of(territory.hexes.front())]);
  Words names;
  for (const int holder : holders) names.push_back(atlas.territories.all[holder].polity.short_name);
  return names.empty() ? "" : formatted("It borders on {}.", listed(names));
}

ChartSubject territory_of(const Atlas& atlas, const PolityId& id, const Systems& shown) {
  const int holder = atlas.territories.holders[*atlas.view.index_of(shown.front()->hex)];
  ChartSubject territory{{}, atlas.territories.all[holder].colour, shown};
  for (std::size_t index = 0; index < atlas.view.hexes.size(); ++index) {
    const int here = atlas.territories.holders[index];
    if (here != no_group && atlas.territories.all[here].polity.id == id)
      territory.hexes.push_back(atlas.view.hexes[index]);
  }
  return territory;
}

Page polity_text(const Atlas& atlas, const PolitySetting& setting, const std::string& survey) {
  Page text;
  Description about = description_of(atlas.region, setting, atlas.polities);
  std::ranges::stable_partition(about.details, [](const LabelledText& one) { return one.label == notes_label; });
  if (!about.details.empty()) text.heading("Politics").append(detail_lines(about));
  if (!survey.empty()) text.heading("Territory").line(survey);
  add_ties(text, atlas.region, {setting.people, setting.threads}, WithPlace::yes);
  // The chapter on history has the rest, and the secrets.
  constexpr std::size_t most_events = 3;
  std::vector<const HistoryEvent*> public_events = setting.history;
  std::erase_if(public_events, [](const HistoryEvent* event) { return event->text.empty(); });
  const auto events = std::span(public_events).last(std::min(most_events, public_events.size()));
  if (!events.empty()) text.heading("Recent history");
  for (const HistoryEvent* event : events) {
    const Description news = description_of(atlas.region, *event);
    text.append(description_lines({news.name, news.summary}));
  }
  return text;
}

std::string polity_side_note(const Atlas& atlas, const PolitySetting& setting) {
  const Polity& polity = setting.polity;
  Words parts;
  if (setting.systems.empty()) parts.emplace_back("No known territory");
  if (polity.capital)
    parts.push_back(formatted("Capital: {} ({})", atlas.region.name_at(*polity.capital),
                              atlas.region.short_id_at(*polity.capital)));
  if (polity.plays_as) parts.push_back("Plays as " + atlas.region.polity(*polity.plays_as).short_name);
  if (polity.hidden) parts.emplace_back("Hidden");
  if (polity.pinned) parts.emplace_back("Pinned");
  return joined(parts, " · ");
}

void write_territory(Atlas& atlas, const PolitySetting& setting, const Systems& shown) {
  constexpr double room_for_list = 110;
  PageFlow& flow = atlas.flow;
  const Region& region = atlas.region;
  const ChartSubject territory = territory_of(atlas, setting.polity.id, shown);
  typeset_page(flow, Page().line(polity_opening(atlas, setting, shown)), 10);
  flow.skip(10);
  const Page text = polity_text(atlas, setting,
                                paragraph_of({neighbours_sentence(atlas, territory), resources_sentence(region, shown),
                                              war_sentence(region, shown)}));
  const BalancedColumns columns(flow, text, prose_type_size);
  const double height = std::clamp(flow.room() - columns.height() - room_for_list,
                                   (flow.is_narrow() ? 0.54 : 0.36) * flow.page_height(), 0.54 * flow.page_height());
  typeset_chart(flow, subject_chart(atlas, territory, {flow.width(), height}));
  flow.skip(12);
  columns.typeset(flow, setting.polity.name + ", continued");
  typeset_chief_systems(atlas, shown);
}

}  // namespace

void write_polities(Atlas& atlas) {
  std::vector<std::pair<const PolitySetting*, Systems>> chosen;
  for (const auto& [id, setting] : atlas.polities) {
    Systems shown = setting.systems;
    std::erase_if(shown, [&](const System* system) { return !atlas.view.shows(system->hex); });
    if (!shown.empty() || setting.systems.empty())
      chosen.emplace_back(&setting, by_importance(atlas, std::move(shown)));
  }
  std::ranges::stable_sort(chosen, std::greater(), [](const auto& one) { return one.second.size(); });

  PageFlow& flow = atlas.flow;
  bool last_has_territory = true;
  for (const auto& [setting, shown] : chosen) {
    const std::string& name = setting->polity.name;
    // Polities with no territory have no map, so they share their pages.
    if (std::exchange(last_has_territory, !shown.empty()) || flow.room() < 120) flow.new_page("Polities");
    flow.skip(24);
    const Slot title = typeset_title(flow, name, polity_side_note(atlas, *setting));
    if (setting == chosen.front().first) {
      flow.bookmark("Polities", 0, title);
      atlas.contents.push_back({"Polities", title});
    }
    flow.bookmark(name, 1, title);
    atlas.index_lines.push_back({name, "polity", title, true});
    if (shown.empty()) {
      const Page text = polity_text(atlas, *setting, "");
      BalancedColumns(flow, text, prose_type_size).typeset(flow, name + ", continued");
    } else {
      write_territory(atlas, *setting, shown);
    }
  }
}

}  // namespace starlane::render
