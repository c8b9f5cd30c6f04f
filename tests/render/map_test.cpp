#include <set>

#include "drawn.hpp"
#include "render/canvas/svg.hpp"
#include "render/map/hexes.hpp"
#include "render/map/icons.hpp"
#include "render/map/territories.hpp"
#include "render/text_map.hpp"
#include "support/catch.hpp"

using namespace starlane;
using namespace starlane::render;
using namespace starlane::test;

namespace {

/// The SVG of some items with every colour made the same.
std::string in_one_colour(Items items) {
  const auto blacken = [](Colour& colour) { colour = {0, 0, 0, colour.alpha}; };
  for (Item& item : items) {
    if (auto* shape = std::get_if<Shape>(&item)) {
      blacken(shape->fill);
      blacken(shape->pen.colour);
    }
  }
  Picture picture;
  picture.add_layer("", std::move(items));
  return to_svg(picture);
}

}  // namespace

TEST_CASE("every sign differs from the others without its colour") {
  const Theme theme = builtin_theme(GENERATE("dark", "print"));
  std::set<std::string> looks;
  for (int population = 0; population <= 5; ++population) {
    for (const auto port : {Emblem::Port::closed, Emblem::Port::open, Emblem::Port::unknown}) {
      for (const int flags : {0, 1, 2, 3}) {
        looks.insert(in_one_colour(emblem_items({population, port, flags % 2 == 1, flags > 1}, theme)));
      }
    }
  }
  for (const Resource resource : every<Resource>()) looks.insert(in_one_colour(resource_icon(resource, theme)));
  for (const Tier tier : every<Tier>()) looks.insert(in_one_colour({Shape{circle({}, 1), {}, theme.routes[tier]}}));
  CHECK(looks.size() == 6 * 3 * 4 + 8 + 3);
}

TEST_CASE("an emblem says what the profile says, and no more than is known") {
  CHECK(emblem_of(parse_profile("32M2A4X-4K")) == Emblem{2, Emblem::Port::open, true, true});
  CHECK(emblem_of(parse_profile("42M5A3X-4H")) == Emblem{5, Emblem::Port::closed, false, false});
  CHECK(emblem_of(parse_profile("?2M?A?X-??")) == Emblem{std::nullopt, Emblem::Port::unknown, false, false});
}

TEST_CASE("a polity holds its systems and the hexes next to them, but not a hex that another has as much sway in") {
  Region region = empty_sector();
  add_system(region, {3, 2}, "North", "22M3S2--2H").polity = PolityId{"avaros"};
  add_system(region, {3, 4}, "South", "22M3S2--2H").polity = PolityId{"avalon"};
  const View view = whole_view(region);
  const Territories territories = territories_in(region, view, builtin_theme("dark"));
  const auto tag_at = [&](Hex hex) {
    const int holder = territories.holders[*view.index_of(hex)];
    return holder == no_group ? "" : territories.all[holder].tag;
  };
  CHECK(tag_at({3, 2}) == "AVA");
  CHECK(tag_at({3, 1}) == "AVA");
  CHECK(tag_at({3, 3}).empty());
  CHECK(tag_at({3, 5}) == "AVL");
  CHECK(tag_at({3, 6}).empty());
}

TEST_CASE("an outline goes round a group and round its holes") {
  View ring{.hexes = hexes_within({3, 3}, 1)};
  const Path outline = outlines_of(ring, std::vector<int>(6)).at(0);
  CHECK(outline.points.size() == 18 + 6);
  CHECK(std::count(outline.steps.begin(), outline.steps.end(), Path::Step::close) == 2);
}

TEST_CASE("a sector's map letters each subsector") {
  Words letters = texts_in(whole_map(empty_sector(0xffff)), "labels");
  std::sort(letters.begin(), letters.end());
  CHECK(joined(letters, "") == "ABCDEFGHIJKLMNOP");
}

TEST_CASE("a long name takes two lines before it is cut") {
  Region region = empty_sector();
  add_system(region, {0, 0}, "Constantinople Station", "52M1V0--0H");
  CHECK(texts_in(whole_map(region), "labels") == Words{"Constantinople", "Station"});
}

TEST_CASE("hover text has the profile in words, and what is hidden") {
  Region region = empty_sector();
  add_system(region, {0, 0}, "Veyra", "32M2A3X-4K").hidden.fields[Field::dx] = true;
  const Picture map = whole_map(region);
  CHECK(
      drawn<Stamp>(map, "systems").at(0).hover ==
      "Veyra 32M2A3X-4K\nSparse, anarchic rule, factional violence, difficult access, moderate hazard, raw materials, "
      "alien life, major importance, chokepoint\nHidden: dx");
  CHECK_THAT(joined(texts_in(map, "legend")), says("has secrets") && !says("hidden system"));
}

TEST_CASE("a text map shows each system in its hex") {
  Region region = empty_sector();
  add_system(region, {1, 1}, "Veyra", "32M4A4X-4K");
  CHECK_THAT(to_text(text_map_around(region, {1, 1}, 0, {.here = Hex{1, 1}})),
             says(" /@ A0202   \\\n/ M <(●)> !  \\\n\\   Veyra    /\n"));
}

TEST_CASE("a text map lists the routes that touch it") {
  Region region = empty_sector();
  for (const int row : {0, 2, 4}) add_system(region, {0, row}, formatted("Row{}", row), "22M3S2--2H");
  region.routes = {{{0, 0}, {0, 2}, Tier::primary}, {{0, 2}, {0, 4}}};
  CHECK_THAT(to_text(text_map_around(region, {0, 0}, 1, {})), says("Primary routes: Row0–Row2") && !says("Row4"));
}

TEST_CASE("a text map fits the terminal, whatever its size and its names") {
  const int width = GENERATE(80, 120);
  for (const unsigned long subsectors : {0x1UL, 0x3UL, 0x1111UL, 0x8001UL}) {
    const std::string text = to_text(text_map(crowded_sector(1, subsectors), width), {width});
    for (const std::string_view line : split(text, '\n')) CHECK(display_width(line) <= width);
  }
}
