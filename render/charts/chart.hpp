#pragma once

#include <string>
#include <vector>

#include "render/canvas/picture.hpp"
#include "render/theme.hpp"

namespace starlane::render {

/// A measured figure, with the interval that it probably lies in.
struct Reading {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// One line of a chart, or one colour of its bars. It has a reading for each of the chart's places.
using Series = std::vector<Reading>;

/// Lines over a number, or groups of bars over words.
struct Chart {
  std::string title;
  /// Whether the readings are shares from 0 to 1, shown as percentages.
  bool shares = false;
  /// For lines: where the readings were taken, in rising order, and what that number is.
  std::vector<double> steps;
  std::string step_name;
  /// For bars: the name of each group.
  Words groups;
  std::vector<Series> series;
};

/// Charts that share a heading and a legend.
struct ChartSheet {
  std::string title;
  std::string subtitle;
  /// Of the series of every chart.
  Words names;
  std::vector<Chart> charts;
};

/// Two charts to a row.
Picture draw_charts(const ChartSheet& sheet, const Theme& theme);

}  // namespace starlane::render
