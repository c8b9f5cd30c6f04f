#include <ranges>

#include "render/atlas/survey.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/paper/columns.hpp"
#include "render/signs.hpp"
#include "sector/describe.hpp"

namespace starlane::render {
namespace {

/// Counts the systems at war, and admits it if some tension is not known.
std::string war_figure(const Systems& systems) {
  const std::size_t count = systems_where(systems, is_at_war).size();
  const bool is_all_known =
      std::ranges::all_of(systems, [](const System* one) { return one->profile.knows(Field::tn); });
  if (is_all_known) return std::to_string(count);
  return count == 0 ? "?" : formatted("{}+", count);
}

/// Says in words what the maps and profiles hold. It knows only the region that it is given, so it can tell no secret.
class Introduction {
 public:
  explicit Introduction(Atlas& atlas)
      : atlas_(atlas), region_(atlas.region), systems_(by_importance(atlas, atlas.systems)) {
    for (const Route& route : region_.routes) {
      if (!atlas.view.shows(route.from) || !atlas.view.shows(route.to)) continue;
      routes_.push_back(&route);
      next_stops_[route.from].push_back(route.to);
      next_stops_[route.to].push_back(route.from);
    }
    for (const System* system : systems_) {
      if (system->polity) holdings_[*system->polity].push_back(system);
    }
  }

  void write() {
    PageFlow& flow = atlas_.flow;
    atlas_.start_chapter("Introduction", region_.season > 0 ? formatted("After season {}", region_.season) : "");
    typeset_page(flow, Page().line(opening()), 10.5);
    if (systems_.empty()) return;
    typeset_figures();
    add_section("Who rules", powers());
    add_section("Getting about", {paragraph_of({network_sentence(), lanes_sentence()}),
                                  paragraph_of({chokepoints_sentence(), features_sentence()})});
    add_section("Trade", {resources_sentence(region_, systems_)});
    add_section("Dangers", {dangers()});
    add_section("Wonders", {wonders()});
    add_section("The latest news", latest_news());
    add_places_to_start();
    BalancedColumns(flow, text_, prose_type_size).typeset(flow);
    typeset_page(flow, table_of_parts(), 7.8);
  }

 private:
  std::string opening() const {
    const std::size_t subsectors = atlas_.view.hexes.size() / (subsector_columns * subsector_rows);
    const std::string count = counted_in_words(systems_.size(), "star system");
    const std::string extent =
        subsectors > 1 ? ", spread over " + counted_in_words(parts_with_systems(), "subsector") : "";
    const std::string place = subsectors > 1 && is_part_of_a_sector() ? "this part of " + in_sentence(atlas_.view.title)
                                                                      : in_sentence(atlas_.view.title);
    const std::string first = region_.for_players ? formatted("Your charts of {} show {}", place, count)
                                                  : formatted("{} has {}", capitalised(place), count);
    return paragraph_of({first + (systems_.empty() ? "" : extent) + ".", population_sentence(region_, systems_),
                         ports_sentence(region_, systems_)});
  }

  bool is_part_of_a_sector() const {
    const Sector& sector = *region_.sector_at(atlas_.view.hexes.front());
    return std::ranges::any_of(sector.generated(),
                               [&](int number) { return !atlas_.view.shows(sector.hexes_of(number).front()); });
  }

  std::size_t parts_with_systems() const {
    std::set<Hex> corners;
    for (const System* system : systems_) corners.insert(region_.grid().subsector_corner(system->hex));
    return corners.size();
  }

  void typeset_figures() {
    PageFlow& flow = atlas_.flow;
    const Theme& theme = flow.theme();
    const std::array<std::pair<const char*, std::string>, 5> figures{
        {{"Systems", with_thousands(std::ssize(systems_))},
         {"Open ports", with_thousands(std::ssize(systems_where(systems_, &Profile::is_open)))},
         {"Routes", with_thousands(std::ssize(routes_))},
         {"Polities", with_thousands(std::ssize(holdings_))},
         {"At war", war_figure(systems_)}}};
    flow.skip(10);
    const Slot band = flow.take(44);
    flow.draw(band, Shape{rectangle(band.box), theme.accent.faded(0.09)});
    const double step = band.box.width() / figures.size();
    Point at{band.box.left + step / 2, band.box.top};
    for (const auto& [label, count] : figures) {
      flow.draw(band, Text{at + Point{0, 23}, count, {18, true}, theme.accent, Align::centre});
      flow.draw(band, Text{at + Point{0, 36}, label, {7.5}, theme.soft, Align::centre});
      at.x += step;
    }
    flow.skip(14);
  }

  void add_section(const char* title, Words paragraphs) {
    std::erase(paragraphs, "");
    if (paragraphs.empty()) return;
    text_.heading(title).line(paragraphs.front());
    for (const std::string& paragraph : paragraphs | std::views::drop(1)) text_.gap().line(paragraph);
  }

