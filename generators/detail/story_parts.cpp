#include "generators/detail/story_parts.hpp"

#include <mutex>

#include <tuple>

#include "core/referees.hpp"
#include "generators/detail/facts.hpp"
#include "generators/detail/stars_and_planets.hpp"
#include "generators/profile.hpp"

namespace starlane::system_detail {
namespace {

/// Rolls the subsector's profiles again, from the streams that `generate_region` uses.
std::vector<Claim> claims_of_seed(const Sector& sector, int subsector, Seed map_seed, Seed detail_seed) {
  static const Rulebook rulebook;
  const ProfileRules rules(rulebook, sector.recipe->preset);
  std::vector<Claim> claims;
  for (const Hex hex : sector.hexes_of(subsector)) {
    SeededReferee dice(map_seed.with("hex").with(hex.column).with(hex.row));
    if (!ProfileRules::roll_presence(sector.recipe->density, dice)) continue;
    Profile profile = rules.roll_profile(dice);
    for (const Field field : {Field::ni, Field::nr}) profile.unknown[field] = true;
    Claim claim{id_order_of(sector.grid.within_sector(hex)), expected_facts(profile)};
    add_stars(claim.facts, roll_stars(profile, detail_seed.with(claim.position).with("stars")));
    claims.push_back(std::move(claim));
  }
  return claims;
}

}  // namespace

const Phrasebook& phrasebook_of(StoryPart part) {
  static EnumMap<StoryPart, std::once_flag> are_read;
  static EnumMap<StoryPart, std::optional<Phrasebook>> books;
  std::call_once(are_read[part], [&] { books[part].emplace(id_of(part)); });
  return *books[part];
}

const Reservations& StoryReservations::of(StoryPart part) {
  if (!by_part_[part]) by_part_[part] = phrasebook_of(part).reserve(claims_, seed_.with(id_of(part)));
  return *by_part_[part];
}

std::shared_ptr<StoryReservations> story_reservations(const Region& region, Hex hex, Seed detail_seed) {
  const std::optional<std::string>& seed = region.seed ? region.seed : region.withheld_seed;
  const Sector* sector = region.sector_at(hex);
  if (!seed || sector == nullptr || !sector->recipe) return nullptr;

  // Systems are mostly described in id order, so keeping the last result saves nearly all of the work.
  const std::tuple inputs(detail_seed.bits(), sector->grid.subsector_corner(hex), sector->recipe->density,
                          sector->recipe->preset);
  thread_local std::remove_const_t<decltype(inputs)> last_inputs;
  thread_local std::shared_ptr<StoryReservations> last;
  if (last && inputs == last_inputs) return last;

  last = std::make_shared<StoryReservations>(
      claims_of_seed(*sector, sector->grid.subsector_of(hex), Seed(*seed), detail_seed), detail_seed.with("story"));
  last_inputs = inputs;
  return last;
}

}  // namespace starlane::system_detail
