#include "sector/sector_file.hpp"

#include "sector/regions.hpp"
#include "sector/sector_table.hpp"
#include "support/catch.hpp"

namespace starlane::test {
namespace {

const std::string kept_by_a_gm = R"yaml(format: starlane-sector/1
seed: "42"
region: {name: Outer Reach, code: OUT, era: third}
sectors:
  - {name: Cassian, code: CAS-01, x: -1, "y": 0, subsectors: AD, density: dense, preset: settled, names: norse, polities: roll}
  - {name: Dorn, code: DOR-02, x: 0, "y": 0, subsectors: A, mood: grim}
polities:
  - {id: guild, name: The Guild of Pilots, short_name: Guild, colour: "#aa3300"}
systems:
  - {id: OUT-CAS-A0101, name: "No", sep: 12T3S2H-3F, polity: avaros, notes: "a;b, \"c\"\nd"}
  - {id: OUT-CAS-A0102, name: "=SUM(A1)", sep: 21I3C1W-2B, hidden: [name, dx], visits: 2}
  - {id: OUT-CAS-D0801, name: "0304", sep: 00T5H0--5H, polity: guild, hidden: true, ruler: Ada}
  - {id: OUT-DOR-A0101, sep: "2?I3C1W-2?"}
routes:
  - {from: OUT-CAS-A0101, to: OUT-DOR-A0101, tier: primary, hidden: true}
  - {from: OUT-CAS-D0801, to: OUT-DOR-A0101, tier: tertiary}
campaign: Dust
)yaml";

std::string as_table(const Region& region, char delimiter, Words& warnings) {
  std::string text;
  write_sector_table(
      region, delimiter, [&](std::string_view bytes) { text += bytes; },
      [&](const std::string& warning) { warnings.push_back(warning); });
  return text;
}

}  // namespace

TEST_CASE("YAML and JSON keep everything") {
  const Region region = region_in(kept_by_a_gm);
  CHECK(written(region) == kept_by_a_gm);
  CHECK(written(region_in(written(region, DocumentStream::Syntax::json))) == kept_by_a_gm);
  const std::string large = written(generated({.width = 2}));
  CHECK((written(region_in(large)) == large));
}

TEST_CASE("TSV and CSV keep systems and routes, drawn and cut, and name what they lose") {
  const Region region = region_in(kept_by_a_gm);
  for (const char delimiter : {'\t', ','}) {
    Words warnings;
    const std::string table = as_table(region, delimiter, warnings);
    CHECK_THAT(table, says("'=SUM(A1)"));
    CHECK_THAT(joined(warnings), says("the seed, the region's name, sector names"));
    const std::string again = written(region_in(table, "-"));
    const std::size_t start = kept_by_a_gm.find("systems:");
    CHECK(again.substr(again.find("systems:")) == kept_by_a_gm.substr(start, kept_by_a_gm.find("campaign") - start));
  }
}

TEST_CASE("only systems are needed, and the rest is derived") {
  const std::string systems =
      "systems:\n- {id: R-S-A0102, sep: 21I3C1W}\n- {ID: R-S-A0101, Sep: 12T3S2H-5I}\n- {id: R-S-A0103, sep: "
      "00T4H0-}\n";
  const Region region = region_in(systems);
  CHECK(profile_at(region, "A0101") == "12T3S2H-5I");
  CHECK(profile_at(region, "A0102") == "21I3C1W-2T");
  REQUIRE(region.routes.size() == 1);
  CHECK(region.routes[0].tier == Tier::secondary);
  CHECK(region_in(systems + "routes: []").routes.empty());
}

TEST_CASE("the author's table is read with its notes, its expansions and its sectors apart") {
  const Region region = region_in(
      "id\tprofile\tname\tregion\tsector\tsubsector\tcol\trow\tni\tnr\tnotes\texpansion\n"
      "R-CAS-D0801\t00T5H0--5H\tEast\tR\tCAS-01\tD\t08\t01\t5\tH\told war; "
      "pending-link:R-CAS-H0101;route:R-CAS-A0101:Primary\t\"# East\n\nA \"\"big\"\" place\"\n"
      "R-CAS-A0101\t55N0V0--0I\tWest\tR\tCAS-01\tA\t01\t01\t0\tI\troute:R-CAS-D0801:Primary;route:R-CAS-E0101:"
      "Tertiary\t\n"
      "R-CASe-A0101\t00T5H0--5H\tNext\tR\tCASe-02\tA\t01\t01\t5\tH\t\t\n",
      "sector.tsv");
  CHECK(find_system(region, "East").notes == "old war");
  CHECK(find_system(region, "East").extras.at(0).as_text() == "# East\n\nA \"big\" place");
  CHECK(region.sectors.at(1).full_code() == "CASe-02");
  REQUIRE(region.routes.size() == 1);
  CHECK(region.routes_from(find_hex(region, "West")).at(0).tier == Tier::primary);
}

