#pragma once

#include <string>

#include "render/canvas/picture.hpp"
#include "render/painter/pdf_forms.hpp"
#include "render/painter/text_shaper.hpp"

namespace starlane::render {

class CairoPainter {
 public:
  CairoPainter(cairo_surface_t* surface, TextShaper& shaper);

  cairo_t* context() const { return cairo_.get(); }
  void clear(Colour colour) const;
  /// This does not paint the background.
  void paint(const Picture& picture, double scale);

 private:
  /// Texts that look alike and follow one another. cairo draws them much faster in one call.
  struct TextBatch {
    GlyphRun run;
    Colour colour;
    Point scale;
  };

  void paint_at(const Items& items, Point origin, double scale);
  void paint(const Shape& shape) const;
  void paint(const Text& text);
  void paint(const Stamp& stamp);
  void paint(const Link& link) const;
  void paint_turned(const Text& text);
  void paint_batch();
  void set_colour(Colour colour) const;

  Owned<cairo_t, cairo_destroy> cairo_;
  TextShaper& shaper_;
  const Picture* picture_ = nullptr;
  TextBatch batch_;
  PdfForms forms_;
};

std::string destination_name(std::size_t page, double top);

}  // namespace starlane::render
