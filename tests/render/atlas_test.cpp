#include "render/atlas/atlas.hpp"

#include "cli/pictures/system_drawing.hpp"
#include "drawn.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "sector/secrets.hpp"
#include "support/catch.hpp"

using namespace starlane;
using namespace starlane::render;
using namespace starlane::test;

namespace {

PdfDocument atlas_with(const Region& region, Entries entries, Paper paper = Paper::a4) {
  return atlas_of(region, whole_view(region), builtin_theme("print"), {}, {paper, entries});
}

Words bookmarks_at(const PdfDocument& document, int depth) {
  Words titles;
  for (const Bookmark& bookmark : document.bookmarks) {
    if (bookmark.depth == depth) titles.push_back(bookmark.title);
  }
  return titles;
}

PdfDocument atlas_with_detail(const Region& region, Paper paper = Paper::a4, const MapMarks& marks = {}) {
  const auto detail = [&](const System& system) { return cli::entry_detail(region, system); };
  return atlas_of(region, whole_view(region), builtin_theme("print"), marks, {paper, Entries::notable, detail});
}

const Picture& page_called(const PdfDocument& document, std::string_view title) {
  const auto found = std::ranges::find(document.bookmarks, title, &Bookmark::title);
  REQUIRE(found != document.bookmarks.end());
  return document.pages.at(found->page);
}

std::string prose_of(const Picture& page) { return joined(words_of(joined(texts_in(page, "text")))); }

std::string prose_of(const PdfDocument& document) {
  std::string all;
  for (const Picture& page : document.pages) all += prose_of(page) + ' ';
  return all;
}

/// Returns the text of each entry, starting with its hex.
Words split_at_heads(const std::string& prose) {
  const std::string marked = replaced(prose, "OUT-CAS-", "\n");
  const std::vector<std::string_view> parts = split(marked, '\n');
  return {parts.begin() + 1, parts.end()};
}

void find_small_text(Words& found, const Picture& page, const Items& items, double scale) {
  for (const Item& item : items) {
    if (const auto* stamp = std::get_if<Stamp>(&item))
      find_small_text(found, page, page.symbols.at(stamp->symbol), scale * stamp->scale);
    const auto* text = std::get_if<Text>(&item);
    if (text != nullptr && !text->text.empty() && text->font.size * scale < 6 - 1e-9)
      found.push_back(formatted("'{}' at {:.2f}", text->text, text->font.size * scale));
  }
}

/// Two polities at war, a nebula, a person, a thread and two seasons, in subsectors A and B.
Region small_setting() {
  Region region = empty_sector(3);
  add_system(region, {1, 1}, "Veyra", "12T5S1X-4H").polity = PolityId{"concord"};
  add_system(region, {2, 2}, "Osk", "21M2S4--2T").polity = PolityId{"concord"};
  add_system(region, {4, 3}, "Lull", "32M1S0--1B").polity = PolityId{"throne"};
  add_system(region, {12, 5}, "Cinder", "55N0V0--0I");
  region.routes = {{.from = {1, 1}, .to = {2, 2}, .name = "The Ore Run"}, {.from = {2, 2}, .to = {4, 3}}};
  region.polities = {{.id = {"concord"},
                      .name = "The Concord",
                      .short_name = "Concord",
                      .capital = Hex{1, 1},
                      .goal = "Reopen the lanes",
                      .relations = {{{"throne"}, Relation::war}},
                      .notes = "A league of ports."},
                     {.id = {"throne"}, .name = "The Throne", .short_name = "Throne"},
                     {.id = {"guild"}, .name = "The Guild", .short_name = "Guild", .notes = "Pilots, all."}};
  region.features = {{.name = "The Shroud", .kind = FeatureKind::nebula, .hexes = {{4, 3}, {4, 4}}}};
  region.people = {{.name = "Ines Okoro", .role = "harbourmaster", .at = Hex{1, 1}}};
  region.threads = {{.name = "The convoy", .at = Hex{2, 2}}};
  region.season = 2;
  region.history = {{.season = 1, .text = "War came.", .secret = "It was staged."},
                    {.season = 2, .text = "Osk burns."}};
  return region;
}

/// A crowded map with a setting whose every text is far too long.
Region crowded_setting(unsigned long subsectors) {
  Region region = crowded_sector(2, subsectors);
  const std::string name = "The Most Serene and Exceedingly Long-Winded Confederation of the Outermost Marches";
  const std::string notes = joined(Words(250, "words"));
  const Hex home = region.systems.front().hex;
  region.systems.front().polity = PolityId{"long"};
  region.polities = {{.id = {"long"}, .name = name, .short_name = name, .capital = home, .notes = notes}};
  region.features = {{.name = name, .kind = FeatureKind::nebula, .hexes = {home, {3, 3}}, .notes = notes}};
  region.people = {{.name = name, .at = home, .notes = notes}};
  region.history = {{.season = 1, .text = notes}};
  region.sectors.front().subsector_names[0] = name;
  region.sectors.front().subsector_notes[0] = notes;
  return region;
}

}  // namespace

