#include "foreign/foreign_text.hpp"
#include "foreign/traveller/writer.hpp"
#include "sector/regions.hpp"
#include "support/catch.hpp"

namespace starlane::test {
namespace {

/// Each hex as the program has it, and as a Traveller map numbers it.
using PlacedHexes = std::vector<std::pair<Hex, Hex>>;

int changed_distances(const PlacedHexes& hexes) {
  int changed = 0;
  for (std::size_t one = 0; one < hexes.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (distance(hexes[one].first, hexes[other].first) != traveller_distance(hexes[one].second, hexes[other].second))
        ++changed;
    }
  }
  return changed;
}

Hex numbered(std::string_view digits) {
  return {static_cast<int>(*parse_integer(digits.substr(0, 2))), static_cast<int>(*parse_integer(digits.substr(2, 2)))};
}

}  // namespace

TEST_CASE("every pair of hexes keeps its distance, and every hex its number and subsector") {
  const int first = GENERATE(1, 0);
  std::string list = "hex,name\n";
  for (int column = first; column < first + 32; ++column) {
    for (int row = first; row < first + 40; ++row) list += formatted("{0:02}{1:02},W{0:02}{1:02}\n", column, row);
  }
  const Region region = region_in(written(imported(list).region));
  REQUIRE(region.sectors.size() == 1);
  REQUIRE(region.systems.size() == 1280);
  PlacedHexes hexes;
  for (const System& system : region.systems) {
    const std::string number = system.name.substr(1);
    // Sectors Without Number counts from 00, and its first column sits high as Traveller's does.
    const Hex place{numbered(number).column + 1 - first, numbered(number).row + 1 - first};
    REQUIRE(region.short_id_at(system.hex) == number);
    REQUIRE(find_hex(region, number) == system.hex);
    REQUIRE(region.grid().subsector_of(system.hex) == ((place.row - 1) / 10 * 4) + ((place.column - 1) / 8));
    hexes.emplace_back(system.hex, place);
  }
  CHECK(changed_distances(hexes) == 0);
  CHECK(traveller_distance({1, 1}, {2, 2}) == 2);
}

TEST_CASE("Traveller sectors side by side keep every distance across their borders") {
  const Region region = region_in(
      "format: starlane-sector/3\ngrid: traveller\nsystems: []\nregion: {code: R}\nsectors: [{code: A, x: -1, y: -1}, "
      "{code: B, x: 0, y: -1}, {code: C, x: -1, y: 0}, {code: D, x: 0, y: 0}]");
  PlacedHexes hexes;
  for (const Sector& sector : region.sectors) {
    for (int column = 1; column <= 32; ++column) {
      for (int row = 1; row <= 40; ++row) {
        const Hex hex = find_hex(region, formatted("{}-{:02}{:02}", sector.code, column, row));
        REQUIRE(region.sector_at(hex) == &sector);
        hexes.emplace_back(hex, Hex{column + (32 * sector.x), row + (40 * sector.y)});
      }
    }
  }
  CHECK(changed_distances(hexes) == 0);
}

TEST_CASE("a map of our own keeps every distance on Traveller's grid") {
  // Every hex has a world with its own UWP, so that no detail need be generated.
  const auto [sectors, subsectors] = GENERATE(std::pair(1, 0xFFFF), std::pair(1, 0x0040), std::pair(4, 0xFFFF));
  Region region{.name = "R", .code = "R"};
  TravellerWorld world;
  world.fields[TravellerField::uwp] = "C555555-5";
  for (int number = 0; number < sectors; ++number) {
    const Sector& sector = region.sectors.emplace_back(Sector{.code = formatted("S{}", number),
                                                              .x = number % 2,
                                                              .y = number / 2,
                                                              .subsectors = static_cast<unsigned>(subsectors)});
    for (const int subsector : sector.generated()) {
      for (const Hex hex : sector.hexes_of(subsector))
        region.systems.push_back(
            {.hex = hex, .name = formatted("{}/{}", hex.column, hex.row), .imported = ImportedWorld(world)});
    }
  }
  region.index_systems();
  PlacedHexes hexes;
  std::string warnings;
  for (const Sector& sector : region.sectors) {
    const TravellerFiles files = traveller_files(region, sector, [&](const std::string& text) { warnings += text; });
    const Region back = imported(files.table, files.metadata_xml).region;
    if (sectors == 1) CHECK(back.sectors.front().subsectors == sector.subsectors);
    for (const System& system : back.systems) {
      const auto parts = split(system.name, '/');
      const Hex place = numbered(back.short_id_at(system.hex));
      hexes.emplace_back(Hex{static_cast<int>(*parse_integer(parts[0])), static_cast<int>(*parse_integer(parts[1]))},
                         Hex{place.column + (32 * back.sectors.front().x), place.row + (40 * back.sectors.front().y)});
    }
  }
  CHECK(hexes.size() == region.systems.size());
  CHECK(changed_distances(hexes) == 0);
  CHECK_THAT(warnings, says("turned over from top to bottom"));
}

}  // namespace starlane::test
