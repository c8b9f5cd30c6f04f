#include "render/web/web_page.hpp"

#include "core/builtin.hpp"
#include "render/canvas/svg.hpp"
#include "render/layers/layers.hpp"
#include "render/layers/light.hpp"
#include "render/map/hexes.hpp"
#include "render/web/web_entries.hpp"

namespace starlane::render {
namespace {

constexpr double web_map_margin = 40;
constexpr double web_legend_width = 330;

/// A transparent colour would leave the panel's text on top of the map, so it becomes black or white.
std::string theme_variables(const Theme& theme) {
  const std::string plain = theme.is_dark() ? "#000000" : "#ffffff";
  std::string css = formatted("color-scheme:{};", theme.is_dark() ? "dark" : "light");
  for (const auto& [name, colour] : {std::pair{"background", theme.background},
                                     {"panel", theme.panel},
                                     {"ink", theme.ink},
                                     {"soft", theme.soft},
                                     {"faint", theme.faint},
                                     {"accent", theme.accent},
                                     {"good", theme.good},
                                     {"bad", theme.bad},
                                     {"warning", theme.warning},
                                     {"journey", theme.journey}}) {
    css += formatted("--{}:{};", name, colour.shows() ? to_string(colour) : plain);
  }
  return css + formatted("--line:{}55;", to_string(theme.faint));
}

/// The page has an entry for each system, so it needs no tooltips.
void drop_tooltips(Picture& picture) {
  for (Layer& layer : picture.layers) {
    for (Item& item : layer.items) {
      if (auto* stamp = std::get_if<Stamp>(&item)) stamp->hover.clear();
    }
  }
}

/// Replaces each {{name}} in one pass, so that a value which holds such braces stays as it is.
std::string filled_in(std::string_view frame, const std::map<std::string_view, std::string_view>& values) {
  std::string html;
  for (std::size_t open = frame.find("{{"); open != std::string_view::npos; open = frame.find("{{")) {
    const std::size_t close = frame.find("}}", open);
    html.append(frame.substr(0, open)).append(values.at(frame.substr(open + 2, close - open - 2)));
    frame.remove_prefix(close + 2);
  }
  return html.append(frame);
}

}  // namespace

std::string web_page(const Region& region, View view, const Theme& theme, const MapMarks& marks,
                     const Surveyor& survey) {
  if (view.hexes.size() > most_web_page_hexes) {
    throw BadInput(
        formatted("a web page holds at most {} hexes, which is four sectors, and this map has {}; choose a part "
                  "with --in-sector, --subsector or --around",
                  most_web_page_hexes, view.hexes.size()));
  }
  view.profiles = View::Profiles::always;
  const Layout layout(region, view, theme, marks);
  const Box bounds = layout.bounds().grown(web_map_margin);
  Picture hexes = draw_hexes(layout);
  drop_tooltips(hexes);
  Picture map{std::ceil(bounds.width()), std::ceil(bounds.height())};
  draw_sky(map, layout, {0, 0, map.width, map.height});
  map.place(std::move(hexes), {-bounds.left, -bounds.top});

  // JSON has "<" only inside strings, and without it no text can end the script element or open a comment in it.
  const std::string data = replaced(web_page_json(layout, {bounds.left, bounds.top}, map, survey), "<", "\\u003c");
  Picture legend = legend_of(layout, web_legend_width);
  return filled_in(builtin_file("render/web/frame.html").text, {{"title", markup_text(web_page_title(region, view))},
                                                                {"colours", theme_variables(theme)},
                                                                {"style", builtin_file("render/web/viewer.css").text},
                                                                {"map", svg_element(map)},
                                                                {"legend", svg_element(legend)},
                                                                {"data", data},
                                                                {"script", builtin_file("render/web/viewer.js").text}});
}

}  // namespace starlane::render
