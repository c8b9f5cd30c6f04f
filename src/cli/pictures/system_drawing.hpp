#pragma once

#include "generators/detail/detail.hpp"
#include "render/atlas/atlas.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// What a drawing of the system shows. `region` is null for a bare profile.
render::SystemSheet system_sheet(const Region* region, const System& system, const SystemDetail& detail);
/// The system's stars, orbits and stations. `region` is null for a bare profile.
render::Picture system_drawing(const Region* region, const System& system, const render::Theme& theme);
/// The same for the system's entry in an atlas, with its detail in words.
render::EntryDetail entry_detail(const Region& region, const System& system);

}  // namespace starlane::cli
