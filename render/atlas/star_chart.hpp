#pragma once

#include "render/atlas/chapters.hpp"

// Small maps of dots and lines, which show where something is. Unlike a hex map, they can be read at any scale.

namespace starlane::render {

/// The part of the map that a chart picks out.
struct ChartSubject {
  /// These are sorted and in view, and there is at least one.
  std::vector<Hex> hexes;
  Colour colour;
  /// These systems are named, in this order, wherever there is room.
  Systems named;
};

/// Charts the subject and as much round it as fills `room`, which is in points.
Picture subject_chart(const Atlas& atlas, const ChartSubject& subject, Point room);
/// Centres a chart in the current column.
void typeset_chart(PageFlow& flow, Picture chart);
/// Charts the subsectors that have a page, with no text.
Picture cover_chart(const Atlas& atlas, Point room);

}  // namespace starlane::render
