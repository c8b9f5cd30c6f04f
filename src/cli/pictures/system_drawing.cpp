#include "cli/pictures/system_drawing.hpp"

#include "generators/detail/stars_and_planets.hpp"
#include "generators/detail/words.hpp"

namespace starlane::cli {
namespace {

namespace drawn = system_detail;
using render::SystemSheet;

render::Colour colour_from_code(std::string_view code) { return *render::parse_colour(code); }

render::Colour terrain_colour(drawn::Terrain terrain) {
  // clang-format off
  constexpr EnumMap<drawn::Terrain, const char*> colours{{
      "#9a948c", "#d0502f", "#a8a545", "#7d6b66",
      "#dbe9f2", "#bcd9e6", "#9cc8dd", "#c9d3ee",
      "#e0b570", "#c9935c", "#b8b36a", "#b0806a",
      "#b5bd58", "#58a87c", "#3d8f50", "#8a9a80",
      "#36b58c", "#3fa9c4", "#3579d1", "#4f8f9e",
      "#e6cf8a", "#5cc96b", "#b7b2c9", "#c07be0"}};
  // clang-format on
  return colour_from_code(colours[terrain]);
}

SystemSheet::Sun sheet_sun(const drawn::Star& star) {
  constexpr EnumMap<drawn::StarType, std::pair<const char*, double>> dwarfs{{{{"#ffb45e", 18},
                                                                              {"#a9dcff", 7},
                                                                              {"#e4eeff", 13},
                                                                              {"#93503f", 24},
                                                                              {"#f2683f", 34},
                                                                              {"#ff9f45", 39},
                                                                              {"#ffd65a", 43},
                                                                              {"#fff0b3", 46},
                                                                              {"#cfe0ff", 49},
                                                                              {"#ec5434", 0},
                                                                              {"#7fb0ff", 0}}}};
  constexpr EnumMap<drawn::StarSize, double> giants{{0, 60, 68, 76}};
  const auto [colour, radius] = dwarfs[star.type];
  return {capitalised(in_words(star)), colour_from_code(colour), std::max(radius, giants[size_of(star)]),
          star.type == drawn::StarType::black_hole};
}

/// Varies the look of gas giants, since most planets are giants and they would all be alike.
void vary_gas_giant(SystemSheet::Orbit& giant, drawn::PlanetKind kind) {
  constexpr std::array warm{"#d9a877", "#c98a5e", "#e0c48f", "#b9886f", "#d6b06a"};
  constexpr std::array cold{"#6fb3d6", "#5b84d6", "#8fd0cf", "#7f9fc4", "#9a9be0", "#5fb0a8"};
  Random random{Seed(giant.name)};
  giant.look = SystemSheet::Orbit::Look::banded;
  giant.colour = colour_from_code(kind == drawn::PlanetKind::gas_giant ? random.one_of(warm) : random.one_of(cold));
  giant.radius += random.die(7) - 4;
}

SystemSheet::Orbit sheet_orbit(const drawn::Planet& planet) {
  constexpr EnumMap<drawn::PlanetKind, std::pair<const char*, double>> looks{
      {{{"#d9a877", 33}, {"#6fb3d6", 24}, {"#9a948c", 15}, {"#a39a92", 8}, {"#a09484", 0}}}};
  const auto [colour, radius] = looks[planet.kind];
  SystemSheet::Orbit orbit{.name = planet.name,
                           .kind = in_words(planet),
                           .colour = planet.terrain ? terrain_colour(*planet.terrain) : colour_from_code(colour),
                           .radius = radius,
                           .has_rings = planet.rings,
                           .is_habitable = planet.habitable_zone,
                           .big_moons = planet.big_moons,
                           .small_moons = planet.small_moons};
  if (planet.is_giant()) vary_gas_giant(orbit, planet.kind);
  if (planet.is_belt()) orbit.look = SystemSheet::Orbit::Look::belt;
  for (const drawn::Moon& moon : planet.moons) {
    orbit.named_moons.push_back(
        {formatted("{}, {} moon", moon.name, in_words(moon.terrain)), terrain_colour(moon.terrain)});
  }
  return orbit;
}

SystemSheet::Outpost sheet_outpost(const drawn::Site& site, const SystemDetail& detail) {
  using Sign = SystemSheet::Outpost::Sign;
  SystemSheet::Outpost outpost{Sign::settlement, site.population > 0, site.name, {in_words(site)}};
  if (is_habitat(site.kind)) outpost.sign = Sign::habitat;
  if (is_station(site.kind)) outpost.sign = Sign::station;
  if (is_colony(site.kind)) outpost.sign = Sign::colony;
  const drawn::Planet* planet = detail.planet_of(site.at);
  if (planet == nullptr || planet->name != site.at) outpost.notes.push_back(whereabouts(site, detail));
  outpost.notes.push_back(occupants(site) + (site.population > 0 ? " people" : ""));
  std::erase(outpost.notes, "");
  return outpost;
}

std::string sheet_subtitle(const Region* region, const System& system, const SystemDetail& detail) {
  Words parts;
  if (region != nullptr) parts = {to_string(region->id_at(system.hex)), to_string(system.profile)};
  if (region != nullptr && system.polity) parts.push_back(region->polity(*system.polity).name);
  if (detail.population() > 0) parts.push_back(drawn::people_in_words(detail.population()) + " people");
  parts.emplace_back("not to scale");
  return joined(parts, "  ·  ");
}

}  // namespace

SystemSheet system_sheet(const Region* region, const System& system, const SystemDetail& detail) {
  SystemSheet sheet{region != nullptr ? region->name_at(system.hex) : to_string(system.profile),
                    sheet_subtitle(region, system, detail)};
  for (const drawn::Star& star : detail.stars) sheet.suns.push_back(sheet_sun(star));
  for (const drawn::Planet& planet : detail.planets) sheet.orbits.push_back(sheet_orbit(planet));

  const auto orbit_of = [&](const std::string& name) {
    const drawn::Planet* planet = detail.planet_of(name);
    return planet != nullptr ? &sheet.orbits[planet - detail.planets.data()] : nullptr;
  };
  for (const drawn::Site& site : detail.sites) {
    SystemSheet::Orbit* orbit = orbit_of(site.at);
    (orbit != nullptr ? orbit->outposts : sheet.rings).push_back(sheet_outpost(site, detail));
  }
  for (const drawn::Feature& feature : detail.features) {
    sheet.remarks.push_back({capitalised(id_of(feature.shows)), feature.text});
    if (SystemSheet::Orbit* orbit = orbit_of(feature.at)) orbit->tags.push_back(sheet.remarks.back().tag);
  }
  return sheet;
}

render::Picture system_drawing(const Region* region, const System& system, const render::Theme& theme) {
  return render::draw_system(system_sheet(region, system, detail_of(region, system)), theme);
}

render::EntryDetail entry_detail(const Region& region, const System& system) {
  const SystemDetail detail = detail_of(&region, system);
  return {detail_page(detail), system_sheet(&region, system, detail)};
}

}  // namespace starlane::cli
