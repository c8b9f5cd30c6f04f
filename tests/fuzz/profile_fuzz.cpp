#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "sector/describe.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  try {
    const Profile profile = parse_profile(bytes);
    if (try_parse_profile(to_string(profile)) != profile || profile_sentence(profile).empty()) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
