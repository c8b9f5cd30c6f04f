#pragma once

#include <string>

#include "sector/region.hpp"

namespace starlane::cli {

struct ObsidianRequest {
  std::string folder;
  /// The sector's file, or "-". It helps to tell this sector's notes from those of another with the same ids.
  std::string source;
  /// Whether to include the detail of a system that has none stored.
  bool with_detail = false;
  /// If there are any, only their notes are added. Notes that the vault already has are always brought up to date, so
  /// that none keeps a secret after an export for the players.
  std::vector<Subsector> subsectors = {};
};

/// Writes a note for each sector, subsector, system, polity, person, thread and feature, the history, and the maps.
void export_to_obsidian(const Region& region, const ObsidianRequest& request);

}  // namespace starlane::cli
