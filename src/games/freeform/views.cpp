#include "games/freeform/views.hpp"

#include <algorithm>
#include <ranges>

#include "engine/known_systems.hpp"
#include "engine/story/story_state.hpp"
#include "render/text_map.hpp"
#include "sector/named_entry.hpp"
#include "sector/setting_text.hpp"

namespace starlane::freeform {
namespace {

constexpr std::size_t most_destinations = 30;

std::string system_summary(const Region& charts, const System& system, Hex from) {
  Words parts{counted(distance(from, system.hex), "hex", "hexes"),
              system.knowledge == Knowledge::visited ? "visited" : "new"};
  if (system.profile.knows(Field::pp))
    parts.push_back(lower_case(meaning_of(Field::pp, code_of(system.profile, Field::pp))));
  if (system.polity) parts.push_back(charts.polity(*system.polity).short_name);
  return joined(parts, ", ");
}

/// A system's name, if that is one word and no other system's, or else its id.
std::string travel_word(const Region& charts, const System& system) {
  const std::string word = slug(system.name);
  const auto has_that_word = [&](const System& other) { return slug(other.name) == word; };
  const bool is_clear = !word.empty() && is_plain_ascii(word) &&
                        word.find_first_of("0123456789") == std::string::npos &&
                        std::ranges::count_if(charts.systems, has_that_word) == 1;
  return is_clear ? word : charts.short_id_at(system.hex);
}

Report status_view(const Campaign& /*campaign*/, const State& state, const Setting& setting, const Region& charts,
                   const VerbArguments& /*arguments*/) {
  const std::vector<Counter>& counters = story_in(setting).counters;
  const auto credits = find_named_entry(counters, "credits");
  Report report;
  report.data = Node::map({{"name", state.name},
                           {"scene", state.scene},
                           {"title", state.title},
                           {"credits", credits != counters.end() ? credits->value : 0},
                           {"location", id_of_place(setting.region.get(), state.location.hex, state.location.name)},
                           {"location_name", state.location.name},
                           {"twists", state.twists},
                           {"places_visited", state.visited.size()}});
  report.page.heading(state.name)
      .append(situation_of(state, charts))
      .line(formatted("{} visited. A scene has a twist {} in {}.", counted(std::ssize(state.visited), "place"),
                      counted(state.twists, "time"), twist_die));
  return report;
}

Report nearby_view(const Campaign& /*campaign*/, const State& state, const Setting& setting, const Region& charts,
                   const VerbArguments& /*arguments*/) {
  Node systems = Node::list();
  std::vector<Spans> rows;
  for (const auto& [word, place, summary] : destinations(state, charts)) {
    Node entry = Node::map({{"id", id_of_place(setting.region.get(), place.hex, place.name)},
                            {"name", place.name},
                            {"visited", state.has_visited(place)}});
    if (place.hex) entry.add("hexes", distance(*state.location.hex, *place.hex));
    systems.push(std::move(entry).styled(Node::Style::one_line));
    rows.push_back({{place.name, Tone::strong}, place.hex ? charts.short_id_at(*place.hex) : "", summary});
  }
  Report report{.data = Node::map({{"systems", systems}})};
  if (rows.empty()) report.page.line("You know of nowhere else yet.");
  report.page.facts(std::move(rows));
  return report;
}

Report map_view(const Campaign& campaign, const State& state, const Setting& /*setting*/, const Region& charts,
                const VerbArguments& arguments) {
  constexpr int usual_radius = 3;
  if (!state.location.hex) throw Refused("this campaign has no map");
  const int radius = arguments.has("radius") ? arguments["radius"].as_int() : usual_radius;
  Report report{.page = render::text_map_around(charts, *state.location.hex, radius, campaign.marks())};
  report.bare = to_text(report.page);
  report.data.add("map", report.bare);
  return report;
}

}  // namespace

const std::vector<NamedView<Campaign, State, Setting, Region>>& named_views() {
  static const std::vector<NamedView<Campaign, State, Setting, Region>> views{
      {{"status", "Your character, and where the story stands"}, status_view},
      {{"nearby", "The nearest places that you know of"}, nearby_view},
      {{"map",
        "What you have charted around you",
        {{.name = "radius",
          .kind = Parameter::Kind::integer,
          .presence = Parameter::Presence::optional,
          .range = std::pair(1.0, 30.0)}}},
       map_view},
  };
  return views;
}

std::string scene_heading(const State& state) {
  return formatted("Scene {}, {}{}", state.scene, state.location.name, state.title.empty() ? "" : ": " + state.title);
}

Page situation_of(const State& state, const Region& charts) {
  constexpr std::size_t most_named = 5;
  const auto add_line = [&](Page& page, const char* label, Words names) {
    if (const std::size_t count = names.size(); count > most_named) {
      names.erase(names.begin(), names.end() - most_named);
      names.push_back(formatted("and {} more", count - most_named));
    }
    if (!names.empty()) page.line_of({{label, Tone::faint}, joined(names, "; ")});
  };
  Words people;
  for (const Person& person : charts.people) {
    if (!person.hidden && is_at(person, state.location)) people.push_back(person.name);
  }
  Words threads;
  for (const Thread& thread : charts.threads) {
    if (!thread.hidden) threads.push_back(thread.name + (thread.clock ? " " + drawn_clock(*thread.clock) : ""));
  }
  Page page;
  page.line({scene_heading(state), Tone::accent});
  add_line(page, "Here: ", std::move(people));
  add_line(page, "Threads: ", std::move(threads));
  return page;
}

std::vector<Destination> destinations(const State& state, const Region& charts) {
  std::vector<Destination> found;
  if (const auto here = state.location.hex) {
    for (const System* system : known_systems_near(charts, *here, most_destinations)) {
      found.push_back({travel_word(charts, *system),
                       {charts.name_at(system->hex), system->hex},
                       system_summary(charts, *system, *here)});
    }
    return found;
  }
  for (const KnownPlace& place : std::views::reverse(state.visited)) {
    if (found.size() < most_destinations && !is_same_place(place, state.location) && !slug(place.name).empty())
      found.push_back({slug(place.name), place, "visited"});
  }
  return found;
}

}  // namespace starlane::freeform
