#pragma once

#include <string>
#include <vector>

#include "render/theme.hpp"

namespace starlane::render {

struct SystemSheet {
  struct Sun {
    std::string label;
    Colour colour;
    double radius = 0;
    /// A black hole is drawn black inside a bright rim.
    bool is_hole = false;
  };

  struct Outpost {
    enum class Sign { settlement, habitat, station, colony };

    Sign sign = Sign::station;
    bool is_lit = false;
    std::string name;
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
    /// The tags of the remarks about this orbit.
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
  /// The structures that circle the primary itself.
  std::vector<Outpost> rings;
  std::vector<Orbit> orbits;
  std::vector<Remark> remarks;
};

/// Draws the stars on the left and the orbits in a row, not to scale, with each orbit's sites listed below it.
Picture draw_system(const SystemSheet& sheet, const Theme& theme);

/// Draws the same row across a page that is `width` points wide, with names but no title, notes or remarks.
Picture draw_system_strip(const SystemSheet& sheet, const Theme& theme, double width);

}  // namespace starlane::render
