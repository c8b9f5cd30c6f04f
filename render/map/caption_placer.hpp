#pragma once

#include <functional>

#include "render/map/cell.hpp"

namespace starlane::render {

/// A name that belongs to no one hex.
struct Caption {
  enum class Kind { territory, unexplored, feature, subsector, lane, system };

  Kind kind = Kind::feature;
  Text text;
  /// The territory that it names, as an index into `Territories::all`.
  std::size_t territory = 0;

  /// A faint caption is large, and lies under the systems.
  bool is_faint() const { return kind == Kind::territory || kind == Kind::unexplored; }
};

/// Somewhere that a caption might go, with the cost of choosing it before anything is covered.
struct CaptionSpot {
  Point middle;
  double degrees = 0;
  double size = 0;
  double cost = 0;
};

struct CaptionRequest {
  /// Its text's position, angle and size are still to be chosen.
  Caption caption;
  std::vector<CaptionSpot> spots;
  /// Whether a hex is part of what the caption names. Without this, any hex will do.
  std::function<bool(Hex)> is_inside;
  /// The caption is left out if it would cost more. Covering systems with a tenth of itself costs about 10.
  double most_cost = 1000;
};

/// Points all over a line of text, at most `step` apart.
std::vector<Point> points_under(const Text& text, double step);

/// Finds places for captions, where they cover as little as they can. Its arguments must outlive it.
class CaptionPlacer {
 public:
  /// `route_points` holds the points of the routes in each cell, relative to its centre.
  CaptionPlacer(const View& view, const std::vector<Cell>& cells, const std::vector<std::vector<Point>>& route_points);

  void place(CaptionRequest request);
  std::vector<Caption> take_captions() { return std::move(captions_); }

 private:
  /// A rectangle that may be turned.
  struct Strip {
    Point middle;
    Point along;
    double half_width = 0;
    double half_height = 0;
    bool is_faint = false;

    bool holds(Point point) const;
  };

  double cost_of(const Strip& strip, const CaptionRequest& request, double most) const;
  double cost_at(std::size_t cell, Point point, bool is_faint) const;

  const View& view_;
  const std::vector<Cell>& cells_;
  const std::vector<std::vector<Point>>& route_points_;
  std::vector<Caption> captions_;
  /// The captions that touch each cell.
  std::vector<std::vector<Strip>> strips_;
};

}  // namespace starlane::render
