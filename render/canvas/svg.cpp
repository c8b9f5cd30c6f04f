#include "render/canvas/svg.hpp"

#include <array>
#include <set>
#include <utility>

#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

/// SVG lengths are written to a tenth of a unit.
std::int64_t tenths(double value) { return std::llround(value * 10); }

void append_tenths(std::string& out, std::int64_t value) {
  if (value < 0) out += '-';
  const std::int64_t size = std::abs(value);
  if (size >= 10 || size == 0) out += std::to_string(size / 10);
  if (size % 10 == 0) return;
  out += '.';
  out += static_cast<char>('0' + size % 10);
}

void append_length(std::string& out, std::string_view attribute, double value) {
  out.append(" ").append(attribute).append("=\"");
  append_tenths(out, tenths(value));
  out += '"';
}

void append_escaped(std::string& out, std::string_view text) {
  for (const char letter : drawable(text)) {
    switch (letter) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += letter;
    }
  }
}

void append_title(std::string& out, std::string_view text) {
  out += "<title>";
  std::string_view separator;
  for (const std::string_view line : split(text, '\n')) {
    out += std::exchange(separator, "\n");
    append_escaped(out, line);
  }
  out += "</title>";
}

/// Relative coordinates are shorter. They are taken between rounded points, so that errors do not add up.
void append_path_data(std::string& out, const Path& path) {
  constexpr std::string_view commands = "mlcz";
  using Rounded = std::array<std::int64_t, 2>;
  Rounded pen{};
  Rounded start{};
  auto point = path.points.begin();
  char implied = '\0';
  for (const Path::Step step : path.steps) {
    const char command = commands[static_cast<std::size_t>(step)];
    bool follows_number = command == implied && step != Path::Step::close;
    if (!follows_number) out += command;
    implied = step == Path::Step::move ? 'l' : command;
    Rounded reached = start;
    for (int index = 0; index < Path::points_in(step); ++index, ++point) {
      reached = {tenths(point->x), tenths(point->y)};
      for (const std::int64_t offset : {reached[0] - pen[0], reached[1] - pen[1]}) {
        if (std::exchange(follows_number, true) && offset >= 0) out += ' ';
        append_tenths(out, offset);
      }
    }
    pen = reached;
    if (step == Path::Step::move) start = reached;
  }
}

std::string paint_attributes(std::string_view name, Colour colour) {
  if (!colour.shows()) return {};
  std::string text = formatted(" {}=\"{}\"", name, to_string(colour));
  if (colour.alpha < 255) text += formatted(" {}-opacity=\"{:.2f}\"", name, colour.alpha / 255.0);
  return text;
}

std::string glow_id(Colour colour) { return "glow-" + to_string(colour).substr(1); }

/// A glow's gradient has only its colour. Its opacity is the shape's own.
void append_gradients(std::string& out, const Picture& picture) {
  std::set<std::string> ids;
  const auto add_gradients = [&](const Items& items) {
    for (const Item& item : items) {
      const auto* shape = std::get_if<Shape>(&item);
      if (shape == nullptr || !shape->is_glow || !ids.insert(glow_id(shape->fill)).second) continue;
      out += formatted("<radialGradient id=\"{}\">", glow_id(shape->fill));
      for (const auto& [offset, strength] : glow_stops)
        out += formatted(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", offset, to_string(shape->fill),
                         strength);
      out += "</radialGradient>\n";
    }
  };
  for (const Items& symbol : picture.symbols) add_gradients(symbol);
  for (const Layer& layer : picture.layers) add_gradients(layer.items);
}

