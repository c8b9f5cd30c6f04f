// The keys that version 2 reserves, and the GM's own keys that have the same names.

#include <algorithm>
#include <set>

#include "sector/imported/imported_keys.hpp"
#include "sector/setting_file.hpp"

namespace starlane {
namespace {

/// Calls `visit` with each list of the GM's own keys that a file of version 1 can have.
void visit_extras(auto& region, const auto& visit) {
  visit(KeyOwner::file, region.extras);
  for (auto& sector : region.sectors) visit(KeyOwner::sector, sector.extras);
  for (auto& polity : region.polities) visit(KeyOwner::polity, polity.extras);
  for (auto& system : region.systems) visit(KeyOwner::system, system.extras);
  for (auto& route : region.routes) visit(KeyOwner::route, route.extras);
}

bool is_reserved(KeyOwner owner, const Node& extra) { return has_word(setting_keys(owner), lower_case(extra.key())); }

}  // namespace

const Words& setting_keys(KeyOwner owner) {
  static const std::array keys{
      words_of("features people threads season history"),
      words_of("subsector_names subsector_notes subsector_secrets lanes features"),
      words_of("capital goal relations plays_as notes secret hidden pinned"),
      words_of("secret knowledge cover pinned"),
      words_of("name notes secret"),
      words_of("name role at polity wants notes secret hidden"),
      words_of("name at polity clock notes secret hidden pinned"),
      words_of("name kind hexes war notes secret hidden"),
  };
  return keys.at(static_cast<std::size_t>(owner));
}

bool has_setting(const Region& region) {
  const auto any_adds_keys = [](const auto& items, const auto&... context) {
    Node entry = Node::map();
    return std::ranges::any_of(items, [&](const auto& item) {
      add_setting_keys(entry, context..., item);
      return !entry.children().empty();
    });
  };
  return has_imported_keys(region) || !region.features.empty() || !region.people.empty() || !region.threads.empty() ||
         !region.history.empty() || region.season > 0 || any_adds_keys(region.sectors) ||
         any_adds_keys(region.polities, region) || any_adds_keys(region.systems) || any_adds_keys(region.routes);
}

bool has_clashing_keys(const Region& region) {
  bool clashes = false;
  visit_extras(region, [&](KeyOwner owner, const std::vector<Node>& extras) {
    clashes = clashes || std::ranges::any_of(extras, [&](const Node& extra) { return is_reserved(owner, extra); });
  });
  return clashes;
}

void rename_clashing_keys(Region& region, const Warn& warn) {
  if (!has_clashing_keys(region) || !has_setting(region)) return;
  std::set<std::string> renamed;
  visit_extras(region, [&](KeyOwner owner, std::vector<Node>& extras) {
    for (Node& extra : extras) {
      if (!is_reserved(owner, extra)) continue;
      std::string key = "my_" + extra.key();
      while (std::ranges::count(extras, key, &Node::key) > 0) key.insert(0, "my_");
      renamed.insert(formatted("'{}' is now '{}'", extra.key(), key));
      extra = extra_key(std::move(key), extra);
    }
  });
  warn(formatted("this change needs format starlane-sector/{}, which has its own use for some of your keys, so {}",
                 setting_version, listed({renamed.begin(), renamed.end()})));
}

}  // namespace starlane
