#include "engine/story/campaign_map.hpp"

#include <algorithm>
#include <map>

#include "engine/story/story_state.hpp"
#include "sector/secrets.hpp"

namespace starlane {
namespace {

void keep_if_blank(std::string& own, const std::string& other) {
  if (own.empty()) own = other;
}

/// The player never saw the secrets of the sector's entry, so a change to it must not lose them.
template <class Item>
void replace_entry(Item& entry, Item own) {
  keep_if_blank(own.secret, entry.secret);
  if constexpr (std::same_as<Item, Person>) keep_if_blank(own.wants, entry.wants);
  if (own.extras.empty()) own.extras = entry.extras;
  entry = std::move(own);
}

/// The rules go on changing their own entry, so the player's words are only added to it.
template <class Item>
void add_to_entry(Item& entry, Item own) {
  own.notes = trimmed(entry.notes + " " + own.notes);
  if (!own.at && place_off_the_map(own.extras).empty()) put_at(own, {place_off_the_map(entry.extras), entry.at});
  if (!own.polity) own.polity = entry.polity;
  if constexpr (std::same_as<Item, Person>) {
    keep_if_blank(own.role, entry.role);
  } else if (!own.clock) {
    own.clock = entry.clock;
  }
  replace_entry(entry, std::move(own));
}

template <class Item>
void merge_entries(std::vector<Item>& entries, const Words& removed, std::vector<Item> of_the_rules,
                   const std::vector<Item>& own) {
  std::erase_if(entries, [&](const Item& entry) { return has_word(removed, entry.name); });
  const std::size_t of_the_sector = entries.size();
  std::map<std::string, std::size_t> positions;
  for (std::size_t index = 0; index < entries.size(); ++index) positions.emplace(folded(entries[index].name), index);
  for (Item& item : of_the_rules) {
    if (positions.emplace(folded(item.name), entries.size()).second) entries.push_back(std::move(item));
  }
  for (const Item& item : own) {
    const auto found = positions.find(folded(item.name));
    if (found == positions.end()) {
      entries.push_back(item);
    } else if (found->second < of_the_sector) {
      replace_entry(entries[found->second], item);
    } else {
      add_to_entry(entries[found->second], item);
    }
  }
}

void add_story(Region& map, const StoryState& story, std::vector<Person> people, std::vector<Thread> threads) {
  merge_entries(map.people, story.forgotten_people, std::move(people), story.people);
  merge_entries(map.threads, story.closed_threads, std::move(threads), story.threads);
}

/// The players' view drops all extras, but a place that is on no map cannot give away a secret of the map.
template <class Item>
void copy_places_off_the_map(const std::vector<Item>& entries, std::vector<Item>& seen) {
  for (const Item& entry : entries) {
    const std::string place = place_off_the_map(entry.extras);
    const auto found = place.empty() ? seen.end() : std::ranges::find(seen, entry.name, &Item::name);
    if (found != seen.end()) set_place_off_the_map(found->extras, place);
  }
}

Region uncovered_sector(const Setting& setting, const Campaign& campaign) {
  if (!setting.region) return {};
  Region map = *setting.region;
  campaign.uncover(map);
  return map;
}

}  // namespace

Region campaign_map(const Setting& setting, const Campaign& campaign) {
  Region map = uncovered_sector(setting, campaign);
  add_story(map, story_in(setting), {}, {});
  return map;
}

Region crew_map(const Setting& setting, const Campaign& campaign, Audience audience) {
  Region map = uncovered_sector(setting, campaign);
  std::vector<Hex> stops = campaign.marks().trail;
  if (const auto hex = campaign.here().hex) stops.push_back(*hex);
  for (const Hex hex : stops) {
    if (System* system = map.system_at(hex)) system->knowledge = Knowledge::visited;
  }
  if (audience == Audience::gm) map = players_view(map);
  add_story(map, story_in(setting), campaign.people(), campaign.threads());
  if (audience == Audience::gm) return map;
  Region seen = players_view(map);
  copy_places_off_the_map(map.people, seen.people);
  copy_places_off_the_map(map.threads, seen.threads);
  return seen;
}

std::vector<KnownPlace> known_places(const Region& map, const Campaign& campaign) {
  std::vector<KnownPlace> places;
  for (const System& system : map.systems) places.push_back({map.name_at(system.hex), system.hex});
  std::set<std::string> names;
  const auto add = [&](const std::string& name) {
    if (!name.empty() && names.insert(folded(name)).second) places.push_back({name});
  };
  for (const KnownPlace& place : campaign.places_off_the_map()) add(place.name);
  for (const Person& person : map.people) add(place_off_the_map(person.extras));
  for (const Thread& thread : map.threads) add(place_off_the_map(thread.extras));
  return places;
}

}  // namespace starlane