std::string style_attributes(const Shape& shape) {
  if (shape.is_glow)
    return formatted(R"-( fill="url(#{})" fill-opacity="{:.2f}")-", glow_id(shape.fill), shape.fill.alpha / 255.0);
  std::string text = paint_attributes("fill", shape.fill) + paint_attributes("stroke", shape.pen.colour);
  if (!shape.pen.colour.shows()) return text;
  text += formatted(" stroke-width=\"{:.3g}\"", shape.pen.width);
  if (shape.pen.gap > 0) text += formatted(" stroke-dasharray=\"{:.3g} {:.3g}\"", shape.pen.dash, shape.pen.gap);
  return text;
}

std::string style_attributes(const Text& text) {
  std::string style = paint_attributes("fill", text.colour);
  append_length(style, "font-size", text.font.size);
  if (text.font.bold) style += " font-weight=\"bold\"";
  if (text.font.spacing > 0) append_length(style, "letter-spacing", text.font.spacing * text.font.size);
  if (text.align != Align::left)
    style += text.align == Align::centre ? " text-anchor=\"middle\"" : " text-anchor=\"end\"";
  return style;
}

std::string transform_attribute(Point origin, double scale) {
  if (origin == Point{} && scale == 1) return {};
  const std::string scaling = scale == 1 ? "" : formatted(" scale({:.6g})", scale);
  return formatted(" transform=\"translate({:.2f} {:.2f}){}\"", origin.x, origin.y, scaling);
}

void append_element(std::string& out, const Shape& shape, std::string_view style) {
  out.append("<path").append(style).append(" d=\"");
  append_path_data(out, shape.path);
  out += "\"/>\n";
}

void append_element(std::string& out, const Text& text, std::string_view style) {
  out.append("<text").append(style);
  // A browser counts the space after the last letter when it aligns a line.
  append_length(out, "x", text.at.x + text.font.spacing * text.font.size * static_cast<int>(text.align) / 2);
  append_length(out, "y", text.at.y);
  if (text.degrees != 0)
    out += formatted(" transform=\"rotate({:.0f} {:.1f} {:.1f})\"", text.degrees, text.at.x, text.at.y);
  out += '>';
  append_escaped(out, text.text);
  out += "</text>\n";
}

void append_stamp(std::string& out, const Stamp& stamp) {
  out.append("<use href=\"#s").append(std::to_string(stamp.symbol)).append("\"");
  if (stamp.scale != 1) {
    out += transform_attribute(stamp.at, stamp.scale);
  } else {
    if (stamp.at.x != 0) append_length(out, "x", stamp.at.x);
    if (stamp.at.y != 0) append_length(out, "y", stamp.at.y);
  }
  if (stamp.hover.empty()) {
    out += "/>\n";
    return;
  }
  out += '>';
  append_title(out, stamp.hover);
  out += "</use>\n";
}

bool looks_alike(const Shape& a, const Shape& b) {
  return a.fill == b.fill && a.pen == b.pen && a.is_glow == b.is_glow;
}
bool looks_alike(const Text& a, const Text& b) {
  return a.font == b.font && a.colour == b.colour && a.align == b.align;
}

/// Writes the item at `first` and those after it that look alike, with their style once. Returns how many.
template <class Kind>
std::size_t append_run(std::string& out, const Items& items, std::size_t first) {
  const Kind& model = std::get<Kind>(items[first]);
  std::size_t end = first + 1;
  while (end < items.size() && std::holds_alternative<Kind>(items[end]) &&
         looks_alike(model, std::get<Kind>(items[end]))) {
    ++end;
  }
  if (end == first + 1) {
    append_element(out, model, style_attributes(model));
    return 1;
  }
  out += "<g" + style_attributes(model) + ">\n";
  for (std::size_t index = first; index < end; ++index) append_element(out, std::get<Kind>(items[index]), {});
  out += "</g>\n";
  return end - first;
}

void append_items(std::string& out, const Items& items) {
  for (std::size_t index = 0; index < items.size();) {
    if (std::holds_alternative<Shape>(items[index])) {
      index += append_run<Shape>(out, items, index);
    } else if (std::holds_alternative<Text>(items[index])) {
      index += append_run<Text>(out, items, index);
    } else if (const auto* stamp = std::get_if<Stamp>(&items[index++])) {
      append_stamp(out, *stamp);
    }
  }
}

}  // namespace

std::string svg_path_data(const Path& path) {
  std::string data;
  append_path_data(data, path);
  return data;
}

std::string markup_text(std::string_view text) {
  std::string escaped;
  append_escaped(escaped, text);
  return escaped;
}

std::string to_svg(const Picture& picture) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svg_element(picture);
}

std::string svg_element(const Picture& picture) {
  std::string out = formatted(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} {1:.0f}\" "
      "font-family=\"'{2}', Helvetica, Arial, sans-serif\" fill=\"none\" fill-rule=\"evenodd\" "
      "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
      std::ceil(picture.width), std::ceil(picture.height), typeface);
  append_title(out, picture.title);
  out += "\n<defs>\n";
  append_gradients(out, picture);
  for (std::size_t index = 0; index < picture.symbols.size(); ++index) {
    out += formatted("<g id=\"s{}\">", index);
    append_items(out, picture.symbols[index]);
    out += "</g>\n";
  }
  out += "</defs>\n";
  out += formatted("<rect width=\"100%\" height=\"100%\"{}/>\n", paint_attributes("fill", picture.background));
  for (const Layer& layer : picture.layers) {
    if (layer.items.empty()) continue;
    out += "<g class=\"";
    append_escaped(out, layer.name);
    out += '"' + transform_attribute(layer.origin, layer.scale);
    // In a layer with tooltips, even an unpainted shape must catch the pointer.
    const auto* first = std::get_if<Stamp>(&layer.items.front());
    out += first != nullptr && !first->hover.empty() ? " pointer-events=\"all\">\n" : ">\n";
    append_items(out, layer.items);
    out += "</g>\n";
  }
  return out += "</svg>\n";
}

}  // namespace starlane::render
