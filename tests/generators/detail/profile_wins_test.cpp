#include <algorithm>
#include <cmath>
#include <set>

#include "any_profile.hpp"
#include "support/catch.hpp"

namespace starlane::system_detail {
namespace {

struct Sample {
  Profile profile;
  SystemDetail detail;
};

const std::vector<Sample>& many_systems() {
  static const auto samples = [] {
    std::vector<Sample> all;
    for (int seed = 0; seed < 10; ++seed) {
      const Region region = test::region_of_any_profiles(std::to_string(seed));
      for (const System& system : region.systems) all.push_back({system.profile, detail_of(&region, system)});
    }
    return all;
  }();
  return samples;
}

/// Fails with the first system that breaks the rule.
void require_of_all(const std::function<bool(const Profile&, const SystemDetail&)>& rule) {
  for (const auto& [profile, detail] : many_systems()) {
    if (!rule(profile, detail)) FAIL(to_string(profile) << "\n" << test::text_of(detail));
  }
  SUCCEED();
}

bool is_one_of(const Feature* feature, const std::set<std::string>& kinds) {
  return feature != nullptr && kinds.contains(feature->kind);
}

const Site* site_named(const SystemDetail& detail, const std::string& name) {
  const auto site = std::ranges::find(detail.sites, name, &Site::name);
  return site == detail.sites.end() ? nullptr : &*site;
}

bool is_placed(const Feature& feature, const SystemDetail& detail) {
  return site_named(detail, feature.at) != nullptr || detail.planet_of(feature.at) != nullptr;
}

TEST_CASE("Ac: an obstacle from 3 up, and open lanes at 0 and 1") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const Feature* access = detail.feature(Field::ac);
    if (profile.access >= 3) return is_one_of(access, {"patrols", "derelict-lanes", "few-berths", "minefield"});
    return is_one_of(access, {profile.access <= 1 ? "open-lanes" : "formalities"});
  });
}

TEST_CASE("Hz: a cause at 4 and 5, and survival works on every settlement") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const bool is_deadly = profile.hazard >= 4;
    const auto works_fit = [&](const Site& site) {
      return site.survival_works.empty() != (is_deadly && site.population > 0);
    };
    const bool has_cause = is_one_of(detail.feature(Field::hz), {"flares", "radiation", "tides", "heat", "impacts",
                                                                 "corrosion", "contagion", "cold"});
    const auto is_violent = [](const Star& star) { return star.type <= StarType::neutron_star; };
    return (has_cause || !is_deadly) && std::ranges::all_of(detail.sites, works_fit) &&
           (profile.hazard > 1 || std::ranges::none_of(detail.stars, is_violent));
  });
}

TEST_CASE("Rx: a body or working site yields the resource") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const Feature* yield = detail.feature(Field::rx);
    const Words kinds{"nothing",    "trade-goods", "industry", "raw-materials",
                      "biological", "strategic",   "cultural", "exotic"};
    if (!is_one_of(yield, {kinds[static_cast<std::size_t>(profile.resource)]})) return false;
    if (profile.resource == Resource::nothing) return yield->name.empty();
    const Site* site = site_named(detail, yield->at);
    if (profile.resource == Resource::industry && !(site && site->function == StationFunction::manufacturing))
      return false;
    return !yield->name.empty() && is_placed(*yield, detail) && !(site && site->status == SiteStatus::abandoned);
  });
}

TEST_CASE("Pp: the total fits, and at 0 everything is automated or abandoned") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const std::array<std::int64_t, 7> starts{0, 24, 1'000, 100'000, 10'000'000, 1'000'000'000, 100'000'000'000};
    const std::int64_t total = detail.population();
    const auto status_fits = [](const Site& site) {
      return site.status && (site.status == SiteStatus::inhabited) == (site.population > 0) &&
             (site.kind != SiteKind::surface || site.population > 0);
    };
    const auto is_all_city = [](const Planet& planet) { return planet.terrain == Terrain::ecumenopolis; };
    return total >= starts[profile.population] && total < starts[profile.population + 1] &&
           (total == 0) == (profile.population == 0) && detail.technology.has_value() == (total > 0) &&
           std::ranges::all_of(detail.sites, status_fits) &&
           (profile.population == 5 || std::ranges::none_of(detail.planets, is_all_city));
  });
}

TEST_CASE("Pw: a named seat, or none at V and A") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const Feature* power = detail.feature(Field::pw);
    if (profile.power <= Power::anarchic) return is_one_of(power, {"no-seat"}) && power->name.empty();
    return is_one_of(power, {"seat"}) && !power->name.empty() && is_placed(*power, detail) &&
           (profile.population == 0 || power->at == detail.capital()->name);
  });
}

