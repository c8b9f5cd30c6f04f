#pragma once

#include <set>

#include "games/opend6/skills/check.hpp"

// Scans, transponders and countermeasures.

namespace starlane::opend6 {

/// What a scan is looking at.
struct Target {
  std::set<Signature> signature;
  int interference = 0;
  /// Stands in for the chart's figure for a larger or smaller target.
  std::optional<int> scale_difference = {};
};

/// The difficulty of a scan, with nobody yet named to roll it.
Task scan_task(Scan scan, const Target& target);
/// The crew's own ship, as others see it.
Target target_of(const Ship& ship);

Refusal forbids_scan(const Plan& plan);
void scan(Bridge& bridge);

Refusal forbids_countermeasure(const Plan& plan);
void use_countermeasure(Bridge& bridge);

/// Interference and decoys stay behind when the ship goes elsewhere.
void leave_hiding(Ship& ship);
/// A ship that comes in with its identifier switched off gets a bad name.
void meet_traffic_control(Bridge& bridge);

}  // namespace starlane::opend6
