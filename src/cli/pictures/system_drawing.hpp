#pragma once

#include "generators/detail/detail.hpp"
#include "render/system/system_sheet.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// What a drawing of the system shows. `region` is null for a bare profile.
render::SystemSheet system_sheet(const Region* region, const System& system, const SystemDetail& detail);
/// The system's stars, orbits and stations. `region` is null for a bare profile.
render::Picture system_drawing(const Region* region, const System& system, const render::Theme& theme);

}  // namespace starlane::cli
