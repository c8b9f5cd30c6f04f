#include <map>
#include <set>

#include "drawn.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "support/catch.hpp"

// These read the finished display list, and know nothing of how it was laid out.

using namespace starlane;
using namespace starlane::render;
using namespace starlane::test;

namespace {

/// Something that must stay legible: a line of text, or an icon.
struct Ink {
  Box box;
  std::string what;
  bool is_text = false;
};

Box box_round(const Path& path) {
  Box box = Box::around(path.points.front(), 0);
  for (const Point point : points_along(path)) box = box.with(Box::around(point, 0));
  return box;
}

/// By hex: each label, each badge's first shape, and each system's resource and hazard icons.
std::map<Hex, std::vector<Ink>> ink_of(const Picture& map) {
  std::map<Hex, std::vector<Ink>> ink;
  const auto add = [&](Box box, const std::string& what) { ink[hex_at(box.centre())].push_back({box, what}); };
  for (const char* layer : {"numbers", "labels", "profiles"}) {
    for (const Text& text : drawn<Text>(map, layer))
      ink[hex_at(box_of(text).centre())].push_back({box_of(text), text.text, true});
  }
  for (const char* layer : {"badges", "pins"}) {
    for (const Shape& shape : drawn<Shape>(map, layer)) {
      if (shape.fill.shows() && box_round(shape.path).width() > 10) add(box_round(shape.path), "a badge");
    }
  }
  for (const Stamp& system : drawn<Stamp>(map, "systems")) {
    for (const Item& part : map.symbols[system.symbol]) {
      const auto& icon = std::get<Stamp>(part);
      if (icon.at != Point{}) add(Box::around(system.at + icon.at, 6 * icon.scale), "an icon");
    }
  }
  return ink;
}

double gap_between(Box box, Point point) {
  return length(point - Point{std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)});
}

/// The ink of a hex and of the six round it.
std::vector<const Ink*> ink_near(const std::map<Hex, std::vector<Ink>>& ink, Hex middle) {
  std::vector<Hex> hexes = hexes_within(middle, 1);
  hexes.push_back(middle);
  std::vector<const Ink*> near;
  for (const Hex hex : hexes) {
    if (!ink.contains(hex)) continue;
    for (const Ink& one : ink.at(hex)) near.push_back(&one);
  }
  return near;
}

/// Only the name and profile of a system with Ni 3 or more may leave its hex, which they do downwards or sideways.
Words misplaced_labels(const Region& region, const Picture& map) {
  const auto is_important = [&](Hex hex) {
    return region.system_at(hex) != nullptr && region.system_at(hex)->profile.importance >= 3;
  };
  const auto all_ink = ink_of(map);
  Words faults;
  for (const auto& [hex, all] : all_ink) {
    for (const Ink& ink : all) {
      const bool may_leave = ink.is_text && (is_important(hex) || is_important(neighbour_of(hex, 4)));
      for (const Point corner : rectangle(ink.box).points) {
        if (hex_at(corner) != hex && !may_leave)
          faults.push_back(formatted("{} leaves {}", ink.what, SectorGrid().tail_of(hex)));
      }
      for (const Ink* other : ink_near(all_ink, hex)) {
        if (&ink != other && ink.box.overlaps(other->box))
          faults.push_back(formatted("{} covers {} in {}", ink.what, other->what, SectorGrid().tail_of(hex)));
      }
    }
  }
  return faults;
}

