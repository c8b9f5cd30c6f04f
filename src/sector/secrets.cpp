#include "sector/secrets.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "sector/network.hpp"

namespace starlane {
namespace {

bool hides_importance(const Secrets& secrets) {
  const auto feeds_it = [&](Field field) { return secrets.fields[field] && feeds_importance(field); };
  return secrets.fields[Field::ni] || std::ranges::any_of(every<Field>(), feeds_it);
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
std::vector<Profile> lookalikes_of(const System& system) {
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

void remove_secret_routes(Region& region) {
  std::erase_if(region.routes, [&](const Route& route) {
    const System& from = *region.system_at(route.from);
    const System& to = *region.system_at(route.to);
    return route.hidden || from.hidden.whole || to.hidden.whole || (!route.revealed && betrays_a_field(region, route));
  });
  for (Route& route : region.routes) route = {route.from, route.to, route.tier};
}

/// An Nr that owes something to a hidden neighbour would let the players count what they cannot see.
void remove_hidden_systems(Region& region) {
  const auto is_hidden = [](const System& system) { return system.hidden.whole; };
  if (std::ranges::none_of(region.systems, is_hidden)) return;
  const std::vector<Placing> all = placings_of(region.systems);
  std::vector<NetworkRole> true_roles;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!is_hidden(region.systems[index])) true_roles.push_back(all[index].role);
  }
  std::erase_if(region.systems, is_hidden);
  region.index_systems();
  const std::vector<Placing> seen = placings_of(region.systems);
  for (std::size_t index = 0; index < seen.size(); ++index) {
    if (seen[index].role != true_roles[index]) set_code(region.systems[index].profile, Field::nr, '?');
  }
}

void remove_secrets_of(System& system) {
  const Secrets secrets = std::exchange(system.hidden, {});
  for (const Field field : every<Field>()) {
    if (secrets.fields[field]) set_code(system.profile, field, '?');
  }
  if (hides_importance(secrets)) set_code(system.profile, Field::ni, '?');
  if (hides_role(secrets)) set_code(system.profile, Field::nr, '?');
  if (secrets.name) system.name.clear();
  if (secrets.notes) system.notes.clear();
  if (secrets.polity || secrets.fields[Field::pw]) system.polity.reset();
  const bool detail_could_tell = secrets != Secrets{.notes = secrets.notes};
  std::erase_if(system.extras,
                [&](const Node& extra) { return extra.key() != detail_key || detail_could_tell || !extra.is_map(); });
  for (Node& detail : system.extras) {
    detail.erase("gm");
    detail.erase("conditions");
  }
}

void remove_unmet_polities(Region& region) {
  std::set<PolityId> met;
  for (const System& system : region.systems) {
    if (system.polity) met.insert(*system.polity);
  }
  std::erase_if(region.polities, [&](const Polity& polity) { return !met.contains(polity.id); });
  for (Polity& polity : region.polities) polity.extras.clear();
}

}  // namespace

void set_secret(Secrets& secrets, std::string_view name, bool hidden, Place place) {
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
    throw BadInput(place, unknown_word("field", name, system_key_words()));
  }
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

Secrets parse_secrets(std::string_view words, Place place) {
  Secrets secrets;
  for (const std::string& word : words_of(lower_case(replaced(words, ",", " ")))) {
    if (word == "true" || word == "yes") {
      secrets.whole = true;
    } else if (word != "false" && word != "no") {
      set_secret(secrets, word, true, place);
    }
  }
  return secrets;
}

Secrets secrets_from_node(const Node& hidden) {
  if (hidden.is_scalar()) return parse_secrets(hidden.as_text(), hidden.place());
  Secrets secrets;
  for (const Node& item : hidden.items()) set_secret(secrets, item.as_text(), true, item.place());
  return secrets;
}

Node secrets_to_node(const Secrets& secrets) {
  if (secrets == Secrets{.whole = true}) return true;
  Node names = Node::list();
  for (const std::string& name : secret_names(secrets)) names.push(name);
  return std::move(names).styled(Node::Style::one_line);
}

bool betrays_a_field(const Region& region, const Route& route) {
  const System& from = *region.system_at(route.from);
  const System& to = *region.system_at(route.to);
  const int hexes = distance(route.from, route.to);
  if (!hides_role(from.hidden) && !hides_role(to.hidden)) return false;
  if (tier_between(from.profile, to.profile, hexes) != route.tier) return false;
  for (const Profile& one : lookalikes_of(from)) {
    for (const Profile& other : lookalikes_of(to)) {
      if (tier_between(one, other, hexes) != route.tier) return true;
    }
  }
  return false;
}

Region players_view(Region region) {
  remove_secret_routes(region);
  remove_hidden_systems(region);
  for (System& system : region.systems) remove_secrets_of(system);
  remove_unmet_polities(region);
  for (Sector& sector : region.sectors) sector.extras.clear();
  region.extras.clear();
  if (region.seed) region.withheld_seed = std::exchange(region.seed, std::nullopt);
  region.for_players = true;
  return region;
}

}  // namespace starlane
