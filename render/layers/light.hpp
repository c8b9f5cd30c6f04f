#pragma once

#include "render/map/layout.hpp"

// The stars, dust and glowing gas of a theme that has them. All of it follows from the region's seed.

namespace starlane::render {

/// Fills `area` with stars and dust.
void draw_sky(Picture& picture, const Layout& layout, Box area);
void add_nebula_glow(Items& items, const Layout& layout, const FeatureArea& nebula);
/// Puts a halo behind each populous system.
void draw_halos(Picture& picture, const Layout& layout);

}  // namespace starlane::render