/// A line may pass under a large name that has a backing.
Words crossed_labels(const Picture& map, const char* layer) {
  const auto ink = ink_of(map);
  const std::vector<Shape> backings = drawn<Shape>(map, "backings");
  const auto has_backing = [&](const Ink& label) {
    return std::ranges::any_of(backings, [&](const Shape& backing) {
      return length(box_round(backing.path).centre() - label.box.centre()) < 1;
    });
  };
  std::set<std::string> faults;
  for (const Shape& line : drawn<Shape>(map, layer)) {
    if (line.fill.shows() || line.path.steps.back() == Path::Step::close) continue;
    std::optional<Hex> hex;
    std::vector<const Ink*> near;
    for (const Point point : points_along(line.path)) {
      if (std::exchange(hex, hex_at(point)) != hex_at(point)) near = ink_near(ink, *hex);
      for (const Ink* label : near) {
        if (gap_between(label->box, point) < line.pen.width / 2 - 0.5 && !has_backing(*label))
          faults.insert(formatted("{} is crossed in {}", label->what, SectorGrid().tail_of(*hex)));
      }
    }
  }
  return {faults.begin(), faults.end()};
}

/// A line that ends at a large name may end in the next hex, so each end counts for the systems that are near it.
bool is_near_system(Point end, Hex hex) {
  return hex_at(end) == hex || (end.y > centre_of(hex).y && length(end - centre_of(hex)) < 92);
}

Words false_stops(const Region& region, const Picture& map) {
  std::set<std::string> faults;
  const std::vector<Shape> lines = drawn<Shape>(map, "routes");
  if (lines.size() != region.routes.size()) faults.insert("the routes and the lines differ in number");
  std::vector<bool> is_a_route(lines.size());
  for (const Route& route : region.routes) {
    const auto passes_no_system = [&](const Path& path) {
      return std::ranges::none_of(points_along(path), [&](Point point) {
        const Hex hex = hex_at(point);
        return hex != route.from && hex != route.to && region.system_at(hex) != nullptr &&
               length(point - centre_of(hex)) < 24;
      });
    };
    bool is_drawn = false;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const Path& path = lines[line].path;
      if (is_near_system(path.points.front(), route.ends().first) &&
          is_near_system(path.points.back(), route.ends().second) && passes_no_system(path))
        is_a_route[line] = is_drawn = true;
    }
    if (!is_drawn)
      faults.insert(formatted("no clear line ends in {} and {}", SectorGrid().tail_of(route.from),
                              SectorGrid().tail_of(route.to)));
  }
  if (std::ranges::count(is_a_route, false) > 0) faults.insert("a line is no route, or touches a system on its way");
  return {faults.begin(), faults.end()};
}

}  // namespace

TEST_CASE("hexes lie as the book has them") {
  CHECK(centre_of({0, 0}).y == 100);
  CHECK(centre_of({1, 0}).y == 50);
  CHECK(centre_of({32, 0}).x - centre_of({0, 0}).x == Approx(32 * 86.60254));
  for (const Hex hex : hexes_within({0, 0}, 4)) {
    for (int side = 0; side < 6; ++side) {
      const Hex next = neighbour_of(hex, side);
      CHECK(distance(hex, next) == 1);
      CHECK(length(centre_of(next) - centre_of(hex) - polar(100, 30 + 60 * side)) < 1e-6);
      CHECK(hex_at(centre_of(hex) + polar(49, 30 + 60 * side)) == hex);
      CHECK(hex_at(centre_of(hex) + polar(51, 30 + 60 * side)) == next);
      CHECK(hex_at(centre_of(hex) + polar(57, 60 * side)) == hex);
    }
  }
}

TEST_CASE(
    "on a crowded map no small label leaves its hex, none covers another or is crossed, and routes stop only at their "
    "ends") {
  // One subsector shows profiles, five are drawn as a sector is, and the last lies at negative coordinates.
  const auto [seed, subsectors, place] = GENERATE(table<int, unsigned long, int>(
      {{1, 1, 0}, {2, 1, 0}, {3, 0x33, 0}, {4, 0x37, 0}, {5, 0x37, 0}, {6, 0x8001, -1}}));
  CAPTURE(seed);
  const Region region = crowded_sector(seed, subsectors, place, place);
  const Picture map = whole_map(region);
  REQUIRE(region.routes.size() > 60);
  CHECK_THAT(joined(misplaced_labels(region, map), "; "), Catch::Matchers::Equals(""));
  CHECK_THAT(joined(crossed_labels(map, "routes"), "; "), Catch::Matchers::Equals(""));
  CHECK_THAT(joined(false_stops(region, map), "; "), Catch::Matchers::Equals(""));
  std::vector<Hex> unnumbered = whole_view(region).hexes;
  for (const Text& number : drawn<Text>(map, "numbers")) std::erase(unnumbered, hex_at(box_of(number).centre()));
  // A system's hex can be too full for its number only if the name of the system above reaches into it.
  for (const Hex hex : unnumbered) {
    const System* above = region.system_at(neighbour_of(hex, 4));
    CHECK((region.system_at(hex) != nullptr && above != nullptr && above->profile.importance >= 3));
  }
}

