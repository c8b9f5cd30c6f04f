#pragma once

#include <cairo.h>

#include <string>
#include <vector>

#include "render/canvas/geometry.hpp"

namespace starlane::render {

/// Glyphs of one font and one direction, with the text that they stand for, so that a PDF can be searched.
struct GlyphRun {
  cairo_scaled_font_t* font = nullptr;
  bool is_right_to_left = false;
  std::string text;
  std::vector<cairo_glyph_t> glyphs;
  std::vector<cairo_text_cluster_t> clusters;

  void append(const GlyphRun& other, Point offset) {
    text += other.text;
    clusters.insert(clusters.end(), other.clusters.begin(), other.clusters.end());
    for (const cairo_glyph_t& glyph : other.glyphs)
      glyphs.push_back({glyph.index, glyph.x + offset.x, glyph.y + offset.y});
  }
};

}  // namespace starlane::render
