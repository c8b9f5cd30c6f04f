#include "generators/territory_plan.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace starlane {
namespace {

const Seat* nearest_seat(const std::vector<Seat>& seats, Hex hex) {
  const auto nearest = std::ranges::min_element(seats, {}, [&](const Seat& seat) { return distance(seat.hex, hex); });
  return nearest != seats.end() ? &*nearest : nullptr;
}

/// Estimates the width of a territory, if the map were shared out evenly.
int even_spacing(const Region& region, std::size_t polities) {
  std::size_t hexes = 0;
  for (const Sector& sector : region.sectors) hexes += sector.subsectors.count() * subsector_columns * subsector_rows;
  std::size_t spacing = 1;
  while (spacing * spacing * polities < hexes) ++spacing;
  return static_cast<int>(spacing);
}

/// Picks the best candidate far enough from other seats, narrowing the spacing until an important one qualifies.
const SeatCandidate* next_seat(const std::vector<SeatCandidate>& candidates, int widest, int narrowest) {
  constexpr int least_importance = 3;
  const SeatCandidate* best = nullptr;
  for (int spacing = widest; spacing >= narrowest; spacing -= 1 + (spacing / 16)) {
    for (const SeatCandidate& candidate : candidates) {
      if (candidate.room >= spacing && (best == nullptr || candidate.rank() > best->rank())) best = &candidate;
    }
    const bool is_cramped = 3 * spacing <= 2 * widest;
    if (best != nullptr && (is_cramped || best->importance >= least_importance)) break;
  }
  return best;
}

/// Lists the polities' existing systems in or beside the growing sectors, and one per polity in each other sector.
std::vector<Seat> older_holdings(const Region& region, const std::vector<Hex>& new_hexes) {
  std::set<Hex> growing;
  for (const Hex hex : new_hexes) growing.insert(region.grid().sector_position_of(hex));
  std::vector<Seat> holdings;
  std::set<std::pair<Hex, PolityId>> represented;
  for (const System& system : region.systems) {
    if (!system.polity) continue;
    const Hex place = region.grid().sector_position_of(system.hex);
    const auto borders = [&](Hex other) {
      return std::abs(other.column - place.column) + std::abs(other.row - place.row) <= 1;
    };
    if (represented.emplace(place, *system.polity).second || std::ranges::any_of(growing, borders)) {
      holdings.push_back({system.hex, *system.polity});
    }
  }
  return holdings;
}

}  // namespace

TerritoryPlan::TerritoryPlan(Region& region, const std::vector<Hex>& new_hexes)
    : region_(region), holdings_(older_holdings(region, new_hexes)) {
  for (const Hex hex : new_hexes) {
    const System& system = *region.system_at(hex);
    const Profile& profile = system.profile;
    if (!profile.belongs_to_a_polity() || system.polity) continue;
    candidates_.push_back({hex, profile.power != Power::external, profile.importance, profile.population});
    if (const Seat* nearest = nearest_seat(holdings_, hex)) candidates_.back().room = distance(nearest->hex, hex);
  }
}

void TerritoryPlan::rank_as_capitals(std::size_t polities) {
  const int margin = even_spacing(region_, polities) / 4;
  for (SeatCandidate& candidate : candidates_) {
    const auto is_off_the_map = [&](Hex step) {
      return !region_.charts({candidate.hex.column + step.column, candidate.hex.row + step.row});
    };
    const std::array<Hex, 4> steps{{{margin, 0}, {-margin, 0}, {0, margin}, {0, -margin}}};
    candidate.importance = (candidate.importance + candidate.population) / 2;
    if (std::ranges::any_of(steps, is_off_the_map)) --candidate.importance;
  }
}

std::optional<Hex> TerritoryPlan::nearest_to(Hex hex) const {
  const auto nearest = std::ranges::min_element(
      candidates_, {}, [&](const SeatCandidate& one) { return std::pair(one.room == 0, distance(one.hex, hex)); });
  return nearest != candidates_.end() && nearest->room > 0 ? std::optional(nearest->hex) : std::nullopt;
}

std::optional<Hex> TerritoryPlan::best(std::size_t polities, int narrowest) const {
  const SeatCandidate* seat = next_seat(candidates_, std::max(even_spacing(region_, polities), narrowest), narrowest);
  return seat != nullptr ? std::optional(seat->hex) : std::nullopt;
}

void TerritoryPlan::add_seat(Hex hex, const PolityId& polity) {
  seats_.push_back({hex, polity});
  region_.system_at(hex)->polity = polity;
  for (SeatCandidate& candidate : candidates_) candidate.room = std::min(candidate.room, distance(hex, candidate.hex));
}

std::vector<Seat> TerritoryPlan::share_out() {
  holdings_.insert(holdings_.end(), seats_.begin(), seats_.end());
  for (const SeatCandidate& candidate : candidates_)
    region_.system_at(candidate.hex)->polity = nearest_seat(holdings_, candidate.hex)->polity;
  return seats_;
}

}  // namespace starlane