TEST_CASE("Tn: something contested, blockaded or scarred from 3 up, and only then") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const Feature* strife = detail.feature(Field::tn);
    const bool shows = is_one_of(strife, {"contested", "blockaded", "scarred"}) && is_placed(*strife, detail);
    return strife && shows == (profile.tension >= 3);
  });
}

TEST_CASE("Dx: one named feature of its kind") {
  require_of_all([](const Profile& profile, const SystemDetail& detail) {
    const Feature* wonder = detail.feature(Field::dx);
    if (profile.distinction == Distinction::none) return wonder == nullptr;
    const Words kinds{"", "alien-life", "phenomenon", "historical", "technological", "cultural", "restricted", "weird"};
    return is_one_of(wonder, {kinds[static_cast<std::size_t>(profile.distinction)]}) && !wonder->name.empty() &&
           wonder->text.find(wonder->name) != std::string::npos;
  });
}

TEST_CASE("a ringworld or Dyson sphere leaves the planets and moons unsettled") {
  int seen = 0;
  require_of_all([&](const Profile& /*profile*/, const SystemDetail& detail) {
    if (std::ranges::none_of(detail.sites, circles_the_star, &Site::kind)) return true;
    ++seen;
    return std::ranges::all_of(detail.sites,
                               [](const Site& site) { return is_in_orbit(site.kind) || site.population == 0; });
  });
  CHECK(seen > 20);
}

TEST_CASE("every record is whole, and no two of its places share a name") {
  require_of_all([](const Profile& /*profile*/, const SystemDetail& detail) {
    const Conditions& local = detail.conditions.value();
    Words lines{local.approach, local.hazards,     local.encounters,  local.routes,
                local.rumour,   detail.gm->stakes, detail.gm->threat, detail.gm->memorable};
    for (const Feature& feature : detail.features) lines.push_back(feature.text);
    const auto is_a_sentence = [](const std::string& line) {
      return line.ends_with('.') && line.front() >= 'A' && line.front() <= 'Z' &&
             line.find_first_of("[]{}|") == std::string::npos && line.find(" the the ") == std::string::npos &&
             line.find("  ") == std::string::npos && line.find(" .") == std::string::npos;
    };
    std::set<std::string> names;
    for (const Planet& planet : detail.planets) names.insert(planet.name);
    for (const Site& site : detail.sites) names.insert(site.name);
    return std::ranges::all_of(lines, is_a_sentence) && names.size() == detail.planets.size() + detail.sites.size();
  });
}

/// Whether a mean over the samples is within four standard errors of what the book's dice give.
void check_mean(double expected, double spread, const std::function<double(const SystemDetail&)>& measure) {
  double sum = 0;
  for (const Sample& sample : many_systems()) sum += measure(sample.detail);
  const auto count = static_cast<double>(many_systems().size());
  CHECK(sum / count == Approx(expected).margin(4 * spread / std::sqrt(count)));
}

TEST_CASE("what the profile leaves alone follows the book's dice") {
  check_mean(1 / 2.0 + 2 / 3.0 + (3 * 4 + 4 * 2) / 36.0, 0.9, [](const auto& detail) { return detail.stars.size(); });
  check_mean(7.5, 1.8, [](const auto& detail) { return detail.planets.size(); });
  check_mean(1.5, 0.8,
             [](const auto& detail) { return std::ranges::count(detail.planets, true, &Planet::habitable_zone); });
  const std::array<double, 5> shares{1 / 6.0, 1 / 3.0, 1 / 3.0, 1 / 12.0, 1 / 12.0};
  for (const PlanetKind kind : every<PlanetKind>()) {
    check_mean(7.5 * shares[static_cast<std::size_t>(kind)], 1.5,
               [&](const auto& detail) { return std::ranges::count(detail.planets, kind, &Planet::kind); });
  }
  const double moons_a_planet = 7 / 6.0 + 4.5 / 3 + (4 / 6.0) / 3 + (1 / 6.0) / 12;
  check_mean(7.5 * moons_a_planet / 2, 6, [](const SystemDetail& detail) {
    int small = 0;
    for (const Planet& planet : detail.planets) small += planet.small_moons;
    return small;
  });
  check_mean(1 / 6.0 + (2 * 4 + 3 * 2) / 36.0, 0.9,
             [](const auto& detail) { return std::ranges::count_if(detail.sites, is_habitat, &Site::kind); });
}

}  // namespace
}  // namespace starlane::system_detail
