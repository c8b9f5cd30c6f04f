#pragma once

#include <pango/pangocairo.h>

#include <array>
#include <unordered_map>

#include "render/canvas/picture.hpp"
#include "render/painter/glyph_run.hpp"
#include "render/painter/missing_fonts.hpp"
#include "render/painter/owned.hpp"

namespace starlane::render {

/// Text is shaped once at this size, and scaled wherever it is drawn.
inline constexpr double shaping_size = 100;

/// A line of text whose baseline starts at (0, 0).
struct ShapedLine {
  std::vector<GlyphRun> runs;
  double width = 0;
  /// This is below 1 if the installed font is wider than the layout assumed.
  double squeeze = 1;
};

/// Turns lines of text into glyphs of the installed fonts. A letter that no font has is left out, and noted.
class TextShaper {
 public:
  TextShaper();

  /// The size of the font is ignored.
  const ShapedLine& shaped(const std::string& text, Font font);
  const MissingFonts& missing_fonts() const { return missing_fonts_; }

 private:
  ShapedLine shape(const std::string& text, Font font);
  cairo_scaled_font_t* kept_font(PangoFont* font);

  /// These are for the regular weight, and then the bold.
  std::array<Owned<PangoContext, g_object_unref>, 2> contexts_;
  /// The lines are kept by their weight and spacing, and then by their text.
  std::map<std::pair<bool, double>, std::unordered_map<std::string, ShapedLine>> lines_;
  /// The runs point into these.
  std::map<PangoFont*, Owned<PangoFont, g_object_unref>> fonts_;
  MissingFonts missing_fonts_;
};

}  // namespace starlane::render
