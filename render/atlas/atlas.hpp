#pragma once

#include <functional>

#include "render/paper/paper.hpp"
#include "render/theme.hpp"
#include "render/view.hpp"
#include "sector/marks.hpp"

namespace starlane::render {

inline constexpr int max_atlas_subsectors = 256;

/// Which systems get an entry of their own.
enum class Entries { notable, all, none };
constexpr auto enum_ids(Entries /*tag*/) { return ids("notable", "all", "none"); }

struct AtlasPlan {
  Paper paper = Paper::a4;
  Entries entries = Entries::notable;
  /// What an entry says beyond the profile: the stars, worlds and people.
  std::function<Page(const System&)> detail;
  /// Says so on the cover. The secrets must already be gone.
  bool for_players = false;
};

/// A cover, each sector, a page for each subsector, the entries, a key to the profile and an index.
/// The view is of whole subsectors; more than `max_atlas_subsectors` is bad input.
Book atlas_of(const Region& region, const View& view, const Theme& theme, const MapMarks& marks, const AtlasPlan& plan);

}  // namespace starlane::render
