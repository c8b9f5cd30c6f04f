#pragma once

#include <map>
#include <set>

#include "render/atlas/atlas.hpp"
#include "render/map/territories.hpp"
#include "render/paper/typeset.hpp"
#include "sector/setting_text.hpp"

// The parts of an atlas. References to systems are filled in at the end, once all page numbers are known.

namespace starlane::render {

using Systems = std::vector<const System*>;

inline constexpr double prose_type_size = 8.6;
/// Public notes are the book's own prose, so this label of a `Description` is not printed.
inline constexpr std::string_view notes_label = "Notes";

struct ContentsLine {
  std::string title;
  Slot place;
  /// Lines for maps are left out if there are too many.
  bool is_map = false;
};

struct IndexLine {
  std::string name;
  /// A system's id, or what kind of thing it is.
  std::string note;
  Slot place;
  bool has_entry = false;
};

/// An area that links to a system's entry, or else to its map.
struct SystemReference {
  Hex hex;
  Slot area;
  /// Where the page number is printed, if it is. Its text is still empty.
  std::optional<Text> number;
};

struct Atlas {
  const Region& region;
  const View& view;
  const MapMarks& marks;
  const AtlasPlan& plan;
  PageFlow flow;
  SettingIndex setting{region};
  PolitySettings polities = polity_settings(region);
  Territories territories = territories_in(region, view, flow.theme());
  Systems systems = systems_in(region, view);

  /// The subsectors that have a map page, in order.
  std::vector<Subsector> subsectors;
  /// The systems that get an entry.
  std::set<Hex> entered;
  /// Each subsector's map page, by its top left hex.
  std::map<Hex, Slot> subsector_pages;
  std::map<Hex, Slot> entries;
  std::vector<SystemReference> references;
  std::vector<ContentsLine> contents;
  /// The lines of the index that are not systems.
  std::vector<IndexLine> index_lines;

  /// With `any_page`, a chapter starts on the current page if much of that is free.
  enum class Start { new_page, any_page };
  /// Typesets a title, with a bookmark and a line in the contents.
  void start_chapter(const std::string& title, const std::string& side_note, Start start = Start::new_page);
  /// Returns the system's entry, or else its subsector's map page.
  Slot slot_of(Hex hex) const;
  /// Whatever is at no system belongs in every atlas.
  bool covers(std::optional<Hex> hex) const { return !hex || view.shows(*hex); }
};

/// Fills `subsectors`. The players get no page for a subsector of which they know nothing.
void choose_subsectors(Atlas& atlas);
/// Fills `entered`.
void choose_entries(Atlas& atlas);

void write_introduction(Atlas& atlas);
void write_maps(Atlas& atlas);
void write_polities(Atlas& atlas);
void write_features(Atlas& atlas);
void write_routes(Atlas& atlas);
void write_people(Atlas& atlas);
void write_history(Atlas& atlas);
void write_entries(Atlas& atlas);
void write_key(Atlas& atlas);
void write_index(Atlas& atlas);
void draw_cover(Atlas& atlas, const Slot& cover);

/// A description as paragraphs, which suit a narrow column better than a grid does.
Page description_lines(const Description& about);
/// The same without its name and summary.
Page detail_lines(const Description& about);
/// Adds a section each for the people, the threads and the recent history, if there are any.
void add_ties(Page& page, const Region& region, const SettingTies& ties, WithPlace place);

inline std::string page_number(const Slot& slot) { return std::to_string(slot.page + 1); }

}  // namespace starlane::render
