#include "sector/public_setting.hpp"

#include <algorithm>
#include <set>

namespace starlane {
namespace {

class PublicSetting {
 public:
  PublicSetting(const Region& region, Region& seen) : region_(region), seen_(seen) {
    std::set<PolityId> owners;
    for (const System& system : region.systems) {
      if (system.polity) owners.insert(*system.polity);
    }
    for (const System& system : seen.systems) {
      if (system.polity) known_.insert(*system.polity);
    }
    // A polity with no systems, such as a guild, is known once the GM has written something about it for everyone.
    for (const Polity& polity : region.polities) {
      if (!owners.contains(polity.id) && !polity.notes.empty()) known_.insert(polity.id);
      if (polity.hidden) known_.erase(polity.id);
    }
  }

  void copy() {
    for (System& system : seen_.systems) {
      if (if_known(system.polity) == system.polity) continue;
      system.polity.reset();
      // A stored detail may name the polity.
      system.extras.clear();
    }
    for (const Polity& polity : region_.polities) {
      if (known_.contains(polity.id)) seen_.polities.push_back(public_polity(polity));
    }
    for (const MapFeature& feature : region_.features) {
      if (feature.hidden || !is_explored(feature)) continue;
      seen_.features.push_back(
          {.name = feature.name, .kind = feature.kind, .hexes = feature.hexes, .notes = feature.notes});
    }
    for (const Person& one : region_.people) {
      if (!is_public(one)) continue;
      seen_.people.push_back(
          {.name = one.name, .role = one.role, .at = one.at, .polity = allegiance_of(one), .notes = one.notes});
    }
    for (const Thread& one : region_.threads) {
      if (!is_public(one) || has_id_of_a_secret(one.notes)) continue;
      seen_.threads.push_back(
          {.name = one.name, .at = one.at, .polity = allegiance_of(one), .clock = one.clock, .notes = one.notes});
    }
    seen_.season = region_.season;
    for (const HistoryEvent& event : region_.history) {
      if (!is_news(event)) continue;
      seen_.history.push_back({.season = event.season,
                               .kind = event.kind,
                               .polity = event.polity,
                               .other = event.other,
                               .at = event.at,
                               .text = event.text});
    }
  }

 private:
  std::optional<PolityId> if_known(const std::optional<PolityId>& polity) const {
    return polity && known_.contains(*polity) ? polity : std::nullopt;
  }

  /// Whether the players see the system under its true name and polity.
  bool is_seen_truly(Hex hex) const {
    const System* seen = seen_.system_at(hex);
    const System* truth = region_.system_at(hex);
    return seen != nullptr && seen->name == truth->name && seen->polity == truth->polity;
  }

  Polity public_polity(const Polity& polity) const {
    Polity seen{.id = polity.id,
                .name = polity.name,
                .short_name = polity.short_name,
                .colour = polity.colour,
                .plays_as = polity.plays_as,
                .notes = polity.notes};
    if (polity.capital && is_seen_truly(*polity.capital)) seen.capital = polity.capital;
    for (const auto& [other, relation] : polity.relations) {
      if (known_.contains(other)) seen.relations[other] = relation;
    }
    return seen;
  }

  /// A feature is unexplored if there are systems in it or near it, and the players have charted none of them.
  bool is_explored(const MapFeature& feature) const {
    constexpr int sight = 2;
    bool is_in_unexplored_space = false;
    for (const Hex hex : feature.hexes) {
      for (const Hex near : hexes_within(hex, sight)) {
        if (seen_.system_at(near) != nullptr) return true;
        is_in_unexplored_space = is_in_unexplored_space || region_.system_at(near) != nullptr;
      }
    }
    return !is_in_unexplored_space;
  }

  /// A person or a thread is known where the players have been, or if it is at no system, through its polity.
  bool is_public(const auto& item) const {
    if (item.hidden) return false;
    if (!item.at) return !item.polity || known_.contains(*item.polity);
    const System* system = seen_.system_at(*item.at);
    return system != nullptr && system->knowledge == Knowledge::visited;
  }

  /// The notes of a kept job have its destination's id and name.
  bool has_id_of_a_secret(std::string_view text) const {
    for (const std::string& word : words_of(text)) {
      const auto id = try_parse_hex_id(std::string_view(word).substr(0, word.find_first_of(".,;")), region_.grid());
      if (!id) continue;
      const auto sector = std::ranges::find(region_.sectors, id->sector, &Sector::code);
      const System* truth = sector != region_.sectors.end() ? region_.system_at(sector->hex_at(id->hex)) : nullptr;
      const System* seen = truth != nullptr ? seen_.system_at(truth->hex) : nullptr;
      if (truth != nullptr &&
          (seen == nullptr || (seen->name != truth->name && text.find(truth->name) != std::string::npos)))
        return true;
    }
    return false;
  }

  /// Someone's polity could give away that of their system.
  std::optional<PolityId> allegiance_of(const auto& item) const {
    const bool is_telling = item.at && seen_.system_at(*item.at)->polity != region_.system_at(*item.at)->polity;
    return is_telling ? std::nullopt : if_known(item.polity);
  }

  /// An event's text may name its system and its polities, and say what changed in the profile.
  bool is_news(const HistoryEvent& event) const {
    if (event.hidden || event.text.empty() || if_known(event.polity) != event.polity ||
        if_known(event.other) != event.other)
      return false;
    if (!event.at) return true;
    if (!is_seen_truly(*event.at)) return false;
    const FieldSet& hidden = region_.system_at(*event.at)->hidden.fields;
    return !hidden[Field::pw] && !hidden[Field::tn] && !hidden[Field::pp];
  }

  const Region& region_;
  Region& seen_;
  std::set<PolityId> known_;
};

}  // namespace

void copy_public_setting(const Region& region, Region& seen) { PublicSetting(region, seen).copy(); }

}  // namespace starlane
