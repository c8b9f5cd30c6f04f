#include <algorithm>

#include "foreign/foreign_text.hpp"
#include "foreign/traveller/writer.hpp"
#include "generators/detail/detail.hpp"
#include "render/map/territories.hpp"
#include "sector/imported/uwp.hpp"
#include "sector/regions.hpp"
#include "sector/secrets.hpp"
#include "support/catch.hpp"

namespace starlane::test {
namespace {

Region lantern() { return imported(fixture("lantern.tab"), fixture("lantern.xml")).region; }

TravellerFiles exported(const Region& region) {
  return traveller_files(region, region.sectors.front(), [](const std::string& /*warning*/) {});
}

/// The name, bases, remarks, zone, PBG, allegiance and stars of a file's first world.
std::string first_world_in(const std::string& bytes) {
  using enum TravellerField;
  const Imported read = imported(bytes);
  const System& system = read.region.systems.front();
  Words cells{system.name};
  for (const auto field : {bases, remarks, zone, pbg, allegiance, stars})
    cells.push_back((*system.imported.traveller())[field]);
  return joined(cells, "|") + read.warnings;
}

}  // namespace

TEST_CASE("a profile follows from the world's own data") {
  const Region region = lantern();
  CHECK(profile_at(region, "0101").starts_with("10B3A1-"));
  CHECK(profile_at(region, "0202").starts_with("54M0V0R"));
  CHECK(profile_at(region, "0201").starts_with("23M2C0-"));
  CHECK(profile_at(region, "0303").starts_with("31B4E2-"));
  CHECK(profile_at(region, "1910").starts_with("00C5H0-"));
  CHECK(find_system(region, "3240").profile.unknown == FieldSet{});
}

TEST_CASE("the metadata gives names, allegiances and routes") {
  const Region region = lantern();
  CHECK(region.title() == "Lantern Reach");
  CHECK(find_subsector(region, "Tallow & Flame").number == 2);
  CHECK(region.polity(*find_system(region, "0101").polity).name == "The Lantern League");
  CHECK(region.polity({"Ly"}).capital == find_hex(region, "1910"));
  CHECK_FALSE(find_system(region, "0810").polity);
  REQUIRE(region.routes.size() == 2);
  CHECK(region.routes[0].tier == Tier::primary);
  CHECK(region.routes[1].tier == Tier::secondary);
  CHECK_THROWS_WITH(imported(fixture("lantern.tab"), "<Sector>\n<Name>\n</Sector>"),
                    says("s.xml:3: this metadata is not"));
  CHECK_THAT(
      imported(fixture("lantern.tab"), "<Sector><Routes>\n<Route Start='0101' End='0102'/>\n<Route/></Routes></Sector>")
          .warnings,
      says("s.xml:2: a route that ends in an empty hex") && says("s.xml:3: this route needs"));
}

TEST_CASE("a legacy line is read by the shapes of its fields") {
  CHECK(first_world_in("Ash Wick      0101 B564500-B  N Ag Ni           A  503 Ly G2 V M1 D") ==
        "Ash Wick|N|Ag Ni|A|503|Ly|G2 V M1 D");
  CHECK(first_world_in("Longestnamehere0101 B564500-B                    R 503 L-") == "Longestnamehere|||R|503|L-|");
  CHECK(first_world_in("Ash.  0101 B564500-B S                 503 --") == "Ash|S|||503|--|");
  CHECK(first_world_in("0101  0101 B564500-B    Ni O:0102 R456Im K1V") == "||Ni O:0102|R|456|Im|K1V");
  CHECK(first_world_in("Title\r\n@A\r\nDunm\xE8re 0101 B564500-B    Ni   503 Ly\r\n") == "Dunmère||Ni||503|Ly|");
  CHECK(first_world_in("0101 Ash B564500-B  N Ni  503 Ly") == "Ash|N|Ni||503|Ly|");
  CHECK_THAT(first_world_in("Ash 0101 B564500-B  N Ni 503 8 LyLy"), says("s.txt:1: this line has no PBG"));
}

TEST_CASE("columns are counted in letters, and a spreadsheet's copy reads as the original") {
  const std::string wanted = "Dunmère|N|Ag Ni|A|503|Ly|G2 V";
  CHECK(first_world_in("# A comment\nHex  Name    UWP       Remarks B Z PBG A  Stellar\n---- ------- --------- ------- "
                       "- - --- -- ---\n"
                       "0101 Dunmère B564500-B Ag Ni   N A 503 Ly G2 V\n") == wanted);
  CHECK(first_world_in("My sector\nhex;name;uwp;remarks;bases;zone;pbg;allegiance;stars\n101;\"Dunmère\";B564500-B;Ag "
                       "Ni;N;A;503;Ly;G2 V") == wanted);
  CHECK(first_world_in("Hex\tName\tUWP\n0101\t\"Lucky\tB564500-B\n") == "\"Lucky||||||");
}

TEST_CASE("columns that are padded with no-break spaces are still columns") {
  const std::string text =
      "Hex  Name UWP       Remarks B\n---- ---- --------- ------- -\n0101 Ash  B564500-B Ag      N\n";
  CHECK(first_world_in(replaced(text, " ", "\u00A0")) == "Ash|N|Ag||||");
}

TEST_CASE("an independent world lies in no polity's territory") {
  const Region region = lantern();
  const render::View view = render::view_around(region, find_hex(region, "0202"), 0);
  CHECK(render::territories_in(region, view, render::builtin_theme("dark")).all.empty());
}

TEST_CASE("no world is dropped in silence") {
  const Imported legacy = imported(
      "Made in 1981\nAsh 0101 B564500-B  503 Ly\nBad 0102 B56450-B  503 Ly\nFar 3301 B564500-B  503 Ly\n"
      "Twin 0101 B564500-B  503 Ly\nTypo O103 B564500-B  503 Ly\n");
  CHECK(legacy.region.systems.size() == 1);
  CHECK_THAT(legacy.warnings, !says("s.txt:1:") && says("s.txt:3:") && says("s.txt:4: 3301 is off the grid") &&
                                  says("s.txt:5: hex 0101 already has") && says("s.txt:6:"));
  CHECK_THAT(imported("Hex\tUWP\n0101\tB564500-B\n0102\tB5645\nx\tB564500-B").warnings,
             says("s.txt:3: 'B5645' is not a UWP") && says("s.txt:4: 'x' is not a hex"));
  CHECK_THAT(imported("Hex  UWP       Name A\n---- --------- ---- --\n0101 B564500-B Ashwick Ly").warnings,
             says("s.txt:3: column 3 runs"));
  CHECK_THROWS_WITH(imported("Hex\tUWP\n"), says("no system in this file"));
}

TEST_CASE("T5 columns without their header are not misread as a legacy file") {
  CHECK_THROWS_WITH(
      imported("Hx   Name UWP\n---- ---- ---------\n0101 Ash  B564500-B Ni { 1 } (845+1) [1514] - - 503 8 Ly"),
      says("s.txt:3: this world is in T5 columns"));
}

TEST_CASE("a file of our own is never taken for a foreign one") {
  for (const char* text : {"mine: |\n  Ash 0101 B564500-B  503 Ly\nsystems: []", "id,profile,hex,name\n",
                           R"({"systems": [], "a": {"parentEntity": 1}})"})
    CHECK_FALSE(foreign_format_of({"s", text}));
  const Region old =
      region_in("format: starlane-sector/2\ngrid: traveller\nsystems: [{id: R-S-A0101, sep: 22M1A3X, traveller: x}]");
  CHECK_FALSE(old.grid().is_numbered());
  CHECK_THAT(written(old), says("starlane-sector/1") && says("traveller: x") && says("grid: traveller"));
}

TEST_CASE("a world goes back with every field as it was, and the metadata with what starlane does not use") {
  const TravellerFiles files = exported(region_in(written(lantern())));
  const auto sorted_lines = [](const std::string& text) {
    auto lines = lines_of(text);
    std::ranges::sort(lines);
    return Words(lines.begin(), lines.end());
  };
  CHECK(sorted_lines(files.table) == sorted_lines(fixture("lantern.tab")));
  CHECK(files.metadata_xml == fixture("lantern.xml"));
}

TEST_CASE("a world without a UWP is written with one, and notes are not left out in silence") {
  Region region = imported("Hex,Name,UWP\n0101,Ash,B564500-B\n0102,Beta,\n").region;
  region.systems.front().notes = "The pumps are failing";
  std::string warnings;
  const std::string table =
      traveller_files(region, region.sectors.front(), [&](const std::string& warning) { warnings += warning; }).table;
  CHECK(parse_uwp(split(lines_of(table).at(2), '\t').at(2)));
  CHECK_THAT(warnings, says("no place for notes"));
}

TEST_CASE("the GM's changes go back too") {
  Region region = lantern();
  System& system = *region.system_at(find_hex(region, "0101"));
  system.name = "New\tAsh";
  system.polity = PolityId{"avaros"};
  region.routes.erase(region.routes.begin());
  region.sectors.front().subsector_names[0] = "<Wick>";
  const TravellerFiles files = exported(region);
  CHECK_THAT(files.table, says("0101\tNew Ash\tB564500-B\tN\tAg Ni\t\t503\tAv\t"));
  CHECK_THAT(files.metadata_xml, says("&lt;Wick&gt;") && says("Code=\"Av\"") && !says("green") && says("EndOffsetX"));
}

TEST_CASE("the detail agrees with the world's own data") {
  using namespace system_detail;
  const Region region = lantern();
  const SystemDetail detail = detail_of(&region, find_system(region, "1910"));
  CHECK(detail.population() == 7'000'000'000);
  CHECK(detail.capital()->at == "Halcyon Deep");
  CHECK(detail.planet_of("Halcyon Deep")->terrain == Terrain::archipelago);
  CHECK(detail.technology == Technology::stellar);
  CHECK(detail.planets.size() == 8);
  CHECK(std::ranges::count_if(detail.planets, &Planet::is_giant) == 3);
  CHECK(std::ranges::none_of(detail.planets, &Planet::is_belt));
  REQUIRE(detail.stars.size() == 2);
  CHECK(detail.stars[0].type == StarType::f);
  CHECK(detail_of(&region, find_system(region, "0201")).planet_of("Corrigan's Rest")->is_belt());
  CHECK(detail_of(&region, find_system(region, "0202")).population() == 0);
}

TEST_CASE("a generated system gets a UWP that agrees with its profile and its detail") {
  const Region region = generated({.seed = "7", .subsectors = 0b11});
  const TravellerFiles files = exported(region);
  const Imported back = imported(files.table, files.metadata_xml);
  CHECK(back.warnings.empty());
  REQUIRE(back.region.systems.size() == region.systems.size());
  CHECK(back.region.routes.size() == region.routes.size());
  for (const System& system : region.systems) {
    const System& twin = find_system(back.region, system.name);
    INFO(to_string(system.profile) << " " << twin.imported.uwp());
    CHECK(twin.profile.access == system.profile.access);
    CHECK(twin.profile.population == system.profile.population);
    const SystemDetail detail = detail_of(&region, system);
    const TravellerWorld& world = *twin.imported.traveller();
    CHECK(*people_of(world) <= detail.population());
    CHECK(*people_of(world) * 2 >= detail.population());
    CHECK(pbg_of(world).giants == std::ranges::count_if(detail.planets, &system_detail::Planet::is_giant));
    CHECK(detail_of(&back.region, twin).technology == detail.technology);
  }
}

TEST_CASE("the players see a world's data only while nothing in it is hidden") {
  Region region = lantern();
  region.system_at(find_hex(region, "1910"))->hidden.fields[Field::pp] = true;
  region.system_at(find_hex(region, "0101"))->hidden.whole = true;
  CHECK_THAT(written(players_view(region)),
             says("D7777A7-6") && !says("A788999-D") && !says("0101") && !says("RU") && !says("orange"));
}

}  // namespace starlane::test
