#pragma once

#include "sector/region.hpp"

// Version 2 of the sector file adds the keys of a setting. A file of version 1 may already use any of those words for
// keys of the GM's own, so every file is first read as version 1, and these keys are then taken from its extras.

namespace starlane {

inline constexpr int setting_version = 2;

enum class KeyOwner { file, sector, polity, system, route, person, thread, feature };
/// The keys that version 2 gives a meaning to.
const Words& setting_keys(KeyOwner owner);

/// Moves those keys from the extras to their fields. One that names no system, hex or polity is bad input.
void read_setting(Region& region);
/// These read a list that is kept outside the region, as a campaign's is.
std::vector<Person> read_people(const Node& list, const Region& region);
std::vector<Thread> read_threads(const Node& list, const Region& region);

/// Whether the region has anything that needs version 2, or a later one.
bool has_setting(const Region& region);
/// Whether any of the GM's own keys would change its meaning in version 2.
bool has_clashing_keys(const Region& region);
/// Call this after a change. If the region now needs version 2, such keys get "my_" before them, with a warning.
void rename_clashing_keys(Region& region, const Warn& warn);

/// These add the keys of version 2 to an entry.
void add_setting_keys(Node& entry, const Sector& sector);
void add_setting_keys(Node& entry, const Region& region, const Polity& polity);
void add_setting_keys(Node& entry, const System& system);
void add_setting_keys(Node& entry, const Route& route);

/// Adds the GM's own keys, and puts the entry on one line unless they hold nested values.
Node with_extras(Node entry, const std::vector<Node>& extras);

Node person_entry(const Region& region, const Person& person);
Node thread_entry(const Region& region, const Thread& thread);
Node feature_entry(const Region& region, const MapFeature& feature);
Node history_entry(const Region& region, const HistoryEvent& event);

}  // namespace starlane
