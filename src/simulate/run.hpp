#pragma once

#include <functional>

#include "simulate/tally.hpp"

namespace starlane::simulate {

/// Plays a range of games with every entrant. The findings are the same on any number of threads.
/// `progress` is told how many games are done, and only on the calling thread.
Findings run_study(const Experiment& experiment, Range range, int threads,
                   const std::function<void(int done)>& progress = {});

}  // namespace starlane::simulate
