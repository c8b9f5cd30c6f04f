#pragma once

#include <map>

#include "render/map/course.hpp"
#include "sector/marks.hpp"

namespace starlane::render {

/// Where everything on a map goes. The layers only give it colour. What it is made from must outlast it.
class Layout {
 public:
  Layout(const Region& charted, const View& shown, const Theme& look, const MapMarks& journey);

  const Region& region;
  const View& view;
  const Theme& theme;
  const MapMarks& marks;
  Territories territories;
  /// One for each hex of the view.
  std::vector<Cell> cells;
  /// Those with an end in view.
  std::vector<Route> routes;

  /// The course of a route, or of a leg or link of the marks. Nothing if neither end is in view.
  const Course* course(Hex from, Hex to) const;
  /// The one of the course's points, near its middle, at which an icon covers nothing.
  std::size_t room_for_icon(const Course& course) const;

 private:
  using Ends = std::pair<Hex, Hex>;

  void fill_cells();
  bool is_spare(const Cell& cell) const;
  void letter_subsectors();
  void name_territories();
  void add_badges();
  void add_course(Hex from, Hex to);
  void settle();

  std::map<Ends, Course> courses_;
};

}  // namespace starlane::render
