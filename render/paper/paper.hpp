#pragma once

#include <optional>

#include "core/enums.hpp"
#include "render/canvas/picture.hpp"

namespace starlane::render {

enum class Paper { a5, a4, a3, a2, a1, a0, letter, legal, tabloid };
constexpr auto enum_ids(Paper /*tag*/) { return ids("a5", "a4", "a3", "a2", "a1", "a0", "letter", "legal", "tabloid"); }

/// Its width and height in points, upright.
Point size_of(Paper paper);

/// A page with the picture as large as fits, turned on its side for a wide one. Without a paper size, it is the
/// smallest from A4 to A0 on which the picture can be read, or else a poster of its own size.
Picture on_paper(Picture picture, std::optional<Paper> paper);

}  // namespace starlane::render