TEST_CASE("an atlas enters the systems that stand out, and the three foremost of each subsector") {
  Region region = empty_sector(3);
  add_system(region, {0, 0}, "Quiet", "52M0V0--0H");
  add_system(region, {0, 1}, "Noted", "52M0V0--0H").notes = "A wreck";
  add_system(region, {0, 2}, "Crowded", "52M4L0--1H");
  for (const int row : {3, 4, 5}) add_system(region, {0, row}, formatted("Port{}", row), "12M2L0--2H");
  add_system(region, {8, 0}, "Alone", "52M0V0--0I");

  const PdfDocument document = atlas_with(region, Entries::notable);
  CHECK(bookmarks_at(document, 0) == Words{"Introduction", "Cassian", "Notable systems", "Reading a profile", "Index"});
  CHECK(bookmarks_at(document, 2) == Words{"Noted", "Crowded", "Port3", "Port4", "Port5", "Alone"});
  CHECK(bookmarks_at(atlas_with(region, Entries::all), 2).size() == 7);
  CHECK(bookmarks_at(atlas_with(region, Entries::none), 0) ==
        Words{"Introduction", "Cassian", "Reading a profile", "Index"});
}

TEST_CASE("each hex of a map leads to the page and the height of its own entry") {
  const Region region = small_setting();
  const PdfDocument document = atlas_with(region, Entries::all);
  const Picture& map = page_called(document, "Cassian A");
  const Layer& hexes = *std::ranges::find(map.layers, "systems", &Layer::name);
  for (const Hex hex : {Hex{1, 1}, Hex{2, 2}, Hex{4, 3}}) {
    const Point centre = hexes.origin + centre_of(hex) * hexes.scale;
    const std::vector<Link> links = drawn<Link>(map, "text");
    const auto link = std::ranges::find_if(links, [&](const Link& one) { return one.area.is_within(0.1, centre); });
    REQUIRE(link != links.end());
    const std::vector<Text> texts = drawn<Text>(document.pages.at(link->page), "text");
    const std::string id = to_string(region.id_at(hex));
    const auto entry = std::ranges::find_if(texts, [&](const Text& text) { return text.text.starts_with(id); });
    REQUIRE(entry != texts.end());
    CHECK(entry->at.y - link->top == Approx(55).margin(20));
  }
}

TEST_CASE("an atlas of some subsectors links only to those") {
  Region region = empty_sector(7);
  for (const int column : {0, 8, 16}) add_system(region, {column, 0}, formatted("Port{}", column), "12M2L0--2H");
  const View view = subsectors_view(region, {{region.sectors[0], 0}, {region.sectors[0], 1}});
  const PdfDocument document = atlas_of(region, view, builtin_theme("print"), {}, {});
  CHECK(drawn<Link>(page_called(document, "Cassian"), "text").size() == 2);
  CHECK_THAT(prose_of(document), says("This part of Cassian has two star systems"));
}

TEST_CASE("the introduction tells the facts of its own sector") {
  const std::string text = prose_of(page_called(atlas_with(small_setting(), Entries::none), "Introduction"));
  for (const char* sentence :
       {"Cassian has four star systems, spread over two subsectors.",
        "three of them are inhabited, and the most populous is Veyra, with billions",
        "There are three open ports, of which Veyra is the chief.",
        "The Concord holds two systems, and is ruled from Veyra. The Throne holds one.",
        "That leaves one system under no known flag.", "Concord and Throne are at war.",
        "in one network that runs from Veyra to Lull.", "The only named lane is the Ore Run, of one leg.",
        "Gas and dust fill the Shroud.", "raw materials, from two systems. The rarest is trade goods, from Veyra.",
        "open war or collapse at Osk.", "deadly at Cinder.", "Alien life has been found at Veyra.", "Osk burns."}) {
    CHECK_THAT(text, says(sentence));
  }
  CHECK_THAT(text, !says("War came"));

  Region plain = empty_sector();
  add_system(plain, {0, 0}, "Seat", "12M4S0--2H").polity = PolityId{"avaros"};
  CHECK_THAT(prose_of(atlas_with(plain, Entries::none)), says("The United Federation of Avaros holds one system."));
}

