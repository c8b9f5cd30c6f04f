#include <set>

#include "drawn.hpp"
#include "render/canvas/svg.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "render/map/shortcuts.hpp"
#include "sector/secrets.hpp"
#include "support/catch.hpp"

using namespace starlane;
using namespace starlane::render;
using namespace starlane::test;

namespace {

double size_of_label(const Picture& map, std::string_view words) {
  const std::vector<Text> labels = drawn<Text>(map, "labels");
  const auto found = std::ranges::find(labels, words, &Text::text);
  return found != labels.end() ? found->font.size : 0;
}

/// A sector in which one polity holds every third hex of subsectors F and G.
Region sector_with_an_empire() {
  Region region = empty_sector(0xffff);
  for (int column = 8; column < 24; ++column) {
    for (int row = 10 + column % 3; row < 20; row += 3)
      add_system(region, {column, row}, "Ul", "22M3S2--1H").polity = {"realm"};
  }
  region.polities.push_back({.id = {"realm"}, .name = "The Realm", .short_name = "Realm", .capital = Hex{15, 13}});
  return region;
}

}  // namespace

TEST_CASE("a more important system has a larger name, and a capital of two words the largest") {
  Region region = empty_sector(GENERATE(0x1UL, 0xffffUL));
  for (int importance = 0; importance <= 5; ++importance)
    add_system(region, {1, importance}, formatted("Ul{}", importance), formatted("22M3S2--{}H", importance));
  add_system(region, {4, 4}, "New Meridian", "11T5S4--2H").polity = {"realm"};
  for (const Hex hex : hexes_within({4, 4}, 1)) add_system(region, hex, "Neighbour", "22M3S2--1H");
  region.polities.push_back({.id = {"realm"}, .name = "Realm", .short_name = "Realm", .capital = Hex{4, 4}});
  const Picture map = whole_map(region);
  for (int importance = 1; importance <= 5; ++importance)
    CHECK(size_of_label(map, formatted("Ul{}", importance)) > size_of_label(map, formatted("Ul{}", importance - 1)));
  CHECK(size_of_label(map, "Meridian") > size_of_label(map, "Ul5"));
  REQUIRE(drawn<Stamp>(map, "capitals").size() == 1);
  CHECK(hex_at(drawn<Stamp>(map, "capitals")[0].at) == Hex{4, 4});
  CHECK(has_word(texts_in(map, "legend"), "capital"));
}

TEST_CASE("a territory's name is written across it") {
  const Region region = sector_with_an_empire();
  const std::vector<Text> names = drawn<Text>(whole_map(region), "territory-names");
  REQUIRE(names.size() == 1);
  CHECK(names[0].text == "REALM");
  CHECK(box_of(names[0]).width() > 6 * column_step);
  const Box held = Box::around(centre_of({8, 10}), 150).with(Box::around(centre_of({23, 19}), 150));
  CHECK(held.with(box_of(names[0])) == held);
}

TEST_CASE("features, subsectors and lanes are named where they are, clear of the systems") {
  Region region = sector_with_an_empire();
  region.sectors[0].subsector_names = {{5, "The Marches"}};
  region.features = {{"The Shroud", FeatureKind::nebula, hexes_within({12, 15}, 2)},
                     {"Old Cairn", FeatureKind::label, {{3, 3}}},
                     {"Elsewhere", FeatureKind::rift, {{-5, -5}}}};
  region.routes = {{.from = {9, 10}, .to = {15, 10}, .name = "Salt Road"}};
  const Picture map = whole_map(region);
  CHECK(texts_in(map, "feature-names") == Words{"The Shroud", "Old Cairn"});
  CHECK(texts_in(map, "subsector-names") == Words{"F · THE MARCHES"});
  CHECK(texts_in(map, "route-names") == Words{"Salt Road"});
  CHECK(distance(hex_at(drawn<Text>(map, "feature-names")[0].at), {12, 15}) <= 2);
  CHECK(hex_at(drawn<Text>(map, "feature-names")[1].at) == Hex{3, 3});
  const Text subsector = drawn<Text>(map, "subsector-names")[0];
  CHECK(SectorGrid().subsector_of(hex_at(subsector.at)) == 5);
  for (const Text& label : drawn<Text>(map, "labels")) CHECK_FALSE(box_of(label).overlaps(box_of(subsector).grown(-3)));
  CHECK_THAT(joined(texts_in(map, "legend")), says("nebula") && says("landmark") && !says("rift"));
}

