#include "drawn.hpp"

namespace starlane::test {

using render::Path;
using render::Point;

Region empty_sector(unsigned long subsectors, int x, int y) {
  return {.name = "Outer Reach", .code = "OUT", .sectors = {{"Cassian", "CAS", 1, x, y, subsectors}}};
}

System& add_system(Region& region, Hex hex, const std::string& name, std::string_view profile) {
  region.systems.push_back({hex, name, parse_profile(profile)});
  region.index_systems();
  return *std::find_if(region.systems.begin(), region.systems.end(),
                       [&](const System& each) { return each.hex == hex; });
}

Region crowded_sector(std::uint64_t seed, unsigned long subsectors, int x, int y) {
  const auto below = [&seed](std::size_t limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (seed >> 33U) % limit;
  };
  const Words names{"Ul",
                    "Veyra",
                    "Cormnor",
                    "WWWWWWWWWWWW",
                    "New Constantinople Station",
                    "مدينة النور",
                    "天狼星第三殖民地",
                    "A&B <Prime>",
                    "",
                    std::string(90, 'm'),
                    "Quigley's-Jump",
                    "Ångström"};
  Region region = empty_sector(subsectors, x, y);
  for (const Hex hex : render::whole_view(region).hexes) {
    if (below(4) == 0) continue;
    System system{hex, names[below(names.size())]};
    for (const Field field : every<Field>()) {
      const std::size_t pick = below(codes_of(field).size());
      set_code(system.profile, field, below(15) == 0 ? '?' : codes_of(field)[pick]);
    }
    if (below(3) == 0) system.polity = book_polities()[below(7)].id;
    system.hidden.whole = below(8) == 0;
    region.systems.push_back(system);
  }
  region.index_systems();
  for (const System& from : region.systems) {
    for (const System& to : region.systems) {
      const int hexes = distance(from.hex, to.hex);
      if (from.hex < to.hex && below(hexes <= 3 ? 2 * hexes * hexes : 4 * region.systems.size()) == 0) {
        region.routes.push_back({from.hex, to.hex, static_cast<Tier>(below(3))});
      }
    }
  }
  return region;
}

Words texts_in(const render::Picture& picture, std::string_view layer_name) {
  Words texts;
  for (const render::Text& text : drawn<render::Text>(picture, layer_name)) texts.push_back(text.text);
  return texts;
}

std::vector<Point> points_along(const Path& path) {
  std::vector<Point> points;
  const Point* next = path.points.data();
  for (const Path::Step step : path.steps) {
    if (step == Path::Step::move) points.push_back(*next++);
    if (step != Path::Step::line && step != Path::Step::curve) continue;
    const bool is_curve = step == Path::Step::curve;
    const Point from = points.back();
    const Point to = next[is_curve ? 2 : 0];
    const int count = static_cast<int>(length(to - from)) + 1;
    for (int index = 1; index <= count; ++index) {
      const double t = static_cast<double>(index) / count;
      const double u = 1 - t;
      points.push_back(is_curve ? from * (u * u * u) + next[0] * (3 * u * u * t) + next[1] * (3 * u * t * t) +
                                      to * (t * t * t)
                                : from * u + to * t);
    }
    next += is_curve ? 3 : 1;
  }
  return points;
}

render::Picture whole_map(const Region& region, const MapMarks& marks) {
  return render::map_picture(region, render::whole_view(region), render::builtin_theme("dark"), marks);
}

}  // namespace starlane::test
