#include "render/painter/pdf_forms.hpp"

#include <optional>
#include <set>

namespace starlane::render {
namespace {

bool is_same_shape(const Item& one, const Item& other) {
  const auto& first = std::get<Shape>(one);
  const auto& second = std::get<Shape>(other);
  return first.fill == second.fill && first.pen == second.pen && first.is_glow == second.is_glow &&
         first.path.points == second.path.points && first.path.steps == second.path.steps;
}

std::optional<Box> inked_area(const Items& symbol) {
  std::optional<Box> area;
  for (const Item& item : symbol) {
    const auto* shape = std::get_if<Shape>(&item);
    if (shape == nullptr) return std::nullopt;
    if (!shape->fill.shows() && !shape->pen.colour.shows()) continue;
    for (const Point point : shape->path.points) {
      const Box inked = Box::around(point, shape->pen.width + 1);
      area = area ? area->with(inked) : inked;
    }
  }
  return area;
}

}  // namespace

cairo_surface_t* PdfForms::form_of(const Items& symbol, const Paint& paint) {
  const std::optional<Box> area = inked_area(symbol);
  if (!area) return nullptr;
  for (const auto& [known, form] : forms_) {
    if (std::ranges::equal(*known, symbol, is_same_shape)) return form.get();
  }
  const cairo_rectangle_t extents{std::floor(area->left), std::floor(area->top), std::ceil(area->width()) + 1,
                                  std::ceil(area->height()) + 1};
  cairo_surface_t* form = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
  forms_.emplace_back(&symbol, form);
  paint(form);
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
