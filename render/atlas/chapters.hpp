#pragma once

#include <map>

#include "render/atlas/atlas.hpp"
#include "render/paper/typeset.hpp"

// The parts of an atlas. Pages that point forward are first reserved, and filled in once every place is known.

namespace starlane::render {

/// A page that holds a map, of a sector or of a subsector.
struct Plate {
  View view;
  const Sector* sector = nullptr;
  bool is_subsector = false;
  Slot title;
  Slot body;
};

/// An atlas in the making.
struct Atlas {
  const Region& region;
  const View& view;
  const MapMarks& marks;
  const AtlasPlan& plan;
  Flow flow;

  std::vector<Plate> plates;
  /// Each subsector's plate, by its top left hex.
  std::map<Hex, Slot> subsector_pages;
  std::map<Hex, Slot> entries;
  /// The cover's table of contents.
  std::vector<std::pair<std::string, Slot>> contents;

  /// Starts a page under a title, with its bookmark and its line of the contents.
  void start_chapter(const std::string& title, const std::string& aside);
  /// The entry of the system there, or else its subsector's page.
  Slot place_of(Hex hex) const;
};

void reserve_plates(Atlas& atlas);
void write_entries(Atlas& atlas);
void write_key(Atlas& atlas);
void write_index(Atlas& atlas);
void draw_plate(Atlas& atlas, const Plate& plate);
void draw_cover(Atlas& atlas, const Slot& cover);

/// As it is printed.
inline std::string page_number(const Slot& slot) { return std::to_string(slot.page + 1); }

}  // namespace starlane::render
