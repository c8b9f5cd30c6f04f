#include "engine/dashboard.hpp"

#include <algorithm>
#include <map>

#include "core/unicode.hpp"
#include "engine/story/campaign_map.hpp"
#include "sector/describe.hpp"
#include "sector/secrets.hpp"

namespace starlane {
namespace {

LocalMap local_map_of(const std::shared_ptr<const Region>& charts, Hex here, const MapMarks& marks) {
  auto links = std::make_shared<std::map<Hex, std::vector<MapLink>>>();
  for (const Route& route : charts->routes) {
    (*links)[route.from].push_back({route.to});
    (*links)[route.to].push_back({route.from});
  }
  const auto place_at = [charts, links](Hex hex) -> std::optional<MapPlace> {
    const System* system = charts->system_at(hex);
    if (system == nullptr) return std::nullopt;
    const auto own = links->find(hex);
    return MapPlace{.name = charts->name_at(hex),
                    .polity = system->polity ? charts->polity(*system->polity).short_name : "",
                    .links = own == links->end() ? std::vector<MapLink>{} : own->second};
  };
  return {here, place_at, [charts](Hex hex) { return charts->charts(hex); }, marks.pins, "marked"};
}

/// Whether the move is the plain way to go to that system.
bool goes_to(const Words& move, const std::string& verb, const Region& charts, Hex hex) {
  if (move.size() != 2 || move.front() != verb) return false;
  return move.back() == slug(charts.name_at(hex)) || lower_case(move.back()) == lower_case(charts.short_id_at(hex));
}

Journey plain_journey(const Region& charts, const LocalMap& map, const std::string& verb, Hex to) {
  const System* system = charts.system_at(to);
  if (system == nullptr) return {{{charts.short_id_at(to), Tone::strong}, " · You know of no system there."}};
  Journey journey{{{charts.name_at(to), Tone::strong}}};
  if (system->polity) journey.place.emplace_back(" · " + charts.polity(*system->polity).short_name);
  for (const MapMarks::Pin& pin : map.pins) {
    if (pin.hex == to) journey.place.emplace_back(" · " + pin.label, Tone::warning);
  }
  journey.place.emplace_back(" · " + profile_sentence(system->profile));
  if (to == map.here) return journey;
  journey.way = {counted(distance(map.here, to), "hex", "hexes") + " away"};
  journey.stops = {to};
  journey.command = {verb, charts.short_id_at(to)};
  return journey;
}

void add_crew_map(Dashboard& dashboard, const Game& game, const Setting& setting, const Campaign& campaign) {
  constexpr int farthest_listed = 6;
  const auto here = campaign.here().hex;
  if (!setting.region || !here) return;
  const auto charts = std::make_shared<const Region>(crew_map(setting, campaign));
  dashboard.map = local_map_of(charts, *here, players_marks(campaign.marks(), *setting.region, *charts));
  std::map<Hex, PaneRow> listed_journeys;
  for (const Hex hex : hexes_within(*here, farthest_listed)) {
    if (charts->system_at(hex) == nullptr) continue;
    for (PaneRow& row : dashboard.panes.front().rows) {
      if (row.place || !goes_to(row.command, game.travel_verb, *charts, hex)) continue;
      row.place = hex;
      listed_journeys[hex] = row;
      row.detail.clear();
    }
  }
  dashboard.journey_to = [charts, map = *dashboard.map, verb = game.travel_verb, listed_journeys](Hex to) {
    Journey journey = plain_journey(*charts, map, verb, to);
    if (const auto row = listed_journeys.find(to); row != listed_journeys.end()) {
      journey.way = {row->second.detail};
      journey.command = row->second.command;
    }
    return journey;
  };
}

Dashboard plain_dashboard(const Game& game, const Setting& setting, const Campaign& campaign,
                          const std::vector<Move>& legal) {
  Dashboard dashboard;
  const Page situation = campaign.situation();
  for (const Page::Block& block : situation.blocks()) {
    Spans line;
    if (const auto* heading = std::get_if<Page::Heading>(&block)) line = {{heading->text, Tone::accent}};
    if (const auto* paragraph = std::get_if<Page::Paragraph>(&block)) line = paragraph->spans;
    if (!line.empty()) (dashboard.title.empty() ? dashboard.title : dashboard.notices.emplace_back()) = line;
    if (const auto* grid = std::get_if<Page::Grid>(&block)) {
      for (const Spans& row : grid->rows) {
        Spans& cells = dashboard.notices.emplace_back();
        for (const Span& cell : row) cells.emplace_back(cell.text + "  ", cell.tone);
      }
    }
  }
  std::vector<Move> usual;
  std::vector<Move> minor;
  for (const Move& move : legal) (move.minor ? minor : usual).push_back(move);
  if (usual.empty()) usual.swap(minor);
  dashboard.panes.push_back(moves_pane("Moves", usual));
  if (!minor.empty()) dashboard.panes.emplace_back(moves_pane("Other moves", minor)).is_optional = true;
  add_crew_map(dashboard, game, setting, campaign);
  return dashboard;
}

}  // namespace

std::unique_ptr<Dashboard> Campaign::dashboard(const std::vector<Move>& /*legal*/) const { return nullptr; }

Pane moves_pane(std::string title, const std::vector<Move>& moves) {
  Pane pane{.header = {std::move(title)}, .when_empty = "There are none."};
  for (const Move& move : moves) {
    const auto has_this_verb = [&](const Move& other) { return other.words.front() == move.words.front(); };
    const bool verb_is_enough = move.words.size() == 1 || std::ranges::count_if(moves, has_this_verb) == 1;
    const Words operands(move.words.begin() + 1, move.words.end());
    pane.rows.push_back({.cells = {{joined(move.words), Tone::strong}, move.summary},
                         .command = move.words,
                         .detail = move.summary,
                         .key_from = verb_is_enough ? joined(move.words) : joined(operands) + move.words.front()});
  }
  return pane;
}

void assign_keys(std::vector<Pane>& panes) {
  std::string free = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  for (const Pane& pane : panes) {
    for (const PaneRow& row : pane.rows) std::erase(free, row.key);
  }
  const auto offer = [&](const auto& letters_for) {
    for (Pane& pane : panes) {
      for (PaneRow& row : pane.rows) {
        if (pane.is_optional || row.key != 0 || row.key_from.empty()) continue;
        const std::string letters = letters_for(upper_case(folded(row.key_from)));
        const std::size_t chosen = letters.find_first_of(free);
        if (chosen != std::string::npos) std::erase(free, row.key = letters[chosen]);
      }
    }
  };
  offer([](const std::string& name) { return name.substr(0, 1); });
  offer([&](const std::string& name) { return name + free; });
}

Dashboard dashboard_of(const Game& game, const Setting& setting, const Campaign& campaign,
                       const std::vector<Move>& legal) {
  const auto own = campaign.dashboard(legal);
  Dashboard dashboard = own ? std::move(*own) : plain_dashboard(game, setting, campaign, legal);
  assign_keys(dashboard.panes);
  return dashboard;
}

}  // namespace starlane
