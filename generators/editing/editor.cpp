#include "generators/editing/editor.hpp"

#include <algorithm>
#include <utility>

#include "generators/polities.hpp"
#include "generators/region.hpp"
#include "sector/editing/references.hpp"

namespace starlane {
namespace {

bool is_stored_detail(const Node& extra) { return extra.key() == detail_key; }

bool has_the_gms_work(const System& system) {
  return !system.notes.empty() || !system.secret.empty() || !system.covers.empty() || system.pinned ||
         !system.imported.empty() || !std::ranges::all_of(system.extras, is_stored_detail);
}

/// The players know a new system no better than they know the nearest of these.
Knowledge knowledge_of_nearest(const std::vector<System>& systems, Hex hex) {
  const auto nearest = std::ranges::min_element(
      systems, {}, [&](const System& system) { return std::pair(distance(system.hex, hex), system.knowledge); });
  return nearest != systems.end() ? nearest->knowledge : Knowledge::visited;
}

void assign_system_setting(System& system, const Assignment& assignment) {
  const std::string key = slug(assignment.key);
  if (key == "secret") {
    system.secret = assigned_text(system.secret, assignment);
  } else if (key == "pinned") {
    system.pinned = assigned_flag(assignment);
  } else if (key == "knowledge") {
    require_replacement(assignment, "a choice of one word");
    system.knowledge =
        assignment.value.empty() ? Knowledge::visited : parse_enum<Knowledge>(assignment.value, "knowledge");
  } else if (key == "hidden" || key == "cover") {
    throw BadInput(formatted("'{}' is changed by 'hide' and 'reveal', not by 'set'", key));
  } else {
    throw BadInput(
        unknown_word("key", assignment.key, words_of(joined(system_key_words()) + " secret pinned knowledge")));
  }
}

char assigned_code(const Profile& profile, Field field, const Assignment& assignment) {
  if (assignment.replaces()) return parse_code(field, assignment.value);
  const std::string_view codes = codes_of(field);
  if (!is_numeric(field)) require_replacement(assignment, "a letter");
  const std::int64_t sum = static_cast<std::int64_t>(value_of(profile, field)) + amount_of(assignment);
  const std::string label = capitalised(id_of(field));
  if (!profile.knows(field)) throw Refused(formatted("{} is not known", label));
  if (sum < 0 || sum >= std::ssize(codes))
    throw Refused(formatted("{} would be {}, but it runs from 0 to {}", label, sum, codes.back()));
  return codes[static_cast<std::size_t>(sum)];
}

}  // namespace

SystemEditor::SystemEditor(Region& region, const Rulebook& rulebook, Referee& referee, Seed seed, Warn warn)
    : before_(region), region_(region), rulebook_(rulebook), referee_(referee), seed_(seed), warn_(std::move(warn)) {}

void SystemEditor::set(Hex hex, const Assignment& assignment) {
  const std::string& key = assignment.key;
  System& system = *region_.system_at(hex);
  const auto known = find_system_key(key);
  if (const auto field = find_field(key)) {
    const bool is_short = system.profile.is_short;
    set_code(system.profile, *field, assigned_code(system.profile, *field, assignment));
    if (is_short && *field >= Field::ni)
      throw BadInput("to set Ni or Nr along with a profile, give all nine characters");
    pinned_.emplace(hex, *field);
  } else if (known == SystemKey::sep) {
    require_replacement(assignment, "a whole profile");
    set_profile(system, parse_profile(assignment.value));
  } else if (known == SystemKey::name) {
    set_name(system, assigned_text(system.name, assignment));
  } else if (known == SystemKey::polity) {
    require_replacement(assignment, "a choice of one polity");
    set_polity(system, assignment.value);
  } else if (known == SystemKey::notes) {
    system.notes = assigned_text(system.notes, assignment);
  } else if (!assigns_own_key(system.extras, assignment)) {
    // In a file of version 1, the GM's own key may have the name of one of these, and it comes first.
    assign_system_setting(system, assignment);
  }
}

void SystemEditor::set_profile(System& system, const Profile& profile) {
  const Profile old = std::exchange(system.profile, profile);
  if (!profile.is_short) {
    pinned_.insert({{system.hex, Field::ni}, {system.hex, Field::nr}});
  } else if (before_.system_at(system.hex) != nullptr) {
    for (const Field field : {Field::ni, Field::nr}) set_code(system.profile, field, code_of(old, field));
  }
}

void SystemEditor::set_polity(System& system, const std::string& typed) {
  given_polities_.insert(system.hex);
  const bool clears = typed.empty() || (slug(typed) == "none" && !region_.find_polity(typed));
  system.polity = clears ? std::nullopt : std::optional(known_polity(before_, typed));
}

const ProfileRules& SystemEditor::rules_at(Hex hex) {
  const Preset preset = recipe_at(region_, hex).preset;
  return rules_.try_emplace(preset, rulebook_, preset).first->second;
}

void SystemEditor::add(Hex hex, const std::optional<std::string>& profile) {
  if (region_.system_at(hex) != nullptr) {
    throw Refused(
        formatted("{} already holds {}; 'set' changes it", to_string(region_.id_at(hex)), region_.name_at(hex)));
  }
  region_.systems.push_back(
      {hex, fresh_name(hex), profile ? parse_profile(*profile) : rules_at(hex).roll_profile(referee_)});
  region_.systems.back().knowledge = knowledge_of_nearest(before_.systems, hex);
  for (Sector& sector : region_.sectors) {
    if (&sector == region_.sector_at(hex))
      sector.subsectors.set(static_cast<std::size_t>(region_.grid().subsector_of(hex)));
  }
  region_.index_systems();
}

void SystemEditor::remove(Hex hex) {
  std::erase_if(region_.systems, [&](const System& system) { return system.hex == hex; });
  region_.index_systems();
}

void SystemEditor::reroll(Hex hex, std::string_view key) {
  System& system = *region_.system_at(hex);
  const auto field = find_field(key);
  const auto known = find_system_key(key);
  if (field >= Field::ni) throw Refused("Ni and Nr are not rolled; use 'refresh' to recalculate them");
  if (field) {
    rules_at(hex).roll_field(*field, system.profile, referee_);
  } else if (known == SystemKey::sep) {
    set_profile(system, rules_at(hex).roll_profile(referee_));
    std::erase_if(system.extras, is_stored_detail);
    rerolled_.insert(hex);
  } else if (known == SystemKey::name) {
    system.name = fresh_name(hex);
  } else if (known == SystemKey::polity) {
    system.polity = roll_polity(own_polities_of(before_), rulebook_, referee_);
    given_polities_.insert(hex);
  } else {
    Words rolled = system_key_words();
    std::erase(rolled, "notes");
    throw BadInput(unknown_word("thing to reroll", key, rolled));
  }
}

void SystemEditor::reroll_subsector(const std::vector<Hex>& hexes) {
  const auto is_there = [&](const System& system) { return std::ranges::binary_search(hexes, system.hex); };
  std::vector<System> olds;
  std::ranges::copy_if(region_.systems, std::back_inserter(olds), is_there);
  const bool is_hidden = !olds.empty() && std::ranges::all_of(olds, [](const System& old) { return old.hidden.whole; });
  const std::map<Hex, Words> references = references_to_systems(region_);
  const Density density = recipe_at(region_, hexes.front()).density;
  std::vector<System> systems;
  Words kept;
  for (const Hex hex : hexes) {
    const System* old = region_.system_at(hex);
    if (old != nullptr && (has_the_gms_work(*old) || references.contains(hex))) {
      kept.push_back(region_.name_at(hex));
      systems.push_back(*old);
    } else if (ProfileRules::roll_presence(density, referee_)) {
      System& system = systems.emplace_back(old != nullptr ? *old : System{.hex = hex, .hidden = {.whole = is_hidden}});
      if (old == nullptr) system.knowledge = knowledge_of_nearest(olds.empty() ? before_.systems : olds, hex);
      system.name = fresh_name(hex);
      set_profile(system, rules_at(hex).roll_profile(referee_));
      system.extras.clear();
    }
  }
  std::erase_if(region_.systems, is_there);
  region_.systems.insert(region_.systems.end(), systems.begin(), systems.end());
  region_.index_systems();
  if (!kept.empty())
    warn_(formatted(
        "these systems were not rerolled, because they have your notes or keys, or a part in your setting: {}",
        listed(kept)));
}

void SystemEditor::report_rerolled_references() {
  std::map<Hex, Words> references = references_to_systems(region_);
  for (const Hex hex : rerolled_) {
    Words& names = references[hex];
    for (const Cover& cover : region_.system_at(hex)->covers)
      names.push_back(formatted("the cover for {}", cover.key()));
    if (!names.empty())
      warn_(formatted("{} has a new profile, which may not suit {}", region_.name_at(hex), listed(names)));
  }
}

/// A system that gains a state joins a polity by its sector's rule. One that loses it leaves its built-in polity.
void SystemEditor::update_polity(System& system) {
  const System* old = before_.system_at(system.hex);
  const bool belonged = old != nullptr && old->profile.belongs_to_a_polity();
  if (given_polities_.contains(system.hex) || belonged == system.profile.belongs_to_a_polity()) return;
  if (belonged) {
    if (system.polity && std::ranges::count(book_polities(), *system.polity, &Polity::id) > 0) system.polity.reset();
  } else if (!system.polity) {
    const PolityRule rule = recipe_at(region_, system.hex).polities;
    if (rule == PolityRule::territories) system.polity = nearest_polity(before_, system.hex);
    if (rule == PolityRule::roll) system.polity = roll_polity(own_polities_of(before_), rulebook_, referee_);
  }
}

void SystemEditor::finish() {
  for (System& system : region_.systems) {
    update_polity(system);
    const System* old = before_.system_at(system.hex);
    if (old != nullptr && old->profile != system.profile && std::ranges::any_of(system.extras, is_stored_detail)) {
      warn_(formatted("the stored detail of {} was not changed, and may no longer fit its profile",
                      region_.name_at(system.hex)));
    }
  }
  if (!rerolled_.empty()) report_rerolled_references();
  follow_network(before_, region_, pinned_);
}

}  // namespace starlane
