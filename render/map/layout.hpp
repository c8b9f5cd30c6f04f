#pragma once

#include <map>
#include <set>

#include "render/map/caption_placer.hpp"
#include "render/map/route_curve.hpp"
#include "sector/marks.hpp"

namespace starlane::render {

struct FeatureArea {
  const MapFeature* feature = nullptr;
  /// Those of its hexes that are in view, sorted. There is at least one.
  std::vector<Hex> hexes;

  /// A label with one hex marks a place, and any other feature an area.
  bool is_a_point() const { return feature->kind == FeatureKind::label && hexes.size() == 1; }
};

/// The positions of everything on a map, which the layers then draw. Its arguments must outlive it.
class Layout {
 public:
  Layout(const Region& map_region, const View& map_view, const Theme& map_theme, const MapMarks& map_marks);

  const Region& region;
  const View& view;
  const Theme& theme;
  const MapMarks& marks;
  Territories territories;
  /// There is one cell for each hex of the view.
  std::vector<Cell> cells;
  /// The routes with at least one end in view.
  std::vector<Route> routes;
  /// The ends of the routes that are drawn faintly. See shortcuts.hpp.
  std::set<std::pair<Hex, Hex>> shortcuts;
  std::vector<FeatureArea> features;
  /// The unexplored hexes in view, sorted.
  std::vector<Hex> unexplored;
  std::vector<Caption> captions;
  std::vector<Text> exit_names;
  /// The lines of large names that a route could not avoid, in the coordinates of the map.
  std::vector<Box> crossed_names;

  /// The hexes, and the arrows and names that lie beyond them.
  Box bounds() const;
  /// Returns the line of a route or of a journey's leg, or null if neither end is in view.
  const RouteCurve* curve(Hex from, Hex to) const;
  /// Returns the index of a point near the line's middle where an icon would cover nothing.
  std::size_t room_for_icon(const RouteCurve& curve) const;

 private:
  using Ends = std::pair<Hex, Hex>;

  void fill_cells();
  void find_features();
  bool is_unused(const Cell& cell) const;
  void letter_subsectors();
  void add_badges();
  void add_curve(Hex from, Hex to);
  /// For each cell, the points of the routes that cross it, relative to its centre.
  std::vector<std::vector<Point>> route_points() const;
  void resolve_overlaps();
  void find_crossed_names();

  std::map<Ends, RouteCurve> curves_;
};

}  // namespace starlane::render
