#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace starlane;
using namespace starlane::test;

namespace {

constexpr const char* open_systems = R"(systems:
  - {id: OUT-CAS-A0101, name: "A&B <Prime>", sep: 12T3S2H-3H, polity: avaros}
  - {id: OUT-CAS-A0103, name: 天狼星, sep: 21I3C4W-2H}
  - {id: OUT-CAS-A0303, name: Veyra, sep: 22M2L1--2H}
)";
constexpr const char* open_routes = R"(routes:
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0103, tier: primary}
  - {from: OUT-CAS-A0103, to: OUT-CAS-A0303, tier: secondary}
)";

/// A folder with the three systems in s.yaml.
struct MapShell : Shell {
  MapShell() { write("s.yaml", std::string(open_systems) + open_routes); }

  /// "width x height", from the header.
  std::string png_size(const std::string& name) const {
    const std::string bytes = read(name);
    const auto number = [&](std::size_t at) {
      return static_cast<unsigned char>(bytes.at(at)) * 256 + static_cast<unsigned char>(bytes.at(at + 1));
    };
    return formatted("{}x{}", number(18), number(22));
  }
};

}  // namespace

TEST_CASE_METHOD(MapShell, "a piped map is a well-formed SVG whose names are text") {
  CHECK(out("starlane map < s.yaml | xmllint --xpath 'count(//*[local-name()=\"text\"][.=\"A&B <Prime>\"])' -")
            .starts_with("1"));
}

TEST_CASE_METHOD(MapShell, "a PDF is sound, keeps its text, and is the same each time") {
  out("starlane map s.yaml -o a.pdf && qpdf --check a.pdf");
  CHECK_THAT(out("pdftotext a.pdf -"), says("A&B <Prime>") && says("Veyra") && says("22M2L1--2H"));
  CHECK_THAT(out("pdfinfo a.pdf"), says("(A4)"));
  CHECK((out("starlane map s.yaml --format pdf") == read("a.pdf")));
  CHECK_THAT(out("starlane map s.yaml --paper letter | pdfinfo -"), says("612 x 792"));
}

TEST_CASE_METHOD(MapShell, "a map for a virtual table has hexes of exactly that many pixels") {
  // Eight columns are 7 steps of 86.6 and a hex of 115.5; ten rows and the half that the low columns add.
  const Ran ran = run("starlane map s.yaml --vtt 100 -o a.png");
  CHECK(png_size("a.png") == "722x1050");
  CHECK_THAT(ran.err, says("Columns - Odd") && says("Grid Size 100"));
  CHECK_THAT(run("starlane map s.yaml --vtt 50 --around Veyra --radius 1 -o a.png").err, says("Columns - Even"));
  out("starlane gen-sector --seed 1 | starlane map --vtt 20 -o a.png");
  CHECK(png_size("a.png") == "561x810");
}

TEST_CASE_METHOD(MapShell, "--width sizes a PNG, up to the limit, and a refusal keeps the old file") {
  out("starlane map s.yaml --width 300 -o a.png");
  const Ran ran = run("starlane map s.yaml --width 20000 -o a.png");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says("200 megapixels"));
  CHECK(png_size("a.png").starts_with("300x"));
}

TEST_CASE_METHOD(MapShell, "a player's map is the same whatever the secrets are") {
  const auto sector = [&](const std::string& name, const std::string& hex, const std::string& profile) {
    return formatted(
        "seed: Sesame\n{3}  - {{id: OUT-CAS-{1}, name: {0}, sep: {2}, polity: wrulis, hidden: true}}\n{4}"
        "  - {{from: OUT-CAS-A0303, to: OUT-CAS-{1}, tier: primary}}\n",
        name, hex, profile, open_systems, open_routes);
  };
  write("one.yaml", sector("Xanadu", "A0708", "11X5H5W-5H"));
  write("two.yaml", sector("Yonder", "A0809", "45N1E0--0H"));
  for (const char* how : {"--format svg", "--format text", "--atlas --entries all", "--vtt 20"}) {
    CAPTURE(how);
    const auto map_of = [&](const char* file) { return out(formatted("starlane map {} {}", file, how)); };
    CHECK((map_of("one.yaml --player") == map_of("two.yaml --player")));
    CHECK((map_of("one.yaml") != map_of("one.yaml --player")));
  }
  CHECK_THAT(out("starlane map one.yaml --player --atlas | pdftotext - - && starlane map one.yaml --player"),
             !says("Sesame"));
  CHECK_THAT(out("starlane map one.yaml"), says("Xanadu") && says("hidden system"));
}

