#include "foreign/traveller/generated_world.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "document/read.hpp"
#include "generators/detail/detail.hpp"
#include "generators/detail/stars_and_planets.hpp"
#include "sector/imported/conversion.hpp"
#include "sector/imported/uwp.hpp"

namespace starlane {
namespace {

using namespace system_detail;

const Node& export_table() {
  static const Node table = read_builtin("tables/imported/to-traveller.yaml");
  return table;
}

/// The body with the chief place on it or above it, if that has ground or is a belt. Otherwise the best that has.
std::optional<Body> main_world_of(const SystemDetail& detail) {
  const std::vector<Body> bodies = bodies_of(detail.planets);
  const Site* capital = detail.capital();
  const auto rank = [&](const Body& body) {
    const bool is_solid = body.has_ground() || body.kind == PlanetKind::asteroid_belt;
    return std::tuple(is_solid, capital != nullptr && capital->at == body.name, body.is_habitable(), body.has_ground());
  };
  const auto best = std::ranges::max_element(bodies, {}, rank);
  return best != bodies.end() && std::get<0>(rank(*best)) ? std::optional(*best) : std::nullopt;
}

/// What one field of the profile would be if a world with this UWP were imported.
char code_when_read(Field field, const Uwp& uwp) {
  TravellerWorld world;
  world.fields[TravellerField::uwp] = to_string(uwp);
  return traveller_conversion().profile[field].result_for(traits_of(world)).value_or("?").front();
}

/// Sets one part of the UWP to one of the codes, picking among those that come nearest to the profile's field.
void choose_nearest(Uwp& uwp, std::optional<int> Uwp::* part, const std::string& codes, Field field,
                    const Profile& profile, Random& random) {
  std::map<int, std::string> by_error;
  for (const char code : codes) {
    uwp.*part = value_of_digit(code);
    by_error[profile.knows(field) ? std::abs(code_when_read(field, uwp) - code_of(profile, field)) : 0] += code;
  }
  uwp.*part = value_of_digit(random.one_of(by_error.begin()->second));
}

std::string star_code(const Star& star, Random& random) {
  const int step = random.die(10) - 1;
  switch (star.type) {
    case StarType::black_hole: return "BH";
    case StarType::neutron_star: return "NS";
    case StarType::white_dwarf: return "D";
    case StarType::brown_dwarf: return "BD";
    case StarType::red_giant: return formatted("M{} III", step);
    case StarType::blue_giant: return formatted("B{} III", step);
    default: break;
  }
  constexpr auto sizes = ids("V", "III", "Ib", "Ia");
  return formatted("{}{} {}", upper_case(id_of(star.type)), step, sizes.at(static_cast<std::size_t>(size_of(star))));
}

Uwp uwp_for(const Profile& profile, const SystemDetail& detail, const std::optional<Body>& body, Random& random) {
  const Node& table = export_table();
  const auto pick = [&](const Node& codes) { return value_of_digit(random.one_of(codes.as_text())); };
  const bool is_belt = body && body->kind == PlanetKind::asteroid_belt;
  const Node& ground =
      body && body->terrain ? table["terrains"][id_of(*body->terrain)] : table[is_belt ? "belt" : "rock"];
  Uwp uwp;
  if (profile.knows(Field::ac)) uwp.port = table["ports"].as_text().at(value_of(profile, Field::ac));
  uwp.size = pick(ground["sizes"]);
  uwp.water = pick(ground["waters"]);
  choose_nearest(uwp, &Uwp::atmosphere, ground["atmospheres"].as_text(), Field::hz, profile, random);
  // A chart has no sites, and so does not say who lives there.
  if (!profile.knows(Field::pp) || detail.sites.empty()) return uwp;
  uwp.population = static_cast<int>(std::to_string(detail.population()).size()) - 1;
  if (detail.population() == 0) {
    uwp.government = uwp.law = uwp.tech = 0;
    return uwp;
  }
  if (detail.technology) uwp.tech = pick(table["technologies"][id_of(*detail.technology)]);
  if (!profile.knows(Field::pw)) return uwp;
  const Node& power = table["powers"][id_of(profile.power)];
  choose_nearest(uwp, &Uwp::government, power["governments"].as_text(), Field::pw, profile, random);
  uwp.law = pick(power["laws"]);
  return uwp;
}

}  // namespace

TravellerWorld generated_traveller_world(const Region& region, const System& system) {
  using enum TravellerField;
  static const TraitRules trade_codes(export_table()["trade_codes"]);
  const Profile& profile = system.profile;
  const SystemDetail detail = detail_of(&region, system, WithHook::no);
  const std::optional<Body> body = main_world_of(detail);
  const Seed seed = Seed("uwp").with(to_string(region.id_at(system.hex)));
  Random random(seed);
  const Uwp made = uwp_for(profile, detail, body, random);

  TravellerWorld world;
  world.fields[uwp] = to_string(made);
  Words codes = trade_codes.every_result_for(traits_of(world));
  if (std::ranges::count(region.polities, system.hex, &Polity::capital) > 0) codes.emplace_back("Cx");
  world.fields[remarks] = joined(codes);
  if (profile.resource == Resource::strategic && profile.is_open() && made.population > 0) world.fields[bases] = "K";
  if (std::max(profile.hazard, profile.tension) >= export_table()["amber_from"].as_int()) world.fields[zone] = "A";
  if (profile.distinction == Distinction::restricted && profile.access == 5) world.fields[zone] = "R";
  const auto count = [&](auto is_counted) {
    return static_cast<int>(std::ranges::count_if(detail.planets, is_counted));
  };
  const int belts = count(&Planet::is_belt) - (made.size == 0 ? 1 : 0);
  world.fields[pbg] = {made.population ? std::to_string(detail.population()).front() : '?',
                       digit_of(std::min(belts, 15)), digit_of(std::min(count(&Planet::is_giant), 15))};
  const bool is_a_planet = body && std::ranges::count(detail.planets, body->name, &Planet::name) > 0;
  world.fields[worlds] = std::to_string(detail.planets.size() + (is_a_planet ? 0 : 1));
  Random star_dice(seed.with("stars"));
  Words star_codes;
  for (const Star& star : detail.stars) star_codes.push_back(star_code(star, star_dice));
  world.fields[stars] = joined(star_codes);
  return world;
}

}  // namespace starlane
