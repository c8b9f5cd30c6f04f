#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "sector/query.hpp"
#include "sector/sector_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try {
    static const Region region = read_region({"s", "systems: [{id: R-S-A0101, name: A, sep: 22M?A3X}]"}, {});
    Query query(region, Hex{});
    query.where(bytes.substr(0, bytes.find('\n')));
    if (bytes.find('\n') != std::string::npos) query.sort_by(bytes.substr(bytes.find('\n') + 1));
    if (query.run().size() > 1) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
