#include "generators/detail/imported_detail.hpp"

#include <algorithm>

#include "generators/detail/sites.hpp"
#include "generators/detail/stars_and_planets.hpp"
#include "generators/detail/stated_detail.hpp"
#include "generators/detail/tables.hpp"

namespace starlane::system_detail {
namespace {

/// Removes the outermost planets of a sort, or adds some beyond them, until there are as many as wanted.
void fit_count(std::vector<Planet>& planets, std::optional<int> wanted, const auto& is_counted, Planet model,
               PlaceNames& names) {
  if (!wanted) return;
  int kept = 0;
  std::erase_if(planets, [&](const Planet& planet) { return is_counted(planet) && ++kept > *wanted; });
  for (; kept < *wanted; ++kept) {
    model.name = names.world() + (model.is_belt() ? " Belt" : "");
    planets.push_back(model);
  }
}

/// Only a stated world is fit to live on, since the data would have named any other.
std::vector<Planet> other_planets(const StatedDetail& stated, Seed seed, PlaceNames& names) {
  std::vector<Planet> planets = roll_planets({}, seed, names);
  const auto is_mild = [](const auto& body) {
    return is_liveable(std::optional(body.terrain).value_or(Terrain::barren));
  };
  for (Planet& planet : planets) {
    planet.habitable_zone = false;
    if (is_mild(planet)) planet.terrain = Terrain::barren;
    std::erase_if(planet.moons, is_mild);
  }
  fit_count(planets, stated.belts, std::mem_fn(&Planet::is_belt), {.kind = PlanetKind::asteroid_belt}, names);
  fit_count(planets, stated.giants, std::mem_fn(&Planet::is_giant), {.kind = PlanetKind::gas_giant}, names);
  if (stated.worlds) {
    const auto is_solid = [](const Planet& planet) { return !planet.is_belt() && !planet.is_giant(); };
    const auto others = static_cast<int>(std::ranges::count_if(planets, std::not_fn(is_solid)));
    fit_count(planets, std::max(*stated.worlds - 1 - others, 0), is_solid, {.kind = PlanetKind::dwarf_planet}, names);
  }
  return planets;
}

std::vector<Planet> all_planets(const StatedDetail& stated, Seed seed, PlaceNames& names) {
  std::vector<Planet> planets = other_planets(stated, seed, names);
  const auto giant = std::ranges::find_if(planets, &Planet::is_giant);
  if (stated.is_a_moon && giant != planets.end()) {
    const Planet& world = stated.planets.front();
    giant->moons = {{world.name, *world.terrain}};
    giant->habitable_zone = world.habitable_zone;
    return planets;
  }
  const auto is_hot = [](const Planet& one) { return one.terrain && class_of(*one.terrain) != TerrainClass::cold; };
  planets.insert(std::ranges::find_if_not(planets, is_hot), stated.planets.begin(), stated.planets.end());
  return planets;
}

/// The stated people's towns, and then the stated stations.
std::vector<Site> stated_sites(const StatedDetail& stated, const std::vector<Planet>& planets, Seed seed,
                               PlaceNames& names) {
  std::vector<Site> sites;
  const std::vector<Body> bodies = bodies_of(planets);
  for (const auto& [name, people] : stated.people.value_or(decltype(stated.people)::value_type{})) {
    const auto body = std::ranges::find(bodies, name, &Body::name);
    if (people == 0 || body == bodies.end()) continue;
    SiteKind kind = body->has_ground() ? SiteKind::domed_city : SiteKind::underground_base;
    if (body->is_habitable() || body->terrain == Terrain::tainted) kind = SiteKind::surface;
    sites.push_back({names.site(kind, seed.with(name)), kind, {}, name, SiteStatus::inhabited, people});
  }
  sites.insert(sites.end(), stated.stations.begin(), stated.stations.end());
  return sites;
}

/// They do not if the data has no population, or the GM has changed Pp since.
bool sites_fit_profile(const std::vector<Site>& sites, const Profile& profile) {
  std::int64_t largest = 0;
  for (const Site& site : sites) largest = std::max(largest, site.population);
  const std::vector<Headcount>& bands = constants().people;
  const auto band =
      std::ranges::find_if(bands.begin(), bands.end() - 1, [&](Headcount one) { return largest <= one.most; });
  return band - bands.begin() == profile.population;
}

}  // namespace

SystemDetail imported_detail(const System& system, Seed seed, PlaceNames& names) {
  const StatedDetail stated = stated_detail(system, seed.with("stated"), names);
  Profile profile = system.profile;
  SystemDetail detail{.stars = stated.stars.empty() ? roll_stars(profile, seed.with("stars")) : stated.stars,
                      .planets = all_planets(stated, seed.with("planets"), names)};
  detail.sites = roll_sites(detail.planets, seed.with("sites"), names);
  std::erase_if(detail.sites, [](const Site& site) { return !is_station(site.kind); });
  build_for_resource(detail, profile, seed.with("resource"), names);
  if (!profile.knows(Field::pp)) return detail;

  std::vector<Site> sites = stated_sites(stated, detail.planets, seed.with("towns"), names);
  if (sites_fit_profile(sites, profile)) {
    // The stated sites hold everyone, so the rolled ones are empty.
    profile.population = 0;
    populate(detail, profile, seed.with("people"), names);
    detail.sites.insert(detail.sites.begin(), sites.begin(), sites.end());
  } else {
    for (Site station : stated.stations) {
      station.population = 0;
      detail.sites.push_back(std::move(station));
    }
    populate(detail, profile, seed.with("people"), names);
  }
  if (stated.technology && detail.population() > 0) detail.technology = stated.technology;
  return detail;
}

}  // namespace starlane::system_detail
