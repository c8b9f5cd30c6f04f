#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "generators/name_list.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try {
    for (const char* file : {"names.txt", "names.csv", "names.yaml"}) {
      const auto names = read_names(decode_text(file, bytes));
      const auto* style = std::get_if<NameStyle>(&names);
      if (style != nullptr && Namer(*style).next(Seed("1")).empty()) std::abort();
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
