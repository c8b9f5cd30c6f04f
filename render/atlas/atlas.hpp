#pragma once

#include <functional>

#include "render/paper/paper.hpp"
#include "render/system/system_sheet.hpp"
#include "render/view.hpp"
#include "sector/marks.hpp"

namespace starlane::render {

inline constexpr int max_atlas_subsectors = 256;

enum class Entries { notable, all, none };
constexpr auto enum_ids(Entries /*tag*/) { return ids("notable", "all", "none"); }

/// A system's stars, worlds and people, in words and as a drawing.
struct EntryDetail {
  Page text;
  SystemSheet drawing;
};

struct AtlasPlan {
  Paper paper = Paper::a4;
  Entries entries = Entries::notable;
  /// A system that the players have not been to is passed as `charted`.
  std::function<EntryDetail(const System&)> detail;
};

/// Makes a book of the view, which must be whole subsectors, at most `max_atlas_subsectors`. It is the players' atlas
/// if the region is a `players_view`.
PdfDocument atlas_of(const Region& region, const View& view, const Theme& theme, const MapMarks& marks,
                     const AtlasPlan& plan);

}  // namespace starlane::render
