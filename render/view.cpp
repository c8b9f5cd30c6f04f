#include "render/view.hpp"

#include <algorithm>

namespace starlane::render {
namespace {

constexpr std::size_t most_zoomed_in_hexes = 340;

void add_subsector(std::vector<Hex>& hexes, const Sector& sector, int subsector) {
  for (const Hex hex : sector.hexes_of(subsector)) hexes.push_back(hex);
}

View finished_view(View view) {
  if (view.hexes.empty()) throw Refused("there is nothing to draw: no subsector there has been generated");
  std::ranges::sort(view.hexes);
  std::erase(view.whereabouts, "");
  return view;
}

std::string region_name(const Region& region) { return region.name.empty() ? region.code : region.name; }

}  // namespace

std::optional<std::size_t> View::index_of(Hex hex) const {
  const auto found = std::lower_bound(hexes.begin(), hexes.end(), hex, [](Hex a, Hex b) {
    return a.column != b.column ? a.column < b.column : a.row < b.row;
  });
  if (found == hexes.end() || *found != hex) return std::nullopt;
  return static_cast<std::size_t>(found - hexes.begin());
}

bool View::is_zoomed_in() const { return hexes.size() <= most_zoomed_in_hexes; }

std::pair<Hex, Hex> View::corners() const {
  const auto [top, bottom] = std::ranges::minmax_element(hexes, {}, &Hex::row);
  return {{hexes.front().column, top->row}, {hexes.back().column, bottom->row}};
}

std::string name_of(const Sector& sector) { return sector.name.empty() ? sector.code : sector.name; }

View whole_view(const Region& region) {
  if (region.sectors.size() == 1) return sector_view(region, region.sectors.front());
  View view{region_name(region), {counted(std::ssize(region.sectors), "sector")}};
  for (const Sector& sector : region.sectors) {
    for (const int subsector : sector.generated()) add_subsector(view.hexes, sector, subsector);
  }
  return finished_view(std::move(view));
}

View sector_view(const Region& region, const Sector& sector) {
  const std::vector<int> subsectors = sector.generated();
  if (subsectors.size() == 1) return subsector_view(region, sector, subsectors.front());
  View view{name_of(sector), {"Sector " + sector.full_code(), region_name(region)}};
  for (const int subsector : subsectors) add_subsector(view.hexes, sector, subsector);
  return finished_view(std::move(view));
}

View subsector_view(const Region& region, const Sector& sector, int subsector) {
  const char letter = subsector_letter(subsector);
  View view{sector.subsector_title(subsector),
            {formatted("Subsector {} of {}", letter, sector.full_code()), region_name(region)}};
  add_subsector(view.hexes, sector, subsector);
  return finished_view(std::move(view));
}

View subsectors_view(const Region& region, const std::vector<Subsector>& subsectors) {
  if (subsectors.size() == 1) return subsector_view(region, subsectors.front().sector, subsectors.front().number);
  const Sector& first = subsectors.front().sector;
  const bool share_a_sector =
      std::ranges::all_of(subsectors, [&](const Subsector& one) { return &one.sector == &first; });
  View view{share_a_sector ? name_of(first) : region_name(region)};
  Words letters;
  for (const auto& [sector, number] : subsectors) {
    letters.push_back((share_a_sector ? "" : sector.code + '-') + subsector_letter(number));
    add_subsector(view.hexes, sector, number);
  }
  view.whereabouts = {"Subsectors " + listed(letters), share_a_sector ? region_name(region) : ""};
  return finished_view(std::move(view));
}

View view_around(const Region& region, Hex centre, int radius) {
  const Sector* sector = region.sector_at(centre);
  View view{"Around " + region.name_at(centre),
            {formatted("Within {} of {}", counted(radius, "hex", "hexes"), region.grid().tail_of(centre)),
             sector != nullptr ? name_of(*sector) : ""},
            hexes_within(centre, radius)};
  std::erase_if(view.hexes, [&](Hex hex) { return !region.charts(hex); });
  if (sector != nullptr) view.hexes.push_back(centre);
  return finished_view(std::move(view));
}

std::vector<const System*> systems_in(const Region& region, const View& view) {
  std::vector<const System*> systems;
  for (const Hex hex : view.hexes) {
    if (const System* system = region.system_at(hex)) systems.push_back(system);
  }
  return systems;
}

std::string subtitle_of(const Region& region, const View& view) {
  Words parts = view.whereabouts;
  parts.push_back(counted(std::ssize(systems_in(region, view)), "system"));
  return joined(parts, " · ");
}

}  // namespace starlane::render