  Words powers() const {
    constexpr std::size_t most_named = 4;
    if (holdings_.empty()) return {"No polity is known to hold a system here."};
    std::vector<std::pair<PolityId, Systems>> ranked(holdings_.begin(), holdings_.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.second.size(); });
    std::size_t held = 0;
    Words sentences;
    for (const auto& [id, systems] : ranked) {
      held += systems.size();
      if (sentences.size() == most_named) continue;
      const Polity& polity = atlas_.polities.at(id).polity;
      sentences.push_back(formatted("{} holds {}{}{}.", subject_name(polity),
                                    counted_in_words(systems.size(), sentences.empty() ? "system" : ""),
                                    systems.size() < atlas_.polities.at(id).systems.size() ? " here" : "",
                                    polity.capital ? ", and is ruled from " + region_.name_at(*polity.capital) : ""));
    }
    if (ranked.size() > most_named)
      sentences.push_back(formatted("The map also has {}.",
                                    counted_in_words(ranked.size() - most_named, "lesser polity", "lesser polities")));
    if (held < systems_.size())
      sentences.push_back(
          formatted("That leaves {} under no known flag.", counted_in_words(systems_.size() - held, "system")));
    return {paragraph_of(sentences), relations()};
  }

  std::string relations() const {
    constexpr std::size_t most_told = 5;
    Words sentences;
    for (const auto& [relation, words] :
         {std::pair{Relation::war, "at war"}, {Relation::allied, "allies"}, {Relation::rival, "rivals"}}) {
      for (const auto& [id, systems] : holdings_) {
        const Polity& polity = atlas_.polities.at(id).polity;
        for (const auto& [other, how] : polity.relations) {
          if (how != relation || (other < id && holdings_.contains(other)) || sentences.size() == most_told) continue;
          sentences.push_back(
              formatted("{} and {} are {}.", polity.short_name, atlas_.polities.at(other).polity.short_name, words));
        }
      }
    }
    return paragraph_of(sentences);
  }

  /// Lists the systems that routes join to this one, the nearest first.
  std::vector<Hex> network_from(Hex start) const {
    std::vector<Hex> found{start};
    std::set<Hex> seen{start};
    for (std::size_t index = 0; index < found.size(); ++index) {
      for (const Hex next : next_stops_.at(found[index])) {
        if (seen.insert(next).second) found.push_back(next);
      }
    }
    return found;
  }

  std::string network_sentence() const {
    if (routes_.empty()) return "No regular route joins one of these systems to another.";
    std::set<Hex> seen;
    std::vector<Hex> largest;
    for (const auto& [hex, next] : next_stops_) {
      if (seen.contains(hex)) continue;
      std::vector<Hex> network = network_from(hex);
      seen.insert(network.begin(), network.end());
      if (network.size() > largest.size()) largest = std::move(network);
    }
    const std::string ends = formatted("from {} to {}", region_.name_at(network_from(largest.back()).back()),
                                       region_.name_at(largest.back()));
    const std::string served = "Regular routes serve " + counted_in_words(seen.size(), "system");
    if (largest.size() == seen.size()) return formatted("{}, in one network that runs {}.", served, ends);
    return formatted("{}. The largest network joins {} of them, and runs {}.", served, counted_in_words(largest.size()),
                     ends);
  }

  std::string lanes_sentence() const {
    std::map<std::string, std::size_t> hops;
    for (const Route* route : routes_) {
      if (!route->name.empty()) ++hops[route->name];
    }
    if (hops.empty()) return "";
    const auto& [name, count] = *std::ranges::max_element(hops, {}, [](const auto& lane) { return lane.second; });
    return formatted("The {} is {}, of {}.", hops.size() == 1 ? "only named lane" : "longest named lane",
                     in_sentence(name), counted_in_words(count, "leg"));
  }

  std::string chokepoints_sentence() const {
    const Systems narrows =
        systems_where(systems_, [](const Profile& one) { return one.is_open() && is_chokepoint(one); });
    return narrows.empty() ? "" : formatted("Traffic has no way round {}.", first_names(region_, narrows));
  }

  std::string features_sentence() const {
    constexpr std::size_t most_named = 3;
    Words sentences;
    for (const auto& [kind, lead] : {std::pair{FeatureKind::rift, "Ships must cross or skirt the emptiness of"},
                                     {FeatureKind::nebula, "Gas and dust fill"},
                                     {FeatureKind::front, "Fleets face each other along"}}) {
      Words names;
      for (const MapFeature& feature : region_.features) {
        const bool is_shown = std::ranges::any_of(feature.hexes, [&](Hex hex) { return atlas_.view.shows(hex); });
        if (feature.kind == kind && is_shown && names.size() < most_named) names.push_back(in_sentence(feature.name));
      }
      if (!names.empty()) sentences.push_back(formatted("{} {}.", lead, listed(names)));
    }
    return paragraph_of(sentences);
  }