TEST_CASE("a journey keeps clear of labels too") {
  const Region region = crowded_sector(7, 1);
  const MapMarks marks{.here = Hex{3, 3},
                       .trail = {{0, 0}, {0, 3}, {2, 1}, {3, 3}},
                       .path = {{3, 3}, {3, 5}, {6, 5}, {7, 9}},
                       .pins = {{{3, 3}, "Home"}, {{7, 9}, "Deliver"}}};
  const Picture map = whole_map(region, marks);
  CHECK_THAT(joined(misplaced_labels(region, map), "; "), Catch::Matchers::Equals(""));
  CHECK_THAT(joined(crossed_labels(map, "marks"), "; "), Catch::Matchers::Equals(""));
  CHECK(texts_in(map, "pins") == Words{"1", "2"});
}

TEST_CASE("a route is straight where it can be, and bends round a system in its way") {
  Region region = empty_sector();
  add_system(region, {1, 1}, "Top", "22M3S2--2H");
  add_system(region, {1, 3}, "Foot", "22M3S2--2H");
  region.routes = {{{1, 1}, {1, 3}}};
  const auto widest_swing = [&] {
    double swing = 0;
    for (const Point point : points_along(drawn<Shape>(whole_map(region), "routes").at(0).path)) {
      swing = std::max(swing, std::abs(point.x - centre_of({1, 1}).x));
    }
    return swing;
  };
  CHECK(widest_swing() < 1e-6);
  add_system(region, {1, 2}, "Between", "52M0V0--0H");
  CHECK(widest_swing() > 25);
}

TEST_CASE("a route that leaves the view ends in an arrow just past its edge, which says where it goes") {
  Region region = empty_sector(3);
  add_system(region, {7, 4}, "Near", "22M3S2--2H");
  add_system(region, {15, 4}, "Far", "22M3S2--2H");
  region.routes = {{{15, 4}, {7, 4}}};
  const View view = subsector_view(region, region.sectors[0], 0);
  const Picture map = map_picture(region, view, builtin_theme("print"));
  const Point end = drawn<Shape>(map, "routes").at(0).path.points.back();
  CHECK(end.x > bounds_of(view).right);
  CHECK(end.x < bounds_of(view).right + 20);
  CHECK(drawn<Shape>(map, "exits").size() == 1);
  REQUIRE(texts_in(map, "exits") == Words{"Far"});
  const Box name = box_of(drawn<Text>(map, "exits")[0]);
  CHECK(name.left > bounds_of(view).right - hex_radius / 2);
  CHECK(name.is_within(25, end));
}

TEST_CASE("the legend's words neither overlap nor leave the map") {
  const Region region = crowded_sector(8, 1);
  const Picture map = whole_map(region, {.path = {{0, 0}, {1, 1}}, .pins = {{{2, 2}, std::string(400, 'w')}}});
  const std::vector<Text> texts = drawn<Text>(map, "legend");
  for (const Text& text : texts) {
    CAPTURE(text.text);
    CHECK(box_of(text).right < map.width);
    const auto overlaps = [&](const Text& other) { return box_of(text).overlaps(box_of(other)); };
    CHECK(std::count_if(texts.begin(), texts.end(), overlaps) == 1);
  }
}
