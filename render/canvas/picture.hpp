#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "render/canvas/colour.hpp"
#include "render/canvas/geometry.hpp"

// The display list. Every drawing becomes one of these, and is then written as SVG or painted as PDF or PNG.

namespace starlane::render {

/// How a line is drawn. Its ends and corners are round, so a very short dash is a dot.
struct Pen {
  Colour colour;
  double width = 1;
  /// A `gap` of 0 makes a solid line.
  double dash = 0;
  double gap = 0;

  bool operator==(const Pen&) const = default;
};

struct Shape {
  Path path;
  Colour fill;
  Pen pen;
  /// Whether the fill fades from the middle of the path's bounds to nothing at their edges, as `glow_stops` says.
  bool is_glow = false;
};

/// Each stop is a distance from a glow's middle and the fill's strength there, both from 0 to 1.
inline constexpr std::array<std::array<double, 2>, 5> glow_stops{
    {{0, 1}, {0.25, 0.76}, {0.5, 0.36}, {0.75, 0.09}, {1, 0}}};

inline Shape horizontal_line(double left, double right, double y, Pen pen) {
  return {polyline({{left, y}, {right, y}}), {}, pen};
}

struct Font {
  double size = 12;
  bool bold = false;
  /// The extra room between letters, as a fraction of the size.
  double spacing = 0;

  bool operator==(const Font&) const = default;
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of text, whose baseline passes through `at`. It may hold anything that a user typed.
struct Text {
  Point at;
  std::string text;
  Font font;
  Colour colour;
  Align align = Align::left;
  /// The line is turned clockwise about `at`.
  double degrees = 0;
};

struct Stamp {
  std::size_t symbol = 0;
  Point at;
  double scale = 1;
  /// The tooltip in a browser.
  std::string hover;
};

/// An area that links to a height on a page (counted from 0) of the same PDF.
struct Link {
  Box area;
  std::size_t page = 0;
  double top = 0;
};

using Item = std::variant<Shape, Text, Stamp, Link>;
using Items = std::vector<Item>;

/// Items that belong together, drawn in order. They are scaled, then moved to `origin`.
struct Layer {
  std::string name;
  Items items;
  Point origin;
  double scale = 1;
};

/// A drawing. One unit is a pixel of an SVG, or a point of a PDF's page.
struct Picture {
  double width = 0;
  double height = 0;
  std::string title;
  Colour background;
  /// The bottom layer comes first.
  std::vector<Layer> layers;
  /// Items that are drawn many times, each centred on (0, 0). A symbol may stamp earlier ones.
  std::vector<Items> symbols;

  void add_layer(std::string name, Items items) { layers.push_back({std::move(name), std::move(items)}); }
  std::size_t add_symbol(Items items);
  /// Draws another picture, without its background, with its top left corner at `origin`.
  void place(Picture part, Point origin, double scale = 1);
  /// Draws another picture as large as fits, centred in `area`.
  void place_within(Picture part, Box area);
};

/// An entry of a PDF's outline. Its parent is the nearest earlier one with a smaller depth.
struct Bookmark {
  std::string title;
  int depth = 0;
  std::size_t page = 0;
  double top = 0;
};

struct PdfDocument {
  std::string title;
  std::vector<Picture> pages;
  std::vector<Bookmark> bookmarks;
};

}  // namespace starlane::render