TEST_CASE("the introduction of a subsector counts a port's routes that leave it") {
  Region region = empty_sector(3);
  for (const int column : {6, 7, 8}) add_system(region, {column, 0}, formatted("Port{}", column), "12M4S0--2H");
  region.routes = {{{6, 0}, {7, 0}}, {{7, 0}, {8, 0}}};
  const PdfDocument document = atlas_of(region, subsector_view(region, region.sectors[0], 0), builtin_theme("print"),
                                        {}, {Paper::a4, Entries::none});
  CHECK_THAT(prose_of(document), says("(A0801) has two routes"));
}

TEST_CASE("an atlas has a chapter for each part of the setting, and a page for each polity") {
  const PdfDocument document = atlas_with_detail(small_setting());
  CHECK(bookmarks_at(document, 0) == Words{"Introduction", "Cassian", "Polities", "Features", "Routes", "People",
                                           "Threads", "History", "Notable systems", "Reading a profile", "Index"});
  const Picture& concord = page_called(document, "The Concord");
  CHECK_THAT(prose_of(concord),
             says("A league of ports.") && says("Reopen the lanes") && says("It borders on Throne.") && !says("Lull"));
  CHECK_THAT(joined(texts_in(concord, "names")), says("Veyra") && says("Osk") && !says("Lull"));
  CHECK_THAT(prose_of(page_called(document, "The Guild")), says("Pilots, all."));
  CHECK_THAT(prose_of(page_called(document, "The Shroud")),
             says("A nebula of two hexes, from A0504 in Cassian A. It takes in Lull."));
  CHECK_THAT(prose_of(page_called(document, "History")),
             says("Season 1 War came. Secret (GM): It was staged. Season 2 Osk burns."));
}

TEST_CASE("an entry draws each world of its system") {
  const Region region = small_setting();
  const PdfDocument document = atlas_with_detail(region);
  const std::string labels = joined(texts_in(page_called(document, "Veyra"), "labels"));
  const SystemSheet sheet = cli::entry_detail(region, region.systems.front()).drawing;
  REQUIRE(!sheet.orbits.empty());
  for (const SystemSheet::Orbit& orbit : sheet.orbits) CHECK_THAT(labels, says(orbit.name));
}

TEST_CASE("the players' atlas describes the life of a system only if they have been there") {
  Region region = small_setting();
  MapMarks marks;
  const auto visited = [&] {
    const PdfDocument document = atlas_with_detail(players_view(region), Paper::a4, marks);
    Words names;
    for (const std::string& entry : split_at_heads(prose_of(document))) {
      CHECK_THAT(entry, says("Stars and worlds"));
      if (entry.find("Local conditions") != std::string::npos || entry.find("Places and people") != std::string::npos)
        names.push_back(entry.substr(0, 5));
    }
    return names;
  };
  SECTION("a file that tracks no knowledge says of no system that they have") { CHECK(visited().empty()); }
  SECTION("a save has the ship's trail") {
    marks = {.here = Hex{2, 2}, .trail = {{1, 1}}};
    CHECK(visited() == Words{"A0202", "A0303"});
  }
  SECTION("a file that tracks knowledge is believed") {
    for (const Hex hex : {Hex{1, 1}, Hex{2, 2}, Hex{12, 5}}) region.system_at(hex)->knowledge = Knowledge::charted;
    CHECK(visited() == Words{"A0504"});
  }
  SECTION("so is one that only has unexplored space") {
    region.system_at({12, 5})->knowledge = Knowledge::unexplored;
    CHECK(visited() == Words{"A0202", "A0303", "A0504"});
  }
}

TEST_CASE("the players' atlas has no page for a subsector of which they know nothing") {
  Region region = small_setting();
  region.system_at({12, 5})->knowledge = Knowledge::unexplored;
  CHECK(has_word(bookmarks_at(atlas_with(region, Entries::none), 1), "Cassian B"));
  const PdfDocument document = atlas_with(players_view(region), Entries::none);
  CHECK(has_word(bookmarks_at(document, 1), "Cassian A"));
  CHECK(!has_word(bookmarks_at(document, 1), "Cassian B"));
  CHECK_THAT(prose_of(document), says("Your charts of Cassian show three star systems") && !says("Cinder"));

  for (System& system : region.systems) system.knowledge = Knowledge::unexplored;
  CHECK(bookmarks_at(atlas_with(players_view(region), Entries::all), 0) ==
        Words{"Introduction", "Polities", "History", "Reading a profile", "Index"});
}