TEST_CASE_METHOD(MapShell, "an atlas is a sound PDF with bookmarks and links") {
  out("starlane map s.yaml --atlas --paper letter -o a.pdf && qpdf --check a.pdf");
  CHECK_THAT(out("pdftotext a.pdf -"), says("Stars and worlds") && says("Reading a profile") && says("Index"));
  CHECK_THAT(out("qpdf --json --json-key=outlines a.pdf"), says("A&B <Prime>") && says("天狼星"));
  CHECK_THAT(out("qpdf --json a.pdf"), says("\"/Link\""));
}

TEST_CASE_METHOD(MapShell, "a copy of a theme draws the same map until it is changed") {
  out("starlane map --show-theme print -o mine.yaml");
  CHECK((out("starlane map s.yaml --theme mine.yaml") == out("starlane map s.yaml --theme print")));
  write("mine.yaml", "colours: {ink: '#123456'}");
  CHECK_THAT(out("starlane map s.yaml --theme mine.yaml"), says("#123456"));
}

TEST_CASE_METHOD(MapShell, "a region's subsector needs its sector") {
  out("starlane gen-sector --name Cassian --size 2x1 --seed 1 -o r.yaml");
  CHECK_THAT(run("starlane map r.yaml --subsector c").err, says("as in CAS-C"));
  CHECK_THAT(out("starlane map r.yaml --subsector cas-c"), says("Subsector C of CAS-01"));
  CHECK_THAT(out("starlane map r.yaml --subsector c --in-sector cassian"), says("Subsector C of CAS-01"));
}

TEST_CASE_METHOD(MapShell, "--path marks a way, stop by stop") {
  CHECK_THAT(out("starlane map s.yaml --path 'A0101, A0103, Veyra'"), says("A&amp;B &lt;Prime&gt; to Veyra, 2 legs"));
}

TEST_CASE_METHOD(MapShell, "--save draws the campaign's own sector, with the ship on it") {
  out("starlane play new --game five-parsecs -s s.yaml --seed 1 --save v.yaml && rm s.yaml");
  CHECK_THAT(out("starlane map --save v.yaml"), says("Veyra") && says("you are here"));
  CHECK_THAT(out("starlane map --save v.yaml --around here --radius 0 --format text"), says("/@ A0"));
}

TEST_CASE_METHOD(MapShell, "a subsector that is not there can be neither drawn nor edited") {
  for (const char* command : {"starlane map s.yaml --subsector B", "starlane edit s.yaml hide --subsector B"}) {
    const Ran ran = run(command);
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, says("has not been generated"));
  }
}

TEST_CASE_METHOD(MapShell, "flags that make no sense are bad usage") {
  const auto [flags, message] = GENERATE(table<const char*, const char*>({
      {"--subsector Q", "from A to P"},
      {"--radius 2", "--around"},
      {"--around Veyr", "Veyra"},
      {"--atlas -o a.svg", "is for a PDF"},
      {"--vtt 100 -o a.pdf", "is for a PNG"},
      {"--vtt 5", "20"},
      {"--entries all", "--atlas"},
      {"--unlogged", "--path"},
      {"--path Veyra", "two systems"},
      {"--theme drak", "'dark'"},
      {"--paper a9", "unknown --paper"},
      {"--save x.yaml", "its own sector"},
  }));
  const Ran ran = run(formatted("starlane map s.yaml {}", flags));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says(message));
  CHECK(ran.out.empty());
}

TEST_CASE_METHOD(MapShell, "without its painter the program says so, and still writes SVG") {
  const Ran ran =
      run("cp \"$(command -v starlane)\" alone && ./alone map s.yaml -o a.svg && ./alone map s.yaml -o a.pdf");
  CHECK(ran.status == 3);
  CHECK_THAT(ran.err, says("starlane-paint"));
  CHECK(exists("a.svg"));
  CHECK(!exists("a.pdf"));
}
