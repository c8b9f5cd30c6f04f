#pragma once

#include <cairo.h>

#include <functional>

#include "render/canvas/picture.hpp"
#include "render/painter/owned.hpp"

namespace starlane::render {

/// Symbols that a PDF stores once and refers to from any page. Writing each copy out was most of a map's time and size.
class PdfForms {
 public:
  using Paint = std::function<void(cairo_surface_t*)>;

  /// Returns the form that looks like the symbol. `paint` is called to draw it if it is new. The result is null if the
  /// symbol shows nothing, or has more than shapes.
  cairo_surface_t* form_of(const Items& symbol, const Paint& paint);

 private:
  std::vector<std::pair<const Items*, Owned<cairo_surface_t, cairo_surface_destroy>>> forms_;
};

/// cairo lists a form among a page's resources each time it is used, and a PDF's dictionary must not repeat a key. This
/// puts spaces in place of the repeats, so that the file's offsets stay right.
void blank_repeated_forms(std::string& pdf);

}  // namespace starlane::render
