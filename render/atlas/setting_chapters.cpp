#include <algorithm>

#include "core/unicode.hpp"
#include "render/atlas/star_chart.hpp"
#include "render/atlas/survey.hpp"
#include "render/paper/columns.hpp"

namespace starlane::render {
namespace {

/// Typesets a chapter that is only text, unless it is empty.
void write_text_chapter(Atlas& atlas, const std::string& title, const std::string& side_note, const Page& text) {
  if (text.empty()) return;
  atlas.start_chapter(title, side_note, Atlas::Start::any_page);
  BalancedColumns(atlas.flow, text, prose_type_size).typeset(atlas.flow);
}

std::string feature_sentence(const Atlas& atlas, const MapFeature& feature, Hex first, const Systems& inside) {
  const Region& region = atlas.region;
  const bool is_landmark = feature.kind == FeatureKind::label && feature.hexes.size() == 1;
  const std::string kind = feature.kind == FeatureKind::label ? "place" : std::string(id_of(feature.kind));
  const std::string what =
      is_landmark ? "landmark" : formatted("{} of {}", kind, counted_in_words(feature.hexes.size(), "hex", "hexes"));
  return formatted("A {}{}, {} {} in {}.{}", feature.hidden ? "hidden " : "", what,
                   feature.hexes.size() > 1 ? "from" : "at", region.short_id_at(first),
                   in_sentence(region.sector_at(first)->subsector_title(region.grid().subsector_of(first))),
                   inside.empty() ? "" : formatted(" It takes in {}.", first_names(region, inside)));
}

/// The chart names the feature's systems, or if it has none, those beside it.
Slot typeset_feature(Atlas& atlas, const MapFeature& feature, const std::set<Hex>& hexes) {
  constexpr double chart_height = 150;
  constexpr std::size_t most_named_beside = 8;
  PageFlow& flow = atlas.flow;
  std::set<Hex> beside;
  for (const Hex hex : hexes) {
    for (const Hex near : hexes_within(hex, hexes.size() == 1 ? 2 : 1)) {
      if (!hexes.contains(near) && atlas.view.shows(near)) beside.insert(near);
    }
  }
  const auto systems_at = [&](const std::set<Hex>& some) {
    return by_importance(atlas, systems_in(atlas.region, {.hexes = {some.begin(), some.end()}}));
  };
  const Systems inside = systems_at(hexes);
  ChartSubject subject{{hexes.begin(), hexes.end()}, flow.theme().features[feature.kind], inside};
  if (inside.empty()) {
    subject.named = systems_at(beside);
    subject.named.resize(std::min(subject.named.size(), most_named_beside));
  }
  Picture chart = subject_chart(atlas, subject, {flow.width(), chart_height});
  flow.skip(12);
  flow.keep_together(chart.height + 10 * prose_type_size);
  const Slot place = flow.place();
  typeset_page(flow, Page().heading(feature.name), 10.5);
  typeset_chart(flow, std::move(chart));
  flow.skip(4);
  typeset_page(flow,
               Page()
                   .line(feature_sentence(atlas, feature, *hexes.begin(), inside))
                   .append(detail_lines(description_of(atlas.region, feature))),
               prose_type_size);
  return place;
}

template <class Item>
std::vector<const Item*> by_name(const Atlas& atlas, const std::vector<Item>& items) {
  std::map<std::string, const Item*> sorted;
  for (const Item& item : items) {
    if (atlas.covers(item.at)) sorted.emplace(folded(item.name) + '\n' + item.name, &item);
  }
  std::vector<const Item*> found;
  for (const auto& [name, item] : sorted) found.push_back(item);
  return found;
}

/// Typesets people or threads, each with a line in the index.
template <class Item>
void write_list_chapter(Atlas& atlas, const std::string& title, const std::vector<Item>& all, const char* kind) {
  const std::vector<const Item*> items = by_name(atlas, all);
  if (items.empty()) return;
  Page text;
  std::vector<std::size_t> starts;
  for (const Item* item : items) {
    starts.push_back(text.gap().blocks().size());
    text.append(description_lines(description_of(atlas.region, *item)));
  }
  atlas.start_chapter(title, "By name", Atlas::Start::any_page);
  const std::vector<Slot> places = BalancedColumns(atlas.flow, text, prose_type_size).typeset(atlas.flow);
  for (std::size_t index = 0; index < items.size(); ++index)
    atlas.index_lines.push_back({items[index]->name, kind, places[starts[index]], true});
}

}  // namespace

Page detail_lines(const Description& about) {
  Page page;
  for (const auto& [label, text] : about.details) {
    if (label == notes_label) {
      page.line(text);
    } else {
      page.line_of({{label + ":", Tone::faint}, {" " + text.text, text.tone}});
    }
  }
  return page;
}

Page description_lines(const Description& about) {
  Page page;
  if (about.summary.empty()) {
    page.line({about.name, Tone::strong});
  } else {
    page.line_of({{about.name + ":", Tone::strong}, " " + about.summary});
  }
  return page.append(detail_lines(about));
}

void add_ties(Page& page, const Region& region, const SettingTies& ties, WithPlace place) {
  const auto add_section = [&](const char* title, const auto& items) {
    if (!items.empty()) page.heading(title);
    for (const auto* item : items) {
      if (item != items.front()) page.gap();
      page.append(description_lines(description_of(region, *item, place)));
    }
  };
  add_section("People", ties.people);
  add_section("Threads", ties.threads);
  add_section("Recent history", recent_history(ties));
}

void write_features(Atlas& atlas) {
  bool has_started = false;
  for (const MapFeature& feature : atlas.region.features) {
    std::set<Hex> hexes(feature.hexes.begin(), feature.hexes.end());
    std::erase_if(hexes, [&](Hex hex) { return !atlas.view.shows(hex); });
    if (hexes.empty()) continue;
    if (!std::exchange(has_started, true)) {
      atlas.start_chapter("Features", "The named parts of the map");
      atlas.flow.set_columns(atlas.flow.is_narrow() ? 1 : 2);
    }
    const Slot slot = typeset_feature(atlas, feature, hexes);
    atlas.flow.bookmark(feature.name, 1, slot);
    atlas.index_lines.push_back({feature.name, std::string(id_of(feature.kind)), slot, true});
  }
}

void write_routes(Atlas& atlas) {
  std::map<std::string, std::vector<const Route*>> lanes;
  Page others;
  for (const Route& route : atlas.region.routes) {
    if (!atlas.covers(route.from) && !atlas.covers(route.to)) continue;
    if (!route.name.empty()) {
      lanes[route.name].push_back(&route);
    } else if (!route.notes.empty() || !route.secret.empty()) {
      others.gap().append(description_lines(description_of(atlas.region, route)));
    }
  }
  Page text;
  for (const auto& [name, hops] : lanes) text.gap().append(description_lines(description_of(atlas.region, hops)));
  write_text_chapter(atlas, "Routes", "Those with a name or a story", text.append(others));
}

void write_people(Atlas& atlas) {
  write_list_chapter(atlas, "People", atlas.region.people, "person");
  write_list_chapter(atlas, "Threads", atlas.region.threads, "thread");
}

void write_history(Atlas& atlas) {
  Page text;
  std::optional<int> season;
  for (const HistoryEvent& event : atlas.region.history) {
    if (!atlas.covers(event.at)) continue;
    const Description about = description_of(atlas.region, event);
    if (std::exchange(season, event.season) == event.season) {
      text.gap();
    } else {
      text.heading(about.name);
    }
    // An event that made no news is told by its secret alone.
    if (!event.text.empty() || event.secret.empty()) text.line(about.summary);
    text.append(detail_lines(about));
  }
  write_text_chapter(atlas, "History", "Season by season", text);
}

}  // namespace starlane::render
