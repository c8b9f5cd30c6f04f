#pragma once

#include <functional>
#include <string>

#include "render/system/system_sheet.hpp"
#include "render/view.hpp"
#include "sector/marks.hpp"

namespace starlane::render {

/// The most hexes on a web page: four sectors. More would be slow to open on a phone.
inline constexpr std::size_t most_web_page_hexes = std::size_t{4} * sector_columns * sector_rows;

/// What a system's entry shows besides the facts of the sector file.
struct SystemSurvey {
  Page detail;
  SystemSheet sheet;
};
/// It is called on two threads at once.
using Surveyor = std::function<SystemSurvey(const System&)>;

/// One HTML file with the map, an entry for everything on it, and the script that shows them. It holds only what
/// `region` and `marks` hold. A view past the limit is bad input.
std::string web_page(const Region& region, View view, const Theme& theme, const MapMarks& marks,
                     const Surveyor& survey);

}  // namespace starlane::render