TEST_CASE("the players' introduction does not claim peace where they do not know") {
  Region region = small_setting();
  const auto figures = [&] {
    return prose_of(page_called(atlas_with(players_view(region), Entries::none), "Introduction"));
  };
  CHECK_THAT(figures(), says("Polities 1 At war"));
  region.system_at({1, 1})->knowledge = Knowledge::charted;
  CHECK_THAT(figures(), says("Polities 1+ At war"));
  region.system_at({2, 2})->knowledge = Knowledge::charted;
  CHECK_THAT(figures(), says("Polities ? At war") && !says("open war"));
}

TEST_CASE("no text of an atlas is under 6 points on any paper") {
  Region region = crowded_setting(3);
  region.sectors.push_back({"Far", "FARTHEST", 2, 1, 0, 1});
  add_system(region, {33, 1}, "Yonder", "12M2L0--2H");
  const MapMarks marks{.here = region.systems[0].hex, .pins = {{region.systems[1].hex, "A job"}}};
  for (const Paper paper : every<Paper>()) {
    // An entry has the same layout on any paper but the narrowest, and its detail is slow to make.
    const bool has_detail = paper == Paper::a5 || paper == Paper::a4;
    const PdfDocument document =
        has_detail ? atlas_with_detail(region, paper, marks) : atlas_with(region, Entries::notable, paper);
    Words found;
    for (const Picture& page : document.pages) {
      for (const Layer& layer : page.layers) find_small_text(found, page, layer.items, layer.scale);
    }
    INFO(id_of(paper));
    CHECK_THAT(joined(found, "; ").substr(0, 400), Catch::Matchers::Equals(""));
  }
}

TEST_CASE("no text of an atlas overlaps another or leaves its page") {
  const PdfDocument document = atlas_with_detail(crowded_setting(1), GENERATE(Paper::a5, Paper::a4, Paper::letter));
  for (const Picture& page : document.pages) {
    std::vector<std::pair<Box, std::string>> boxes;
    for (const Layer& layer : page.layers) {
      // The names of a map's areas may be turned, or lie under those of its systems on purpose.
      if (layer.name.ends_with("-names")) continue;
      for (const Item& item : layer.items) {
        if (const auto* text = std::get_if<Text>(&item); text != nullptr && !text->text.empty()) {
          boxes.emplace_back(box_of({layer.origin + text->at * layer.scale,
                                     text->text,
                                     {text->font.size * layer.scale, text->font.bold},
                                     {},
                                     text->align}),
                             text->text);
        }
      }
    }
    Words faults;
    for (const auto& [box, words] : boxes) {
      if (box.left < 30 || box.right > page.width - 30 || box.bottom > page.height - 15) faults.push_back(words);
      for (const auto& [other, other_words] : boxes) {
        if (&box < &other && box.overlaps(other)) faults.push_back(words + " on " + other_words);
      }
    }
    CHECK_THAT(joined(faults, "; "), Catch::Matchers::Equals(""));
  }
}

TEST_CASE("an entry that runs on into another column repeats its name there") {
  Region region = empty_sector();
  add_system(region, {0, 0}, "Long", "52M0V0--0H").notes = joined(Words(200, "A line"), "\n");
  add_system(region, {0, 1}, "Short", "52M0V0--0H");
  // 200 lines of 10 points fill two columns of about 700, and part of a third.
  Words heads;
  for (const Picture& page : atlas_with(region, Entries::all).pages) {
    for (const std::string& text : texts_in(page, "text")) {
      if (text.ends_with("continued")) heads.push_back(text);
    }
  }
  CHECK(heads == Words(2, "Long, continued"));
}

TEST_CASE("an opaque theme keeps the territories of the cover opaque") {
  Theme theme = builtin_theme("print");
  theme.territory_opacity = 1;
  Region region = empty_sector();
  add_system(region, {0, 0}, "Seat", "12M4S0--2H").polity = PolityId{"avaros"};
  const PdfDocument document = atlas_of(region, whole_view(region), theme, {}, {});
  CHECK(drawn<Shape>(document.pages.front(), "stars").at(0).fill.alpha == 255);
}

TEST_CASE("sectors too far apart for one map still make an atlas") {
  Region region = empty_sector();
  region.sectors.push_back({"Far", "FAR", 2, 256, 0, 1});
  CHECK_THROWS_WITH(whole_map(region), says("at most 256 sectors each way"));
  CHECK(bookmarks_at(atlas_with(region, Entries::none), 0) ==
        Words{"Introduction", "Cassian A", "Far A", "Reading a profile"});
}

TEST_CASE("an atlas of too many subsectors is refused") {
  Region region = empty_sector(0xffff);
  for (int x = 1; x <= 16; ++x) region.sectors.push_back({"", formatted("S{}", x), x + 1, x, 0, 0xffff});
  CHECK_THROWS_WITH(atlas_with(region, Entries::none), says("at most 256 subsectors"));
}
