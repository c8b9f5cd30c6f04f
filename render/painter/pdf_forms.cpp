#include "render/painter/pdf_forms.hpp"

#include <set>

namespace starlane::render {
namespace {

bool is_same_shape(const Item& one, const Item& other) {
  const auto& first = std::get<Shape>(one);
  const auto& second = std::get<Shape>(other);
  return first.fill == second.fill && first.pen == second.pen && first.is_glow == second.is_glow &&
         first.path.points == second.path.points && first.path.steps == second.path.steps;
}

/// Adds the shapes that a stamp shows, moved into place. Returns false if it shows anything else.
bool add_shapes(Items& shapes, const Picture& picture, const Stamp& stamp) {
  for (const Item& item : picture.symbols.at(stamp.symbol)) {
    if (const auto* inner = std::get_if<Stamp>(&item)) {
      if (!add_shapes(shapes, picture, {inner->symbol, stamp.at + inner->at * stamp.scale, stamp.scale * inner->scale}))
        return false;
      continue;
    }
    if (!std::holds_alternative<Shape>(item)) return false;
    Shape shape = std::get<Shape>(item);
    if (shape.path.points.empty() || (!shape.fill.shows() && !shape.pen.colour.shows())) continue;
    for (Point& point : shape.path.points) point = stamp.at + point * stamp.scale;
    for (double* size : {&shape.pen.width, &shape.pen.dash, &shape.pen.gap}) *size *= stamp.scale;
    shapes.emplace_back(std::move(shape));
  }
  return true;
}

Box inked_area(const Items& shapes) {
  Box area = Box::around(std::get<Shape>(shapes.front()).path.points.front(), 0);
  for (const Item& item : shapes) {
    const auto& shape = std::get<Shape>(item);
    for (const Point point : shape.path.points) area = area.with(Box::around(point, shape.pen.width + 1));
  }
  return area;
}

}  // namespace

void PdfForms::start_picture(const Picture& picture) {
  picture_ = &picture;
  by_symbol_.clear();
  uses_.clear();
  for (const Layer& layer : picture.layers) {
    for (const Item& item : layer.items) {
      if (const auto* stamp = std::get_if<Stamp>(&item)) ++uses_[stamp->symbol];
    }
  }
}

const PdfForms::Form* PdfForms::form_of(std::size_t symbol, const Paint& paint) {
  const auto [found, is_new] = by_symbol_.try_emplace(symbol);
  if (is_new) found->second = find_or_make(symbol, paint);
  return found->second.surface != nullptr ? &found->second : nullptr;
}

PdfForms::Form PdfForms::find_or_make(std::size_t symbol, const Paint& paint) {
  constexpr int least_uses_of_a_group = 15;
  const bool is_group = std::ranges::any_of(picture_->symbols.at(symbol),
                                            [](const Item& item) { return std::holds_alternative<Stamp>(item); });
  Items shapes;
  if ((is_group && uses_[symbol] < least_uses_of_a_group) || !add_shapes(shapes, *picture_, {symbol}) || shapes.empty())
    return {};
  for (const Stored& known : stored_) {
    if (std::ranges::equal(known.shapes, shapes, is_same_shape)) return {known.surface.get(), known.magnification};
  }
  // cairo 1.16 applies a form's matrix twice when it notes what a page covers, and is slow if that leads off the page.
  // A form that is drawn large has a matrix that shrinks, and so leads nowhere far.
  constexpr double most_magnification = 32;
  constexpr double largest_size = 100'000;
  const Box inked = inked_area(shapes);
  const double magnification =
      std::min(most_magnification, std::ceil(largest_size / std::max(inked.width(), inked.height())));
  const Box area = inked.scaled(magnification);
  const cairo_rectangle_t extents{std::floor(area.left), std::floor(area.top), std::ceil(area.width()) + 1,
                                  std::ceil(area.height()) + 1};
  const Form form{cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents), magnification};
  stored_.push_back({std::move(shapes), Owned<cairo_surface_t, cairo_surface_destroy>(form.surface), magnification});
  paint(form, stored_.back().shapes);
  return form;
}

void blank_repeated_forms(std::string& pdf) {
  constexpr std::string_view opening = "\n   /XObject <<";
  for (std::size_t at = pdf.find(opening); at != std::string::npos; at = pdf.find(opening, at)) {
    at += opening.size();
    const std::size_t end = std::min(pdf.find(">>", at), pdf.size());
    std::set<std::string> entries;
    // Each entry is like " /x12 12 0 R".
    for (std::size_t last = pdf.find('R', at); last < end; last = pdf.find('R', at)) {
      const std::size_t size = last + 1 - at;
      if (!entries.insert(pdf.substr(at, size)).second) pdf.replace(at, size, size, ' ');
      at += size;
    }
  }
}

}  // namespace starlane::render