  std::string dangers() const {
    Words sentences{war_sentence(region_, systems_)};
    const std::vector<AtlasPart> parts = parts_of(atlas_, systems_where(systems_, is_at_war));
    const auto count = [](const AtlasPart& part) { return part.systems.size(); };
    if (parts.size() > 1) {
      const AtlasPart& worst = *std::ranges::max_element(parts, {}, count);
      if (std::ranges::count(parts, count(worst), count) == 1)
        sentences.push_back(formatted("The worst of it is in {}, where it has reached {}.", in_sentence(worst.name),
                                      counted_in_words(count(worst), "system")));
    }
    const Systems hazards = systems_where(systems_, is_hazardous);
    if (!hazards.empty())
      sentences.push_back(formatted("Nature itself is deadly at {}.", first_names(region_, hazards)));
    return paragraph_of(sentences);
  }

  std::string wonders() const {
    Words sentences;
    for (const auto& [kind, lead] : {std::pair{Distinction::alien_life, "Alien life has been found at"},
                                     {Distinction::historical, "History has left its traces at"},
                                     {Distinction::technological, "There are machines like no others at"},
                                     {Distinction::restricted, "Something is kept off limits at"},
                                     {Distinction::weird, "Nobody can explain what happens at"}}) {
      const Distinction wanted = kind;
      Systems found = systems_where(
          systems_, [&](const Profile& one) { return one.knows(Field::dx) && one.distinction == wanted; });
      found.resize(std::min<std::size_t>(found.size(), 2));
      if (!found.empty()) sentences.push_back(formatted("{} {}.", lead, first_names(region_, found)));
    }
    return paragraph_of(sentences);
  }

  Words latest_news() const {
    constexpr std::size_t most_told = 2;
    Words news;
    for (const HistoryEvent& event : region_.history) {
      if (event.season == region_.history.back().season && !event.hidden && !event.text.empty() &&
          atlas_.covers(event.at) && news.size() < most_told)
        news.push_back(event.text);
    }
    return news;
  }

  /// A campaign starts best at a port that is at peace and has many routes.
  void add_places_to_start() {
    constexpr std::size_t most_offered = 3;
    Systems ports = systems_where(systems_, [](const Profile& one) { return one.is_open() && !is_at_war(one); });
    // A port's routes that leave the atlas count too.
    std::map<Hex, std::int64_t> route_counts;
    for (const Route& route : region_.routes) {
      for (const Hex end : {route.from, route.to}) ++route_counts[end];
    }
    const auto routes_at = [&](const System* port) { return route_counts[port->hex]; };
    std::ranges::stable_sort(ports, std::greater(), routes_at);
    ports.resize(std::min(ports.size(), most_offered));
    if (!ports.empty()) text_.heading(region_.for_players || atlas_.marks.here ? "Busy ports" : "Where to start");
    for (const System* port : ports) {
      if (port != ports.front()) text_.gap();
      text_.line_of({{region_.name_at(port->hex), Tone::strong},
                     formatted(" ({}) has {}. {}", region_.short_id_at(port->hex),
                               counted_in_words(routes_at(port), "route"), profile_sentence(port->profile))});
    }
  }

  Page table_of_parts() const {
    std::vector<Spans> rows;
    for (const auto& [name, systems] : parts_of(atlas_, systems_)) {
      std::map<PolityId, std::size_t> held;
      for (const System* system : systems) {
        if (system->polity) ++held[*system->polity];
      }
      Words polities;
      for (const auto& [id, count] : held) polities.push_back(atlas_.polities.at(id).polity.short_name);
      constexpr std::size_t most_named = 4;
      rows.push_back({{name, Tone::strong},
                      std::to_string(systems.size()),
                      std::to_string(systems_where(systems, &Profile::is_open).size()),
                      war_figure(systems),
                      region_.name_at(systems.front()->hex),
                      polities.size() > most_named ? counted_in_words(polities.size(), "polity", "polities")
                                                   : joined(polities, ", ")});
    }
    if (rows.size() < 2) return {};
    return Page()
        .gap()
        .heading("At a glance")
        .grid({"", "Systems", "Open ports", "At war", "Chief system", "Polities"}, std::move(rows));
  }

  Atlas& atlas_;
  const Region& region_;
  Systems systems_;
  /// The routes with both ends in the atlas.
  std::vector<const Route*> routes_;
  std::map<Hex, std::vector<Hex>> next_stops_;
  std::map<PolityId, Systems> holdings_;
  Page text_;
};

}  // namespace

void write_introduction(Atlas& atlas) { Introduction(atlas).write(); }

}  // namespace starlane::render
