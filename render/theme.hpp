#pragma once

#include <string_view>
#include <vector>

#include "core/page.hpp"
#include "document/text_file.hpp"
#include "render/canvas/picture.hpp"
#include "sector/region.hpp"

namespace starlane::render {

/// The colours and lines of every picture. themes/dark.yaml says what each is for.
struct Theme {
  Colour background;
  Colour panel;
  Colour ink;
  Colour soft;
  Colour faint;
  Colour accent;
  Colour good;
  Colour bad;
  Colour warning;
  Colour secret;
  Colour journey;
  Colour unexplored;

  Pen grid;
  Pen subsector_border;
  Pen sector_border;
  EnumMap<Tier, Pen> routes;
  EnumMap<Resource, Colour> resources;
  EnumMap<FeatureKind, Colour> features;
  /// The colours of territories and of a chart's series. There is at least one.
  std::vector<Colour> palette;
  double territory_opacity = 0;
  /// How thick the background stars are, and how strongly things glow, from 0 to 1.
  double stars = 0;
  double glow = 0;
  /// Whether the map has a frame, with its title in a cartouche.
  bool has_cartouche = false;

  bool is_dark() const { return ink.green > 128; }
  Colour series(std::size_t index) const { return palette[index % palette.size()]; }
  Colour colour_of(Tone tone) const;
};

Words theme_names();
/// Returns the YAML of a built-in theme, for a GM to copy. An unknown name is bad input.
std::string_view theme_text(std::string_view name);
Theme builtin_theme(std::string_view name);
/// Keys that the file leaves out come from its `base`, or else from `dark`.
Theme read_theme(const TextFile& file);

}  // namespace starlane::render
