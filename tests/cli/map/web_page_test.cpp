#include "render/web/web_page.hpp"
#include "sector/sector_file.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

// tests/web/page_test.py uses the page in a browser.

namespace starlane::test {

TEST_CASE_METHOD(Shell, "a web page warns when it is the GM's, and a part of a map leaves out the rest") {
  write("s.yaml", R"(format: starlane-sector/2
people:
  - {name: Ines Okoro, at: OUT-CAS-A0101, secret: She spies}
  - {name: Faraway Finn, at: OUT-CAS-B0101}
systems:
  - {id: OUT-CAS-A0101, name: Near, sep: 12T3S2H-3H}
  - {id: OUT-CAS-B0101, name: Distant, sep: 12T3S2H-3H, cover: {name: Dullrock}}
)");
  CHECK_THAT(run("starlane map s.yaml -o gm.html").err, says("--player"));
  CHECK_THAT(read("gm.html"),
             says("She spies") && says("Faraway Finn") && says("(GM)</title>") && says("known as Dullrock"));
  CHECK(run("starlane map s.yaml --player --subsector A -o a.htm").err.empty());
  CHECK_THAT(read("a.htm"), says("Ines Okoro") && !says("She spies") && !says("Faraway Finn"));
}

TEST_CASE("a web page says which routes a campaign has closed and opened") {
  const Region region =
      read_region(read_text_file(source_path("samples/cassian.yaml")), [](const std::string& /*warning*/) {});
  const Route route = region.routes.front();
  const MapMarks marks{.closed_links = {{route.to, route.from}}, .opened_links = {{route.from, region.systems[0].hex}}};
  const std::string page =
      render::web_page(region, render::view_around(region, route.from, 1), render::builtin_theme("dark"), marks,
                       [](const System& /*system*/) { return render::SystemSurvey{}; });
  CHECK_THAT(page, says("closed for now") && says("opened in play"));
}

TEST_CASE_METHOD(Shell, "a web page of more than four sectors is refused, and the old file is kept") {
  write("old.html", "kept");
  const Ran ran = run("starlane gen-sector --size 5x1 --density sparse --seed 1 | starlane map -o old.html");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says("four sectors") && says("--in-sector"));
  CHECK(read("old.html") == "kept");
}

}  // namespace starlane::test
