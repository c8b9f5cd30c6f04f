#include <algorithm>

#include "core/unicode.hpp"
#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/transit/travel.hpp"
#include "games/star_trader/views/listings.hpp"
#include "games/star_trader/views/phrases.hpp"
#include "games/star_trader/views/roles.hpp"
#include "games/star_trader/views/views.hpp"
#include "render/local_map.hpp"

namespace starlane::star_trader {
namespace {

constexpr int usual_radius = 4;
/// Without a number of hexes, the map and the list are cut to fit one screen.
constexpr int brief_map_radius = 3;
constexpr std::size_t brief_list = 6;

/// The open ports on the map, and any that a link leads to.
std::vector<Hex> ports_to_list(const Trader& trader, const World& world, int radius) {
  std::vector<Hex> ports;
  for (const Nearby& near : ports_near(trader, world, trader.location, radius)) {
    if (near.hex != trader.location && (!world.region || distance(trader.location, near.hex) <= radius))
      ports.push_back(near.hex);
  }
  for (const Link& link : links_from(trader, world, trader.location)) {
    if (std::ranges::find(ports, link.to) == ports.end()) ports.push_back(link.to);
  }
  return ports;
}

Spans brief_row(const Trader& trader, const World& world, const Port& port) {
  constexpr int widest_list = 22;
  const auto cut = [](const Words& names) { return shortened(joined(names, ", "), widest_list); };
  return {{name_at(trader, world, port.hex), may_dock(trader, port) ? Tone::strong : Tone::faint},
          describe(Travel{port.hex}, trader, world),
          cut(needs_list(trader, port, cargo_at_hand(trader, world))),
          cut(goods_list(trader, port))};
}

}  // namespace

LocalMap local_map_of(const Trader& trader, const World& world) {
  const auto place_at = [&trader, &world](Hex hex) -> std::optional<MapPlace> {
    const auto port = port_at(trader, world, hex);
    if (!port) return std::nullopt;
    MapPlace place{name_at(trader, world, hex), {}, may_dock(trader, *port)};
    if (port->polity) place.polity = name_of(*port->polity, trader);
    if (port->has_minor_owner()) place.polity = port->minor_owner->name;
    for (const Link& link : links_from(trader, world, hex))
      place.links.push_back({link.to, wan_bar(trader, world, link) != WanBar::none});
    return place;
  };
  LocalMap map{trader.location, place_at, [&trader, &world](Hex hex) { return is_on_the_map(trader, world, hex); }};
  for (const Mission& job : trader.missions) map.pins.push_back({*job.destination, title_of(job, world)});
  if (const Stage* stage = next_stage(trader)) map.goal = stage->at;
  return map;
}

MapMarks marks_of(const Trader& trader, const World& world) {
  if (!world.region) return {};
  MapMarks marks{.here = trader.location, .trail = trader.trail};
  marks.trail.push_back(trader.location);
  for (const Mission& job : trader.missions) marks.pins.push_back({*job.destination, title_of(job, world)});
  for (const Condition& condition : trader.conditions) {
    if (condition.effect == Effect::new_corridor) marks.opened_links.emplace_back(*condition.at, *condition.to);
  }
  const auto mark_if_closed = [&](Hex from, Hex to) {
    const WanBar bar = wan_bar(trader, world, {from, to, Wan::secondary});
    if (bar != WanBar::none && bar != WanBar::standing) marks.closed_links.emplace_back(from, to);
  };
  for (const Route& route : world.region->routes) mark_if_closed(route.from, route.to);
  for (const auto& [from, to] : marks.opened_links) mark_if_closed(from, to);
  return marks;
}

Report nearby_view(const Trader& trader, const World& world, const VerbArguments& arguments) {
  const bool is_brief = world.region && !arguments.has("hexes");
  const int radius = arguments.has("hexes") ? arguments["hexes"].as_int() : usual_radius;
  Report report;
  if (world.region)
    report.page = render::local_map_page(local_map_of(trader, world), is_brief ? brief_map_radius : radius);
  Node list = Node::list();
  std::vector<Spans> rows;
  Words ids;
  for (const Hex hex : ports_to_list(trader, world, radius)) {
    const Port port = *port_at(trader, world, hex);
    const auto leg = direct_leg(trader, world, {hex});
    const Entry entry = welcome_at(trader, port).entry;
    ids.push_back(id_at(trader, world, hex));
    list.push(Node::map({{"id", ids.back()},
                         {"name", name_at(trader, world, hex)},
                         {"type", port.type},
                         {"polity", owner_id(port, world.polities)},
                         {"entry", entry},
                         {"via", leg ? Node(leg->via) : Node()},
                         {"encounters_due", leg ? encounters_on(trader, world, *leg) : port.encounters},
                         {"goods", goods_at(trader, port).to_node()}})
                  .styled(Node::Style::one_line));
    if (is_brief) {
      if (rows.size() < brief_list) rows.push_back(brief_row(trader, world, port));
      continue;
    }
    rows.push_back({{name_at(trader, world, hex), entry > Entry::roll ? Tone::faint : Tone::strong},
                    describe(Travel{hex}, trader, world),
                    prospects_at(trader, world, port)});
  }
  report.data.add("ports", std::move(list));
  report.bare = joined(ids, "\n");
  if (world.region && !is_brief) report.page.gap();
  if (rows.empty()) {
    report.page.line("No open port is this near.");
  } else if (is_brief) {
    report.page.grid({"Port", "Way", "Needs", "Sells"}, std::move(rows));
    report.page.line(
        {formatted("'nearby {}' describes {} in full.", usual_radius, counted(std::ssize(ids), "port")), Tone::faint});
  } else {
    report.page.grid({"Port", "Way", "What is there"}, std::move(rows));
  }
  return report;
}

}  // namespace starlane::star_trader
