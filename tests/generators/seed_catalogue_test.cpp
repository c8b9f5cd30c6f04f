#include "sector/regions.hpp"
#include "support/catch.hpp"

// A seed's profiles are a promise to everyone who wrote one down. These were recorded from the first release; if one
// fails, mend the code, never the figures.

namespace starlane::test {

TEST_CASE("a seed gives the profiles that it always gave") {
  struct Entry {
    const char* seed;
    Density density;
    Preset preset;
    int width;
    std::size_t systems;
    const char* first;
    const char* last;
    /// FNV-1a of every tail and profile.
    std::uint32_t checksum;
  };
  const std::vector<Entry> catalogue{
      {"42", Density::standard, Preset::book, 1, 623, "A0104 53T0V0R-0H", "P0810 32M3E4C-2H", 3946312673U},
      {"0", Density::sparse, Preset::book, 1, 398, "A0102 22T1E1W-2T", "P0809 43M0V0--0H", 2863686272U},
      {"Cassian", Density::dense, Preset::settled, 1, 858, "A0102 24M1E3--1H", "P0809 43C2A5P-1H", 1104999945U},
      {"星 7", Density::cluster, Preset::book, 2, 2137, "A0101 42B0V0P-0H", "P0810 52I0V1--0H", 1984381709U},
  };
  for (const Entry& entry : catalogue) {
    const Region region =
        generated({.seed = entry.seed, .density = entry.density, .preset = entry.preset, .width = entry.width});
    Words lines;
    for (const Sector& sector : region.sectors) {
      for (const System& system : region.systems) {
        if (region.sector_at(system.hex) == &sector)
          lines.push_back(SectorGrid().tail_of(system.hex) + ' ' + to_string(system.profile));
      }
    }
    std::uint32_t checksum = 2166136261U;
    for (const char byte : joined(lines, "")) checksum = (checksum ^ static_cast<unsigned char>(byte)) * 16777619U;
    REQUIRE(lines.size() == entry.systems);
    CHECK(lines.front() == entry.first);
    CHECK(lines.back() == entry.last);
    CHECK(checksum == entry.checksum);
  }
}

}  // namespace starlane::test
