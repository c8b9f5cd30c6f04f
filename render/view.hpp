#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sector/region.hpp"

namespace starlane::render {

struct View {
  /// When each system's profile is printed under its name.
  enum class Profiles { if_zoomed_in, always, never };

  std::string title;
  /// The parts of the subtitle, such as "Cassian sector" and "Outer Reach".
  Words whereabouts;
  /// The hexes are sorted by column and then by row. There is at least one, and each lies in a sector.
  std::vector<Hex> hexes;
  Profiles profiles = Profiles::if_zoomed_in;
  /// No text of the map is smaller than this, on a scale where a hex is 100 high. Text is enlarged, or else left out.
  double least_text_size = 0;
  /// Whether a world that came from Traveller has its UWP printed in place of its profile.
  bool prefers_uwp = true;

  std::optional<std::size_t> index_of(Hex hex) const;
  bool shows(Hex hex) const { return index_of(hex).has_value(); }
  /// Whether the view is small enough to show each system's profile.
  bool is_zoomed_in() const;
  bool has_profiles() const {
    return profiles == Profiles::if_zoomed_in ? is_zoomed_in() : profiles == Profiles::always;
  }
  /// Whether the least text is too large to name every system. The map then names only the chief ones.
  bool is_overview() const { return least_text_size > 19; }
  /// The least column and row, and the greatest.
  std::pair<Hex, Hex> corners() const;
};

std::string name_of(const Sector& sector);

/// Shows every generated subsector. A region with none is refused.
View whole_view(const Region& region);
View sector_view(const Region& region, const Sector& sector);
View subsector_view(const Region& region, const Sector& sector, int subsector);
View subsectors_view(const Region& region, const std::vector<Subsector>& subsectors);
View view_around(const Region& region, Hex centre, int radius);

std::vector<const System*> systems_in(const Region& region, const View& view);
/// Returns a line such as "Cassian sector · Outer Reach · 39 systems".
std::string subtitle_of(const Region& region, const View& view);

}  // namespace starlane::render
