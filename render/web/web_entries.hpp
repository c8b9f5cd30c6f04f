#pragma once

#include "render/map/layout.hpp"
#include "render/web/web_page.hpp"

namespace starlane::render {

/// The GM's page says that it is, so that nobody sends it by mistake.
std::string web_page_title(const Region& region, const View& view);

/// Everything that viewer.js needs besides the picture: the entries, and where each lies on the map. `corner` is the
/// point of the layout at the top left of `map`, which gains the symbols that the systems' drawings use.
std::string web_page_json(const Layout& layout, Point corner, Picture& map, const Surveyor& survey);

}  // namespace starlane::render
