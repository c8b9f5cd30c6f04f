#pragma once

#include <cairo.h>

#include <functional>
#include <map>
#include <string>

#include "render/canvas/picture.hpp"
#include "render/painter/owned.hpp"

namespace starlane::render {

/// Symbols that a PDF stores once and refers to from any page. Writing out each copy would be most of a map's time and
/// size.
class PdfForms {
 public:
  struct Form {
    cairo_surface_t* surface = nullptr;
    /// The surface has the symbol this much larger.
    double magnification = 1;
  };
  using Paint = std::function<void(const Form&, const Items&)>;

  /// Later symbols are those of this picture, which must last until the next one starts.
  void start_picture(const Picture& picture);
  /// Returns the form that looks like the symbol, and calls `paint` to draw it if it is new. There is none for a symbol
  /// that shows nothing, has text, or is a seldom used group of other symbols.
  const Form* form_of(std::size_t symbol, const Paint& paint);

 private:
  struct Stored {
    Items shapes;
    Owned<cairo_surface_t, cairo_surface_destroy> surface;
    double magnification = 1;
  };

  Form find_or_make(std::size_t symbol, const Paint& paint);

  const Picture* picture_ = nullptr;
  std::map<std::size_t, int> uses_;
  std::map<std::size_t, Form> by_symbol_;
  std::vector<Stored> stored_;
};

/// cairo lists a form among a page's resources each time it is used, and a PDF's dictionary must not repeat a key. This
/// puts spaces in place of the repeats, so that the file's offsets stay right.
void blank_repeated_forms(std::string& pdf);

}  // namespace starlane::render
