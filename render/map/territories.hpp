#pragma once

#include "render/theme.hpp"
#include "render/view.hpp"

namespace starlane::render {

/// A polity as a map shows it.
struct Territory {
  Polity polity;
  Colour colour;
  /// A few letters that stand beside each of its systems, so that colour is not the only sign.
  std::string tag;
};

/// Who holds each hex of a view.
struct Territories {
  /// Those in view: the book's, then the GM's, then any that nobody defined.
  std::vector<Territory> all;
  /// For each hex, a place in `all`, or `no_group`.
  std::vector<int> holders;
};

/// A polity holds its own systems, and the hexes nearby in which it has more sway than any other.
Territories territories_in(const Region& region, const View& view, const Theme& theme);

}  // namespace starlane::render
