#pragma once

#include "render/map/layout.hpp"

// The layers of a map draw in the coordinates of map/hexes.hpp.

namespace starlane::render {

void draw_features(Picture& picture, const Layout& layout);
void draw_unexplored_space(Picture& picture, const Layout& layout);
void draw_routes(Picture& picture, const Layout& layout);
void draw_faint_captions(Picture& picture, const Layout& layout);
void draw_labels(Picture& picture, const Layout& layout);
void draw_grid(Picture& picture, const Layout& layout);
void draw_marks(Picture& picture, const Layout& layout);
void draw_systems(Picture& picture, const Layout& layout);
/// Draws these and the smaller layers into a picture whose width and height are left at 0.
Picture draw_hexes(const Layout& layout);

/// These three return separate pictures, as high as they need to be.
Picture heading_of(const Layout& layout, double width);
Picture legend_of(const Layout& layout, double width);
/// The title in an ornamental frame, for a theme that has one.
Picture cartouche_of(const Layout& layout, double width);
/// The border that goes with a cartouche. `scale` is that of the title.
Items frame_items(Box area, double scale, const Theme& theme);

Shape territory_shape(Path outline, const Territory& territory, const Theme& theme);
/// The outline and tint of a feature's area.
Shape feature_shape(Path outline, FeatureKind kind, const Theme& theme);
/// Diagonal lines that fill a hex centred on (0, 0), and join those of the hexes beside it.
Shape unexplored_hatching(double inset, const Theme& theme);
Pen shortcut_pen(Pen pen);
Shape hidden_hex_shape(Path outline, const Theme& theme);
Pen path_pen(const Theme& theme);
Pen trail_pen(const Theme& theme);
Pen opened_pen(const Theme& theme);

}  // namespace starlane::render