TEST_CASE("letters that join are not spaced apart") {
  CHECK(spaced({{}, "ÅNGSTRÖM · Ж", {10, false, 0.3}}).font.spacing == 0.3);
  CHECK(spaced({{}, "مدينة النور", {10, false, 0.3}}).font.spacing == 0);
  CHECK(text_width("ABC", {10, false, 0.3}) == Approx(text_width("ABC", {10}) + 6));
}

TEST_CASE("unexplored space is hatched, and the players' map does not show where its systems are") {
  const auto players_map = [](Hex beyond_the_frontier) {
    Region region = empty_sector();
    for (int row = 0; row < 10; ++row) {
      add_system(region, {1, row}, "Known", "22M3S2--1H");
      add_system(region, {3, row}, "Far", "22M3S2--1H").knowledge = Knowledge::unexplored;
    }
    add_system(region, beyond_the_frontier, "Farther", "22M3S2--1H").knowledge = Knowledge::unexplored;
    add_system(region, {0, beyond_the_frontier.row}, "Secret", "22M3S2--1H").hidden.whole = true;
    return whole_map(players_view(region));
  };
  const Picture map = players_map({6, 2});
  // Column 2 is as near to the unexplored systems as to the known ones, so it is the first of six that are hatched.
  const std::vector<Stamp> hatched = drawn<Stamp>(map, "unexplored");
  CHECK(hatched.size() == 60);
  for (const Stamp& hex : hatched) CHECK(hex_at(hex.at).column >= 2);
  CHECK(texts_in(map, "unexplored-names") == Words{"UNEXPLORED"});
  CHECK((to_svg(map) == to_svg(players_map({5, 8}))));
  CHECK(drawn<Stamp>(whole_map(sector_with_an_empire()), "unexplored").empty());
}

TEST_CASE("a route is a shortcut only if shorter ones of its tier or better go nearly the same way") {
  Region region = empty_sector();
  const Route direct{{1, 1}, {1, 3}, Tier::secondary};
  const auto is_shortcut_beside = [&](const Route& route, Hex by, Tier tier, bool is_hidden = false) {
    region.routes = {route, {{1, 1}, by, Tier::primary}, {by, {1, 3}, tier, is_hidden}};
    return shortcuts_among(region.routes, region) == std::set{direct.ends()};
  };
  CHECK(is_shortcut_beside(direct, {1, 2}, Tier::secondary));
  CHECK_FALSE(is_shortcut_beside(direct, {1, 2}, Tier::tertiary));
  CHECK_FALSE(is_shortcut_beside(direct, {1, 2}, Tier::secondary, true));
  CHECK_FALSE(is_shortcut_beside(direct, {3, 2}, Tier::primary));
  Route named = direct;
  named.name = "Salt Road";
  CHECK_FALSE(is_shortcut_beside(named, {1, 2}, Tier::secondary));
}

TEST_CASE("no text of a map is smaller than its view allows") {
  const auto [subsectors, least] = GENERATE(table<unsigned long, double>({{1, 11.5}, {1, 17}, {0x37, 36}}));
  Region region = crowded_sector(3, subsectors);
  region.features = {{"The Shroud", FeatureKind::nebula, hexes_within({3, 3}, 2)}};
  View view = whole_view(region);
  view.least_text_size = least;
  view.profiles = View::Profiles::never;
  const Picture map = tabletop_picture(region, view, builtin_theme("print"), {.pins = {{{2, 2}, "Deliver"}}});
  int count = 0;
  for (const Layer& layer : map.layers) {
    for (const Text& text : drawn<Text>(map, layer.name)) {
      CAPTURE(layer.name, text.text);
      CHECK(text.font.size >= least);
      ++count;
    }
  }
  CHECK(count > 10);
}

TEST_CASE("a poster's sky follows from the seed, and the players see the same one") {
  Region region = sector_with_an_empire();
  const auto sky_of = [](const Region& shown) {
    Picture map = map_picture(shown, subsector_view(shown, shown.sectors[0], 5), builtin_theme("poster"));
    REQUIRE(map.layers.front().name == "sky");
    map.layers.resize(1);
    map.symbols.clear();
    return to_svg(map);
  };
  region.seed = "1";
  const std::string first = sky_of(region);
  CHECK((sky_of(players_view(region)) == first));
  region.seed = "2";
  CHECK((sky_of(region) != first));
}
