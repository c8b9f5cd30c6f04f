#pragma once

#include "document/report.hpp"
#include "render/charts/chart.hpp"
#include "simulate/tally.hpp"

namespace starlane::simulate {

/// Its data is also what `merge_runs` reads.
Report report_of(const Findings& findings);

render::ChartSheet charts_of(const Findings& findings);

}  // namespace starlane::simulate
