#include "generators/detail/stated_detail.hpp"

#include <algorithm>

#include "generators/detail/tables.hpp"
#include "sector/imported/conversion.hpp"
#include "sector/imported/uwp.hpp"

namespace starlane::system_detail {
namespace {

/// With these limits a detail is never too large to store.
constexpr std::size_t most_stated_things = 30;
constexpr std::int64_t station_crew = 40;

template <NamedEnum E>
std::optional<E> result_as(const TraitRules& rules, const WorldTraits& traits) {
  const auto result = rules.result_for(traits);
  return result ? find_enum<E>(*result) : std::nullopt;
}

/// `spectrum` is a letter such as G, and `size` is a luminosity class such as V.
Star classed_star(char spectrum, std::string_view size) {
  if (size == "D" || size == "VII") return {StarType::white_dwarf};
  const auto type = find_enum<StarType>(std::string(1, spectrum));
  if (!type) return {StarType::blue_giant};
  if (size == "Ia" || size == "Ib") return {*type, StarSize::supergiant};
  return {*type, size == "II" || size == "III" ? StarSize::giant : StarSize::dwarf};
}

/// Reads text such as "F7 V BD M3V", and skips any word that is not a star.
std::vector<Star> stars_in(const std::string& text) {
  static const Words sizes = words_of("Ia Ib II III IV V VI VII D");
  const Words words = words_of(text);
  std::vector<Star> stars;
  for (std::size_t at = 0; at < words.size() && stars.size() < most_stated_things; ++at) {
    const std::string& word = words[at];
    if (word.size() >= 2 && std::string_view("OBAFGKM").find(word[0]) != std::string_view::npos && word[1] >= '0' &&
        word[1] <= '9') {
      const bool has_size_apart = word.size() == 2 && at + 1 < words.size() && has_word(sizes, words[at + 1]);
      stars.push_back(classed_star(word[0], has_size_apart ? words[++at] : word.substr(2)));
    } else if (word.size() <= 2 && word.starts_with('D')) {
      stars.push_back({StarType::white_dwarf});
    } else if (word == "BD" || word == "BH") {
      stars.push_back({word == "BD" ? StarType::brown_dwarf : StarType::black_hole});
    } else if (word == "NS" || word == "PSR") {
      stars.push_back({StarType::neutron_star});
    }
  }
  return stars;
}

Planet stated_planet(std::string name, std::optional<Terrain> terrain) {
  return {.name = std::move(name), .terrain = terrain, .habitable_zone = terrain && is_liveable(*terrain)};
}

StatedDetail stated_by_traveller(const TravellerWorld& world, const std::string& name) {
  const WorldTraits traits = traits_of(world);
  const Pbg pbg = pbg_of(world);
  StatedDetail stated{.stars = stars_in(world[TravellerField::stars]),
                      .giants = pbg.giants,
                      .belts = pbg.belts,
                      .technology = result_as<Technology>(traveller_conversion().technology, traits)};
  if (const auto worlds = parse_integer(world[TravellerField::worlds]))
    stated.worlds = static_cast<int>(std::clamp<std::int64_t>(*worlds, 1, most_stated_things));
  const auto terrain = result_as<Terrain>(traveller_conversion().terrain, traits);
  if (uwp_of(world).size == 0) {
    stated.planets.push_back({.name = name, .kind = PlanetKind::asteroid_belt});
  } else {
    stated.planets.push_back(stated_planet(name, terrain));
    stated.is_a_moon = terrain && has_word(traits[WorldTrait::remarks], "Sa");
  }
  if (const auto people = people_of(world)) stated.people.emplace().emplace_back(name, *people);
  return stated;
}

Site stated_station(const SwnEntity& entity) {
  Site site{.name = entity.name, .at = entity.at, .status = SiteStatus::inhabited, .population = station_crew};
  if (entity.kind == SwnKind::asteroid_base || entity.kind == SwnKind::moon_base) site.kind = SiteKind::underground;
  if (entity.kind == SwnKind::gas_giant_mine) site.function = StationFunction::mining;
  if (entity.kind == SwnKind::research_base) site.function = StationFunction::research;
  if (entity.kind == SwnKind::refueling_station) site.function = StationFunction::energy;
  if (entity.kind == SwnKind::orbital_ruin) {
    site.status = SiteStatus::abandoned;
    site.population = 0;
  }
  return site;
}

/// The data gives only a band, so this picks a number in the band of the Pp that the planet alone would have.
std::optional<std::int64_t> people_on(const WorldTraits& planet, Seed seed) {
  if (planet[WorldTrait::population].empty()) return std::nullopt;
  const auto code = parse_integer(swn_conversion().profile[Field::pp].result_for(planet).value_or("0")).value_or(0);
  const Headcount band = constants().people.at(static_cast<std::size_t>(code));
  return (code == 5 ? band.least : (band.most + 1) / 10) * (1 + Random(seed).die(3));
}

StatedDetail stated_by_swn(const SwnSystem& system, Seed seed) {
  StatedDetail stated{.technology = result_as<Technology>(swn_conversion().technology, traits_of(system))};
  std::vector<std::pair<std::string, std::int64_t>> people;
  for (const SwnEntity& entity : system.entities) {
    if (entity.name.empty() || stated.planets.size() + stated.stations.size() == most_stated_things) continue;
    if (entity.kind == SwnKind::black_hole) {
      stated.stars = {{StarType::black_hole}};
    } else if (entity.kind == SwnKind::planet) {
      const WorldTraits traits = traits_of(entity);
      stated.planets.push_back(stated_planet(entity.name, result_as<Terrain>(swn_conversion().terrain, traits)));
      if (const auto count = people_on(traits, seed.with(entity.name))) people.emplace_back(entity.name, *count);
    } else if (entity.kind == SwnKind::asteroid_belt) {
      stated.planets.push_back({.name = entity.name, .kind = PlanetKind::asteroid_belt});
    } else if (entity.kind == SwnKind::moon) {
      const auto planet = std::ranges::find(stated.planets, entity.at, &Planet::name);
      if (planet != stated.planets.end()) planet->moons.push_back({entity.name});
    } else if (entity.kind > SwnKind::moon) {
      stated.stations.push_back(stated_station(entity));
    }
  }
  stated.people = std::move(people);
  return stated;
}

}  // namespace

StatedDetail stated_detail(const System& system, Seed seed, PlaceNames& names) {
  if (const SwnSystem* swn = system.imported.swn()) return stated_by_swn(*swn, seed);
  return stated_by_traveller(*system.imported.traveller(), system.name.empty() ? names.world() : system.name);
}

}  // namespace starlane::system_detail
