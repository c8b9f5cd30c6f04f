#pragma once

#include <string>
#include <vector>

#include "render/theme.hpp"

namespace starlane::render {

/// One system, as it is to be drawn.
struct SystemSheet {
  struct Sun {
    std::string label;
    Colour colour;
    double radius = 0;
    /// Black inside a bright rim.
    bool is_hole = false;
  };

  /// Something built.
  struct Outpost {
    enum class Sign { settlement, habitat, station, colony };

    Sign sign = Sign::station;
    bool is_lit = false;
    std::string name;
    /// Lines under the name.
    Words notes;
  };

  struct Satellite {
    std::string label;
    Colour colour;
  };

  struct Orbit {
    enum class Look { solid, banded, belt };

    std::string name;
    std::string kind;
    Look look = Look::solid;
    Colour colour;
    double radius = 0;
    bool has_rings = false;
    bool is_habitable = false;
    std::vector<Satellite> named_moons;
    int big_moons = 0;
    int small_moons = 0;
    std::vector<Outpost> outposts;
    /// Those of the remarks that concern it.
    Words tags;
  };

  /// A paragraph at the foot, with a tag of two letters.
  struct Remark {
    std::string tag;
    std::string text;
  };

  std::string title;
  std::string subtitle;
  /// The primary comes first. There is at least one.
  std::vector<Sun> suns;
  /// What goes round the primary itself.
  std::vector<Outpost> rings;
  std::vector<Orbit> orbits;
  std::vector<Remark> remarks;
};

/// The stars on the left and the orbits in a row, not to scale, with what is built at each listed under it.
Picture draw_system(const SystemSheet& sheet, const Theme& theme);

}  // namespace starlane::render
