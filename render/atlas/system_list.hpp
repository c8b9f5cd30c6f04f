#pragma once

#include <span>

#include "render/atlas/chapters.hpp"

// Tables of systems, each row with its hex, name, profile and page.

namespace starlane::render {

inline constexpr double least_list_row_height = 8.4;

/// A list beside a subsector's map needs no letter on its hexes, and no page for a system without an entry.
enum class ListScope { subsector, atlas };

double system_list_width(const Atlas& atlas, ListScope scope);
/// Draws one column, with its header, at the top of `area`.
void draw_system_list(Atlas& atlas, std::span<const System* const> systems, ListScope scope, Slot area,
                      double row_height);
/// Typesets the systems in columns across the page, and on later pages if they need more room.
void typeset_system_list(Atlas& atlas, const Systems& systems, ListScope scope);
/// Typesets a heading and as many of the systems, which are the most important first, as the page has room for.
void typeset_chief_systems(Atlas& atlas, Systems systems);

}  // namespace starlane::render