TEST_CASE("a table that a spreadsheet saved again is the same table") {
  const std::string clean = written(region_in("id,profile,name\nR-S-A0101,22M1A3X-1F,Ré\n"));
  for (const char* saved :
       {"My sector;;\r\n;;\r\nName;ID;Profile\r\n\"Ré\";R-S-A0101;22m1a3x - 1f\r\n;;\r\n",
        "profile\tname\tregion\tsector\tsubsector\tcol\trow\tni\tnr\r22M1A3X\tRé\tR\tS-01\ta\t1\t1.0\t1\tF\r"}) {
    CHECK(written(region_in(saved, "-")) == clean);
  }
}

TEST_CASE("bad input is named by file, line and cause") {
  const std::string two = "systems:\n- {id: R-S-A0101, sep: 22M1A3X}\n- {id: R-S-A0102, sep: 22M1A3X}\n";
  const std::string route = "- {from: R-S-A0101, to: R-S-A0102, tier: primary}\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "sector.yaml:1: the file is empty"},
      {"hello", "sector.yaml:1: this is not a sector file"},
      {"format: starlane-sector/4\n", "sector.yaml:1: starlane-sector/4 comes from a newer release"},
      {two + "- {id: r-s-a0101, sep: 22M1A3X}", "sector.yaml:4: duplicate id r-s-A0101; it is also on line 2"},
      {two + "- {id: R-S-A0911, sep: 22M1A3X}", "sector.yaml:4: R-S-A0911 is off the grid"},
      {two + "- {id: Q-S-A0103, sep: 22M1A3X}", "sector.yaml:4: this is in region Q"},
      {two + "- {id: R-S-A0103, sep: 22M9A3X}", "sector.yaml:4: this is not a profile"},
      {two + "- {id: R-S-A0103, sep: 22M1A3X, hidden: [dz]}", "sector.yaml:4: unknown field 'dz'"},
      {two + "- {id: R-S-A0103, name: \"open}", "sector.yaml:4: broken YAML"},
      {two + "routes:\n- {from: R-S-A0101, to: R-S-A0105, tier: primary}", "sector.yaml:5: this route leads nowhere"},
      {two + "routes:\n" + route + route, "sector.yaml:6: this route is also on line 5"},
      {"sectors:\n- {code: A, x: 0}\n- {code: B, x: 0}\nsystems: []", "sector.yaml:3: sectors A and B are both at 0,0"},
      {"id,profile,notes\nR-S-A0101,22M1A3X,route:R-S-A0105:Primary\n", "sector.yaml:2: this route leads nowhere"},
  };
  for (const auto& [text, message] : cases) CHECK_THROWS_WITH(region_in(text), says(message));

  std::string many = "systems:\n";
  for (int sector = 0; sector <= max_sectors; ++sector)
    many += formatted("- {{id: R-S{}-A0101, sep: 22M1A3X}}\n", sector);
  CHECK_THROWS_WITH(region_in(many), says("sector.yaml:258: a file holds at most 256 sectors"));
}

TEST_CASE("a mistyped 'hidden' gets a warning") {
  Words warnings;
  read_region({"s.yaml", "systems:\n- {id: R-S-A0101, sep: 22M1A3X, hiden: true}"},
              [&](const std::string& text) { warnings.push_back(text); });
  CHECK_THAT(joined(warnings), says("s.yaml:2: 'hiden' is kept but has no effect; did you mean 'hidden'?"));
}

TEST_CASE("a code in the wrong case does not change the ids") {
  const Region region = read_region(
      {"s.yaml", "region: {code: out}\nsectors: [{code: cas}]\nsystems: [{id: OUT-CAS-A0104, sep: 12T3S2H}]"}, {});
  CHECK(to_string(region.id_at(region.systems.at(0).hex)) == "OUT-CAS-A0104");
}

TEST_CASE("a table's header is looked for only so far") {
  CHECK_THROWS_WITH(read_region({"s.csv", joined(Words(2000, "a,b"), "\n")}, {}), test::says("s.csv:1000: none of"));
}

}  // namespace starlane::test
