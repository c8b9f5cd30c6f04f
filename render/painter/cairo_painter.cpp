#include "render/painter/cairo_painter.hpp"

#include <array>
#include <numbers>
#include <utility>

#include "core/text.hpp"

namespace starlane::render {
namespace {

bool is_pdf(cairo_t* cairo) { return cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF; }
bool is_image(cairo_t* cairo) { return cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE; }

/// Converts a height to pixels of an image, or to points of a page.
double device_height(cairo_t* cairo, double height) {
  double width = 0;
  cairo_user_to_device_distance(cairo, &width, &height);
  return std::hypot(width, height);
}

/// A PDF keeps the true curves. cairo flattens them only to find their bounds, and does that far more finely than it
/// needs to. It drops a shape that the error would swallow.
void allow_error(cairo_t* cairo, double error) {
  if (!is_image(cairo)) cairo_set_tolerance(cairo, device_height(cairo, error));
}

/// Makes the source a gradient that fades from the middle of the current path to its bounds.
void set_glow(cairo_t* cairo, Colour colour) {
  Box bounds;
  cairo_path_extents(cairo, &bounds.left, &bounds.top, &bounds.right, &bounds.bottom);
  const Owned<cairo_pattern_t, cairo_pattern_destroy> glow(cairo_pattern_create_radial(0, 0, 0, 0, 0, 1));
  for (const auto& [distance, strength] : glow_stops) {
    cairo_pattern_add_color_stop_rgba(glow.get(), distance, colour.red / 255.0, colour.green / 255.0,
                                      colour.blue / 255.0, strength * colour.alpha / 255.0);
  }
  // A path with no area fills nothing, but its matrix must still have an inverse.
  constexpr double least_side = 0.01;
  cairo_matrix_t to_unit_circle;
  cairo_matrix_init_scale(&to_unit_circle, 2 / std::max(bounds.width(), least_side),
                          2 / std::max(bounds.height(), least_side));
  cairo_matrix_translate(&to_unit_circle, -bounds.centre().x, -bounds.centre().y);
  cairo_pattern_set_matrix(glow.get(), &to_unit_circle);
  cairo_set_source(cairo, glow.get());
}

void trace(cairo_t* cairo, const Path& path) {
  const Point* at = path.points.data();
  for (const Path::Step step : path.steps) {
    switch (step) {
      case Path::Step::move: cairo_move_to(cairo, at->x, at->y); break;
      case Path::Step::line: cairo_line_to(cairo, at->x, at->y); break;
      case Path::Step::curve: cairo_curve_to(cairo, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y); break;
      case Path::Step::close: cairo_close_path(cairo); break;
    }
    at += Path::points_in(step);
  }
}

}  // namespace

CairoPainter::CairoPainter(cairo_surface_t* surface, TextShaper& shaper)
    : cairo_(cairo_create(surface)), shaper_(shaper) {
  cairo_set_line_cap(context(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context(), CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule(context(), CAIRO_FILL_RULE_EVEN_ODD);
}

void CairoPainter::clear(Colour colour) const {
  set_colour(colour);
  cairo_paint(context());
}

void CairoPainter::paint(const Picture& picture, double scale) {
  picture_ = &picture;
  forms_.start_picture(picture);
  for (const Layer& layer : picture.layers) paint_at(layer.items, layer.origin * scale, layer.scale * scale);
}

void CairoPainter::paint_at(const Items& items, Point origin, double scale) {
  cairo_matrix_t before;
  cairo_get_matrix(context(), &before);
  cairo_translate(context(), origin.x, origin.y);
  cairo_scale(context(), scale, scale);
  for (const Item& item : items) {
    if (!std::holds_alternative<Text>(item)) paint_batch();
    std::visit([this](const auto& each) { paint(each); }, item);
  }
  paint_batch();
  cairo_set_matrix(context(), &before);
}

void CairoPainter::paint(const Shape& shape) const {
  if (!shape.fill.shows() && !shape.pen.colour.shows()) return;
  trace(context(), shape.path);
  if (shape.fill.shows()) {
    if (shape.is_glow) {
      set_glow(context(), shape.fill);
    } else {
      set_colour(shape.fill);
    }
    allow_error(context(), 0.25);
    cairo_fill_preserve(context());
  }
  if (shape.pen.colour.shows()) {
    const std::array dashes{shape.pen.dash, shape.pen.gap};
    set_colour(shape.pen.colour);
    cairo_set_line_width(context(), shape.pen.width);
    cairo_set_dash(context(), dashes.data(), shape.pen.gap > 0 ? 2 : 0, 0);
    allow_error(context(), shape.pen.width);
    cairo_stroke_preserve(context());
  }
  cairo_new_path(context());
}

void CairoPainter::paint(const Text& text) {
  if (text.text.empty() || text.font.size <= 0) return;
  if (text.degrees != 0) return paint_turned(text);
  const ShapedLine& line = shaper_.shaped(text.text, text.font);
  const Point scale = Point{line.squeeze, 1} * (text.font.size / shaping_size);
  const Point start{text.at.x / scale.x - line.width * static_cast<int>(text.align) / 2, text.at.y / scale.y};
  for (const GlyphRun& run : line.runs) {
    const bool is_alike = run.font == batch_.run.font && text.colour == batch_.colour && scale == batch_.scale;
    if (!is_alike || run.is_right_to_left || batch_.run.is_right_to_left) {
      paint_batch();
      batch_ = {{run.font, run.is_right_to_left}, text.colour, scale};
    }
    batch_.run.append(run, start);
  }
}

void CairoPainter::paint_turned(const Text& text) {
  paint_batch();
  cairo_save(context());
  cairo_translate(context(), text.at.x, text.at.y);
  cairo_rotate(context(), text.degrees * std::numbers::pi / 180);
  paint(Text{{}, text.text, text.font, text.colour, text.align});
  paint_batch();
  cairo_restore(context());
}

void CairoPainter::paint_batch() {
  if (batch_.run.font == nullptr) return;
  const GlyphRun run = std::exchange(batch_.run, {});
  const auto count = [](const auto& elements) { return static_cast<int>(elements.size()); };
  cairo_save(context());
  set_colour(batch_.colour);
  cairo_scale(context(), batch_.scale.x, batch_.scale.y);
  cairo_set_scaled_font(context(), run.font);
  if (is_image(context()) && device_height(context(), shaping_size) < 20) {
    // cairo moves each letter to a whole pixel, which spaces small ones unevenly. Outlines stay where they are put.
    cairo_glyph_path(context(), run.glyphs.data(), count(run.glyphs));
    cairo_set_fill_rule(context(), CAIRO_FILL_RULE_WINDING);
    cairo_fill(context());
  } else {
    const auto flags =
        static_cast<cairo_text_cluster_flags_t>(run.is_right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
    cairo_show_text_glyphs(context(), run.text.data(), count(run.text), run.glyphs.data(), count(run.glyphs),
                           run.clusters.data(), count(run.clusters), flags);
  }
  cairo_restore(context());
}

void CairoPainter::paint(const Stamp& stamp) {
  const auto paint_form = [this](const PdfForms::Form& form, const Items& shapes) {
    CairoPainter(form.surface, shaper_).paint_at(shapes, {}, form.magnification);
  };
  const PdfForms::Form* form = is_pdf(context()) ? forms_.form_of(stamp.symbol, paint_form) : nullptr;
  // cairo 1.16 can abort on a form whose scale rounds to 0 in its fixed-point numbers.
  constexpr double least_form_scale = 1.0 / 256;
  if (form == nullptr || device_height(context(), stamp.scale / form->magnification) < least_form_scale)
    return paint_at(picture_->symbols.at(stamp.symbol), stamp.at, stamp.scale);
  cairo_save(context());
  cairo_translate(context(), stamp.at.x, stamp.at.y);
  cairo_scale(context(), stamp.scale / form->magnification, stamp.scale / form->magnification);
  cairo_set_source_surface(context(), form->surface, 0, 0);
  cairo_paint(context());
  cairo_restore(context());
}

void CairoPainter::paint(const Link& link) const {
  // A link's rectangle is given on the page, whatever the transformation.
  Box area = link.area;
  cairo_user_to_device(context(), &area.left, &area.top);
  cairo_user_to_device(context(), &area.right, &area.bottom);
  const std::string attributes = formatted("rect=[{:.2f} {:.2f} {:.2f} {:.2f}] dest='{}'", area.left, area.top,
                                           area.width(), area.height(), destination_name(link.page, link.top));
  cairo_tag_begin(context(), CAIRO_TAG_LINK, attributes.c_str());
  cairo_tag_end(context(), CAIRO_TAG_LINK);
}

void CairoPainter::set_colour(Colour colour) const {
  cairo_set_source_rgba(context(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha / 255.0);
}

std::string destination_name(std::size_t page, double top) { return formatted("p{}-{:.0f}", page + 1, top); }

}  // namespace starlane::render
