#include <cstdint>

#include "render/canvas/svg.hpp"
#include "render/maps.hpp"

// Whatever can be read as a theme must be fit to draw with.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  try {
    const render::Theme theme = render::read_theme(decode_text("fuzz", std::string(data, data + size)));
    const Region region{.sectors = {{.code = "CAS", .subsectors = 1}}};
    render::to_svg(render::map_picture(region, render::view_around(region, {}, 1), theme));
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
