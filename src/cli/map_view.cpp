#include "cli/map_view.hpp"

namespace starlane::cli {
namespace {

constexpr int usual_map_radius = 3;
constexpr int largest_map_radius = 60;

const Sector& sector_called(const Region& region, const std::string& typed) {
  Words codes;
  std::vector<const Sector*> named;
  for (const Sector& sector : region.sectors) {
    if (folded(sector.code) == folded(typed) || folded(sector.full_code()) == folded(typed)) return sector;
    if (folded(sector.name) == folded(typed)) named.push_back(&sector);
    codes.push_back(sector.code);
  }
  if (named.size() > 1) throw BadInput(formatted("{} sectors are called '{}'; give the code", named.size(), typed));
  if (named.empty()) throw BadInput(unknown_word("sector", typed, codes));
  return *named.front();
}

render::View view_of_subsector(const Region& region, const Sector* sector, const std::string& typed) {
  const int subsector = typed.size() == 1 ? upper_case(typed)[0] - 'A' : -1;
  if (subsector < 0 || subsector >= subsectors_across * subsectors_across) {
    throw BadInput(formatted("--subsector takes a letter from A to P, not '{}'", typed));
  }
  Words holders;
  const Sector* holder = nullptr;
  for (const Sector& each : region.sectors) {
    if (!each.subsectors[subsector] || (sector != nullptr && sector != &each)) continue;
    holders.push_back(each.code);
    holder = &each;
  }
  const char letter = subsector_letter(subsector);
  if (holder == nullptr) throw BadInput(formatted("subsector {} has not been generated", letter));
  if (holders.size() > 1) {
    throw BadInput(formatted("{} sectors have a subsector {}; say which, as in --in-sector {}", holders.size(), letter,
                             holders.front()));
  }
  return render::subsector_view(region, *holder, subsector);
}

}  // namespace

std::vector<Flag> view_flags() {
  return {{"in-sector", "NAME", "Only this sector of a region, by its name or code"},
          {"subsector", "LETTER", "Only this subsector, from A to P"},
          {"around", "SYSTEM", "Only the hexes round this system; with --save it may be `here`"},
          {"radius", "N", formatted("How far --around reaches, in hexes (default: {})", usual_map_radius)}};
}

render::View view_of(const Arguments& arguments, const Region& region, const MapMarks& marks) {
  const auto name = arguments.text("in-sector");
  const auto letter = arguments.text("subsector");
  const auto radius = arguments.number("radius", 0, largest_map_radius);
  if (const auto around = arguments.text("around")) {
    if (name || letter)
      throw BadInput("--around chooses the hexes itself, so it cannot go with --subsector or --in-sector");
    const Hex centre = marks.here && *around == "here" ? *marks.here : find_hex(region, *around);
    return render::view_around(region, centre, radius.value_or(usual_map_radius));
  }
  if (radius) throw BadInput("--radius needs a centre; add --around SYSTEM");
  const Sector* sector = name ? &sector_called(region, *name) : nullptr;
  if (letter) return view_of_subsector(region, sector, *letter);
  return sector != nullptr ? render::sector_view(region, *sector) : render::whole_view(region);
}

}  // namespace starlane::cli
