#include "any_profile.hpp"
#include "cli/pictures/system_drawing.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::cli {
namespace {

TEST_CASE("a drawing names every planet and site, keeps users' text harmless, and holds nothing of the GM's") {
  Region region = test::region_of_any_profiles("drawn", 1);
  const test::Shell folder;
  for (System& system : region.systems) {
    system.name = "</text>";
    const Arguments arguments{.given = {{"output", {folder.path("system.svg")}}}};
    Output output(arguments, {{Format::svg}, Format::svg, Format::svg});
    write_system_drawing(output, arguments, &region, system);

    const std::string svg = folder.read("system.svg");
    const SystemDetail detail = detail_of(&region, system);
    REQUIRE_THAT(svg, test::says("&lt;/text") && !test::says(detail.gm->threat.substr(0, 24)));
    for (const auto& planet : detail.planets) REQUIRE_THAT(svg, test::says(planet.name));
    for (const auto& site : detail.sites)
      REQUIRE_THAT(svg, test::says(site.name.substr(0, site.name.find_first_of(" '"))));
  }
}

}  // namespace
}  // namespace starlane::cli
