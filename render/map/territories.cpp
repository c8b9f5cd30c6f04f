#include "render/map/territories.hpp"

#include <set>

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// A system's influence on hexes one and two steps away, and the least that holds a hex.
constexpr int adjacent_influence = 3;
constexpr int distant_influence = 1;
constexpr int influence_to_hold = 2;

const PolityId* holder_of(const Region& region, Hex hex) {
  const System* own = region.system_at(hex);
  if (own != nullptr && own->polity) return &*own->polity;
  // Traveller gives every world's allegiance, so one without a polity is known to be independent.
  if (own != nullptr && own->imported.traveller() != nullptr) return nullptr;

  std::vector<std::pair<int, const PolityId*>> influences;
  for (const Hex near : hexes_within(hex, 2)) {
    const System* system = region.system_at(near);
    if (system == nullptr || !system->polity) continue;
    auto influence = std::ranges::find_if(influences, [&](const auto& each) { return *each.second == system->polity; });
    if (influence == influences.end()) influence = influences.insert(influence, {0, &*system->polity});
    influence->first += distance(hex, near) == 1 ? adjacent_influence : distant_influence;
  }
  std::ranges::sort(influences, std::greater(), [](const auto& each) { return each.first; });
  const bool is_contested = influences.size() > 1 && influences[0].first == influences[1].first;
  return influences.empty() || influences[0].first < influence_to_hold || is_contested ? nullptr : influences[0].second;
}

/// A tag is the name's first three letters. On a clash it takes a later letter, or a number.
std::string unused_tag(const std::string& name, std::set<std::string>& taken) {
  std::u32string letters = code_points(upper_case(drawable(name)));
  std::erase(letters, U' ');
  std::string tag = utf8(letters.substr(0, 3));
  for (std::size_t next = 3; !taken.insert(tag).second; ++next) {
    tag = next < letters.size() ? utf8(letters.substr(0, 2) + letters[next])
                                : utf8(letters.substr(0, 1)) + std::to_string(taken.size() + next);
  }
  return tag;
}

/// The order does not depend on the view, so that a polity looks the same on every map.
std::vector<PolityId> polities_in_order(const Region& region, const std::map<PolityId, int>& in_view) {
  std::vector<PolityId> order;
  std::set<PolityId> listed;
  for (const auto* defined : {&book_polities(), &region.polities}) {
    for (const Polity& polity : *defined) {
      if (listed.insert(polity.id).second) order.push_back(polity.id);
    }
  }
  const auto is_listed = [&](const auto& entry) { return listed.contains(entry.first); };
  if (std::ranges::all_of(in_view, is_listed)) return order;
  for (const System& system : region.systems) {
    if (system.polity && listed.insert(*system.polity).second) order.push_back(*system.polity);
  }
  return order;
}

}  // namespace

Territories territories_in(const Region& region, const View& view, const Theme& theme) {
  std::vector<const PolityId*> holders;
  std::map<PolityId, int> places;
  for (const Hex hex : view.hexes) {
    holders.push_back(holder_of(region, hex));
    if (holders.back() != nullptr) places.try_emplace(*holders.back());
  }

  Territories territories;
  std::set<std::string> tags;
  for (const PolityId& id : polities_in_order(region, places)) {
    const Polity polity = region.polity(id);
    const Colour colour = parse_colour(polity.colour).value_or(theme.series(tags.size()));
    std::string tag = unused_tag(polity.short_name.empty() ? id.text : polity.short_name, tags);
    if (!places.contains(id)) continue;
    places[id] = static_cast<int>(territories.all.size());
    territories.all.push_back({polity, colour, std::move(tag)});
  }
  for (const PolityId* holder : holders) territories.holders.push_back(holder != nullptr ? places[*holder] : no_group);
  return territories;
}

}  // namespace starlane::render
