#include "sector/secrets.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "sector/imported/public_world.hpp"
#include "sector/network.hpp"
#include "sector/public_setting.hpp"
#include "sector/stored_detail.hpp"
#include "sector/unexplored.hpp"

namespace starlane {
namespace {

bool hides_importance(const Secrets& secrets) {
  const auto affects_it = [&](Field field) { return secrets.fields[field] && affects_importance(field); };
  return secrets.fields[Field::ni] || std::ranges::any_of(every<Field>(), affects_it);
}

bool hides_role(const Secrets& secrets) { return secrets.fields[Field::nr] || hides_importance(secrets); }

/// The least and the greatest Ni that the players must think possible.
std::array<int, 2> importance_range(const System& system) {
  if (!hides_importance(system.hidden)) return {system.profile.importance, system.profile.importance};
  int least = 0;
  int most = 0;
  for (const Field field : every<Field>()) {
    std::set<int> amounts{importance_score().of(field, value_of(system.profile, field))};
    const bool could_be_anything = system.hidden.fields[field] || system.hidden.fields[Field::ni];
    for (std::size_t value = 0; could_be_anything && value < codes_of(field).size(); ++value) {
      amounts.insert(importance_score().of(field, value));
    }
    least += *amounts.begin();
    most += *amounts.rbegin();
  }
  return {importance_for_score(least), importance_for_score(most)};
}

/// The extremes of Ni and Nr that fit what the players know of the system.
std::vector<Profile> possible_profiles_of(const System& system) {
  const NetworkRole role = system.profile.role;
  std::set<NetworkRole> roles{role};
  const bool could_be_a_hub =
      role == NetworkRole::hub || role == NetworkRole::transit || role == NetworkRole::sanctuary;
  if (system.hidden.fields[Field::nr] || (hides_role(system.hidden) && could_be_a_hub)) {
    roles.insert(NetworkRole::hub);
    if (could_be_a_sanctuary(system.profile, system.hidden.fields)) roles.insert(NetworkRole::sanctuary);
  }
  std::vector<Profile> profiles;
  for (const int importance : importance_range(system)) {
    for (const NetworkRole one : roles) profiles.push_back({.importance = importance, .role = one});
  }
  return profiles;
}

Profile public_profile(const System& system) {
  FieldSet withheld = system.hidden.fields;
  withheld[Field::ni] = hides_importance(system.hidden);
  withheld[Field::nr] = hides_role(system.hidden);
  Profile profile;
  for (const Field field : every<Field>()) {
    set_code(profile, field, withheld[field] ? '?' : code_of(system.profile, field));
  }
  return profile;
}

/// Puts the covers in place of the hidden parts, which are then no longer withheld. Ni and Nr stay true, and so do the
/// routes, because their absence would give the cover away.
System covered(System system) {
  const bool hides_polity = system.hidden.polity || system.hidden.fields[Field::pw];
  system.hidden.polity = hides_polity;
  for (const Cover& cover : system.covers) {
    if (const auto* field = std::get_if<Field>(&cover.part)) {
      if (std::exchange(system.hidden.fields[*field], false)) set_code(system.profile, *field, cover.value.front());
    } else if (cover.part == Cover::Part(SystemKey::name)) {
      if (std::exchange(system.hidden.name, false)) system.name = cover.value;
    } else if (std::exchange(system.hidden.polity, false)) {
      system.polity = PolityId{cover.value};
    }
  }
  return system;
}

bool is_seen(const System& system) { return !system.hidden.whole && system.knowledge != Knowledge::unexplored; }

System public_system(const System& truth) {
  const std::optional<System> with_covers = truth.covers.empty() ? std::nullopt : std::optional(covered(truth));
  const System& system = with_covers ? *with_covers : truth;
  const Secrets& secrets = system.hidden;
  System seen{.hex = system.hex, .profile = public_profile(system), .knowledge = system.knowledge};
  if (!secrets.name) seen.name = system.name;
  if (!secrets.polity && (with_covers || !secrets.fields[Field::pw])) seen.polity = system.polity;
  if (system.knowledge == Knowledge::charted) {
    // A chart does not say how things stand there now, nor what is remarkable about the place.
    for (const Field field : {Field::tn, Field::dx}) set_code(seen.profile, field, '?');
    return seen;
  }
  if (!secrets.notes) seen.notes = system.notes;
  // A stored detail was written from the name, the profile and the polity, so it could reveal any of them. It also
  // names the planets and stations that an imported system hides.
  const bool has_no_secret = truth.hidden == Secrets{.notes = secrets.notes} && !hides_anything(truth.imported);
  const Node* detail = has_no_secret ? stored_detail(system) : nullptr;
  if (detail != nullptr)
    seen.extras.push_back(extra_key(std::string(detail_key), detail_for(Audience::players, *detail)));
  return seen;
}

/// An Nr that depends on a hidden neighbour would reveal that the neighbour exists.
void withhold_roles_near_hidden_systems(const Region& region, Region& seen) {
  const auto is_hidden = [](const System& system) { return system.hidden.whole; };
  if (std::ranges::none_of(region.systems, is_hidden)) return;
  // An unexplored neighbour is no secret, so it counts on both sides.
  std::vector<System> others;
  for (const System& system : region.systems) {
    if (is_hidden(system)) continue;
    // A covered field must not cost its system its Nr, since the ? would give the cover away.
    const Secrets uncovered = system.covers.empty() ? system.hidden : covered(system).hidden;
    others.push_back({.hex = system.hex, .profile = public_profile({.profile = system.profile, .hidden = uncovered})});
  }
  const std::vector<DerivedRole> with_them = derive_roles(region.systems, region.grid());
  const std::vector<DerivedRole> without_them = derive_roles(others, region.grid());
  std::size_t next = 0;
  for (std::size_t index = 0; index < region.systems.size(); ++index) {
    if (is_hidden(region.systems[index])) continue;
    System* shown = seen.system_at(region.systems[index].hex);
    if (shown != nullptr && with_them[index].role != without_them[next].role) set_code(shown->profile, Field::nr, '?');
    ++next;
  }
}

bool is_public_route(const Region& region, const Route& route) {
  if (route.hidden || !is_seen(*region.system_at(route.from)) || !is_seen(*region.system_at(route.to))) return false;
  return route.revealed || !reveals_hidden_field(region, route);
}

bool is_unexplored_subsector(const Region& region, const Sector& sector, int subsector) {
  bool has_systems = false;
  for (const Hex hex : sector.hexes_of(subsector)) {
    const System* system = region.system_at(hex);
    if (system != nullptr && is_seen(*system)) return false;
    has_systems = has_systems || system != nullptr;
  }
  return has_systems;
}

Sector public_sector(const Region& region, const Sector& sector) {
  Sector seen{.name = sector.name,
              .code = sector.code,
              .order = sector.order,
              .x = sector.x,
              .y = sector.y,
              .subsectors = sector.subsectors,
              .subsector_names = sector.subsector_names,
              .subsector_notes = sector.subsector_notes,
              .grid = sector.grid};
  std::erase_if(seen.subsector_notes,
                [&](const auto& notes) { return is_unexplored_subsector(region, sector, notes.first); });
  if (const auto& recipe = sector.recipe) {
    seen.recipe = Recipe{.density = recipe->density,
                         .preset = recipe->preset,
                         .names = recipe->names,
                         .polities = recipe->polities,
                         .has_lanes = recipe->has_lanes};
  }
  return seen;
}

}  // namespace

void set_secret(Secrets& secrets, std::string_view name, bool hidden, SourceLocation location) {
  if (const auto field = find_field(name)) {
    secrets.fields[*field] = hidden;
  } else if (const auto key = find_system_key(name)) {
    switch (*key) {
      case SystemKey::name: secrets.name = hidden; break;
      case SystemKey::sep: secrets.fields.values.fill(hidden); break;
      case SystemKey::polity: secrets.polity = hidden; break;
      case SystemKey::notes: secrets.notes = hidden; break;
    }
  } else if (slug(name) == "system") {
    secrets.whole = hidden;
  } else {
    throw BadInput(location, unknown_word("field", name, system_key_words()));
  }
}

bool is_cover_in_use(const Cover& cover, const Secrets& secrets) {
  if (const auto* field = std::get_if<Field>(&cover.part)) return secrets.fields[*field];
  return cover.part == Cover::Part(SystemKey::name) ? secrets.name : secrets.polity || secrets.fields[Field::pw];
}

bool is_secret_name(std::string_view name) {
  return find_field(name) || find_system_key(name) || slug(name) == "system";
}

Words secret_names(const Secrets& secrets) {
  Words names;
  if (secrets.whole) names.emplace_back("system");
  if (secrets.name) names.emplace_back("name");
  for (const Field field : every<Field>()) {
    if (secrets.fields[field]) names.emplace_back(id_of(field));
  }
  if (secrets.polity) names.emplace_back("polity");
  if (secrets.notes) names.emplace_back("notes");
  return names;
}

Secrets parse_secrets(std::string_view words, SourceLocation location) {
  Secrets secrets;
  for (const std::string& word : words_of(lower_case(replaced(words, ",", " ")))) {
    if (word == "true" || word == "yes") {
      secrets.whole = true;
    } else if (word != "false" && word != "no") {
      set_secret(secrets, word, true, location);
    }
  }
  return secrets;
}

Secrets secrets_from_node(const Node& hidden) {
  if (hidden.is_scalar()) return parse_secrets(hidden.as_text(), hidden.location());
  Secrets secrets;
  for (const Node& item : hidden.items()) set_secret(secrets, item.as_text(), true, item.location());
  return secrets;
}

Node secrets_to_node(const Secrets& secrets) {
  if (secrets == Secrets{.whole = true}) return true;
  Node names = Node::list();
  for (const std::string& name : secret_names(secrets)) names.push(name);
  return std::move(names).styled(Node::Style::one_line);
}

bool reveals_hidden_field(const Region& region, const Route& route) {
  if (!hides_role(region.system_at(route.from)->hidden) && !hides_role(region.system_at(route.to)->hidden))
    return false;
  const System from = covered(*region.system_at(route.from));
  const System to = covered(*region.system_at(route.to));
  const int hexes = distance(route.from, route.to);
  if (!hides_role(from.hidden) && !hides_role(to.hidden)) return false;
  if (tier_between(from.profile, to.profile, hexes) != route.tier) return false;
  for (const Profile& one : possible_profiles_of(from)) {
    for (const Profile& other : possible_profiles_of(to)) {
      if (tier_between(one, other, hexes) != route.tier) return true;
    }
  }
  return false;
}

bool has_secrets(const Region& region) {
  return std::ranges::any_of(region.systems,
                             [](const System& system) {
                               return system.hidden.any() || system.knowledge != Knowledge::visited ||
                                      hides_anything(system.imported);
                             }) ||
         std::ranges::any_of(region.polities, &Polity::hidden) || std::ranges::any_of(region.routes, &Route::hidden);
}

Region players_view(const Region& region) {
  Region seen{.name = region.name,
              .code = region.code,
              .for_players = true,
              .withheld_seed = region.seed ? region.seed : region.withheld_seed,
              .unexplored_space = unexplored_hexes(region),
              .lists_every_route = true};
  for (const Sector& sector : region.sectors) seen.sectors.push_back(public_sector(region, sector));
  seen.systems.reserve(region.systems.size());
  for (const System& system : region.systems) {
    if (is_seen(system)) seen.systems.push_back(public_system(system));
  }
  seen.index_systems();
  withhold_roles_near_hidden_systems(region, seen);
  for (const Route& route : region.routes) {
    if (is_public_route(region, route))
      seen.routes.push_back(
          {.from = route.from, .to = route.to, .tier = route.tier, .name = route.name, .notes = route.notes});
  }
  copy_public_setting(region, seen);
  copy_public_worlds(region, seen);
  return seen;
}

MapMarks players_marks(const MapMarks& marks, const Region& region, const Region& seen) {
  MapMarks shown{.here = marks.here, .trail = marks.trail, .path = marks.path};
  for (const MapMarks::Pin& pin : marks.pins) {
    // A pin's label may name its system.
    const System* system = region.system_at(pin.hex);
    if (system == nullptr || (is_seen(*system) && !system->hidden.name)) shown.pins.push_back({pin.hex, pin.label});
  }
  for (const auto& [from, to] : marks.closed_links) {
    if (std::ranges::count(seen.routes, Route{from, to}.ends(), &Route::ends) > 0)
      shown.closed_links.emplace_back(from, to);
  }
  for (const auto& [from, to] : marks.opened_links) {
    if (seen.system_at(from) != nullptr && seen.system_at(to) != nullptr) shown.opened_links.emplace_back(from, to);
  }
  return shown;
}

}  // namespace starlane
