#include <cstddef>
#include <cstdint>

#include "games/five_parsecs/state/roster.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string typed(data, data + size);
  if (first_invalid_byte(typed)) return 0;
  try {
    for (const five_parsecs::Effect& effect : five_parsecs::parse_outcome(typed).effects) {
      five_parsecs::Effect::from_node(effect.to_node());
    }
    five_parsecs::new_member_id({}, five_parsecs::parse_member({typed}).name);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
