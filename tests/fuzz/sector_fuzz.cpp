#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "sector/editing/follow.hpp"
#include "sector/editing/sector_patch.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_table.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try {
    const auto ignore = [](std::string_view /*text*/) {};
    const TextFile file = decode_text("sector", bytes);
    const Region region = read_region(file, ignore);
    write_sector_table(players_view(region), ',', ignore, ignore);
    if (region.systems.empty()) return 0;

    Region edited = region;
    edited.systems.front().notes = edited.systems.front().notes.empty() ? "new" : "";
    edited.systems.front().hidden.whole = !edited.systems.front().hidden.whole;
    if (edited.systems.size() > 1) edited.systems.pop_back();
    edited.index_systems();
    follow_network(region, edited);
    if (patched_sector(file, region, edited).empty()) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
