#include "cli/sector/vault_owner.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>
#include <utility>

#include "core/files.hpp"
#include "core/unicode.hpp"
#include "sector/hex_id.hpp"

namespace starlane::cli {
namespace {

/// A profile that differs in at most this many fields was probably edited. Separate rolls usually differ in more.
constexpr int few_fields = 2;

bool known_and_equal(const std::string& one, const std::string& other) { return !one.empty() && one == other; }
bool known_and_unequal(const std::string& one, const std::string& other) {
  return !one.empty() && !other.empty() && one != other;
}

/// A field that is hidden in either does not count.
int differing_fields(const NoteSubject& one, const NoteSubject& other) {
  int count = 0;
  for (std::size_t at = 0; at < std::min(one.profile.size(), other.profile.size()); ++at) {
    if (one.profile[at] != other.profile[at] && one.profile[at] != '?' && other.profile[at] != '?') ++count;
  }
  return count;
}

bool is_system_note(const FoundNote& note) { return note.key.starts_with("system/"); }

/// "subsector/CAS-A" for the note of a system there, and nothing for any other note.
std::string subsector_key_of(const FoundNote& note) {
  if (!is_system_note(note)) return "";
  // A note does not record its grid. The wrong numbered one is off by one hex, towards a subsector that the map has
  // too.
  for (const GridKind kind : every<GridKind>()) {
    if (const auto id = try_parse_hex_id(split(note.key, '/').back(), SectorGrid(kind)))
      return formatted("subsector/{}-{}", id->sector, subsector_letter(subsector_holding(id->hex)));
  }
  return "";
}

/// "CAS" for a note or a map of that sector, and nothing for any other, such as a polity's.
std::string sector_code_of(const FoundNote& note) {
  const std::string key = is_system_note(note) ? subsector_key_of(note) : note.key;
  const auto parts = split(key, '/');
  const bool is_of_a_sector = parts.size() >= 2 && (parts[0] == "sector" || parts[0] == "subsector");
  return is_of_a_sector ? std::string(parts[1].substr(0, parts[1].find('-'))) : "";
}

/// How a system's note compares with the system that has its id, from least alike to most.
enum class Likeness {
  different,
  /// It has the same name, or nearly the same profile.
  related,
  /// It has the same profile, or the same name and nearly the same profile.
  alike
};

Likeness likeness_of(const NoteSubject& then, const NoteSubject& now) {
  const bool has_same_name = known_and_equal(then.name_sum, now.name_sum);
  const int fields = differing_fields(then, now);
  if (fields <= (has_same_name ? few_fields : 0)) return Likeness::alike;
  return has_same_name || fields <= few_fields ? Likeness::related : Likeness::different;
}

/// How many system notes were compared with the file, and how many of those reached each `Likeness`.
struct Resemblance {
  int compared = 0;
  int related = 0;
  int alike = 0;
};

Resemblance resemblance_of(const FoundNotes& notes, const SubjectsByKey& wanted) {
  // An id may have several notes, such as one that was kept when its system was replaced.
  std::map<std::string_view, Likeness> best;
  for (const FoundNote* note : notes) {
    if (!is_system_note(*note)) continue;
    const auto system = wanted.find(note->key);
    if (system != wanted.end()) {
      best[note->key] = std::max(best[note->key], likeness_of(note->subject, system->second));
    } else if (!wanted.contains(subsector_key_of(*note))) {
      // A system may have been hidden or removed, but a subsector that the file lacks suggests another file.
      best[note->key] = Likeness::different;
    }
  }
  Resemblance sum;
  for (const auto& [key, likeness] : best) {
    ++sum.compared;
    if (likeness >= Likeness::related) ++sum.related;
    if (likeness == Likeness::alike) ++sum.alike;
  }
  return sum;
}

/// A sector as its existing note records it (`then`), and as this export would (`now`).
struct SectorRecords {
  NoteSubject then;
  NoteSubject now;
  /// A sector that is called by its code, as in a CSV file, has no name to compare.
  bool is_renamed = false;
};

SectorRecords sector_records(const FoundNotes& notes, const SubjectsByKey& wanted) {
  const FoundNote* best = nullptr;
  for (const FoundNote* note : notes) {
    const bool is_sector = note->key == "sector/" + sector_code_of(*note) && wanted.contains(note->key);
    if (is_sector && (best == nullptr || (note->is_in_place() && !best->is_in_place()))) best = note;
  }
  if (best == nullptr) return {};
  const NoteSubject& now = wanted.at(best->key);
  const std::string code_sum = vault_checksum(sector_code_of(*best));
  const bool have_names = best->subject.name_sum != code_sum && now.name_sum != code_sum;
  return {best->subject, now, have_names && known_and_unequal(best->subject.name_sum, now.name_sum)};
}

/// Where there are no systems to compare, as before the players have found any, the sector's name decides.
bool describe_this_file(const FoundNotes& notes, const SubjectsByKey& wanted) {
  const Resemblance resemblance = resemblance_of(notes, wanted);
  if (resemblance.compared > 0) return 2 * resemblance.alike > resemblance.compared;
  const SectorRecords sector = sector_records(notes, wanted);
  return known_and_equal(sector.then.name_sum, sector.now.name_sum);
}

/// The same file in another format does not count.
bool came_from_another_file(const NoteSubject& then, const NoteSubject& now, const std::string& folder) {
  const auto stem = [](const std::string& path) { return std::filesystem::path(path).replace_extension(); };
  return !then.source.empty() && !now.source_sum.empty() && stem(then.source) != stem(now.source) &&
         file_exists(folder + "/" + then.source);
}

enum class Match { none, by_content, by_file };

Match match_of(const FoundNotes& notes, const SubjectsByKey& wanted, const std::string& folder) {
  const auto [then, now, is_renamed] = sector_records(notes, wanted);
  const bool has_new_seed = known_and_unequal(then.seed_sum, now.seed_sum);
  if (known_and_equal(then.source_sum, now.source_sum)) {
    // The path alone is not enough, since another sector may have been written over the file.
    const Resemblance resemblance = resemblance_of(notes, wanted);
    const bool is_related = resemblance.compared == 0 || 2 * resemblance.related > resemblance.compared;
    const bool is_same = (is_related && !has_new_seed) || (known_and_equal(then.seed_sum, now.seed_sum) && !is_renamed);
    return is_same || describe_this_file(notes, wanted) ? Match::by_file : Match::none;
  }
  if (is_renamed || has_new_seed || came_from_another_file(then, now, folder)) return Match::none;
  return describe_this_file(notes, wanted) ? Match::by_content : Match::none;
}

/// Returns the owner whose notes best match this file, or a new owner if none does.
std::string choose_owner(const std::map<std::string, FoundNotes>& by_owner, const SubjectsByKey& wanted,
                         const std::string& region, const std::string& folder) {
  std::string chosen;
  std::pair<Match, int> best{Match::none, 0};
  for (const auto& [owner, notes] : by_owner) {
    if (!owner.starts_with(region + ".")) continue;
    const std::pair rank(match_of(notes, wanted, folder), resemblance_of(notes, wanted).alike);
    if (rank.first == Match::none || rank <= best) continue;
    best = rank;
    chosen = owner;
  }
  for (int number = 1; chosen.empty(); ++number) {
    const std::string owner = formatted("{}.{}", region, number);
    if (!by_owner.contains(owner)) chosen = owner;
  }
  return chosen;
}

/// The first release gave every file of a region one owner, so its notes are judged a sector at a time. The polity
/// notes are this file's only if it was exported last, which is so if no other sector has an untouched note.
FoundNotes own_among_first_release(const FoundNotes& notes, const SubjectsByKey& wanted) {
  std::map<std::string, FoundNotes> by_sector;
  for (const FoundNote* note : notes) by_sector[sector_code_of(*note)].push_back(note);
  const FoundNotes polities = std::exchange(by_sector[""], {});
  FoundNotes own;
  bool was_last = true;
  for (const auto& [code, group] : by_sector) {
    if (describe_this_file(group, wanted)) {
      own.insert(own.end(), group.begin(), group.end());
    } else if (std::ranges::any_of(group, &FoundNote::is_untouched)) {
      was_last = false;
    }
  }
  if (was_last && !own.empty()) own.insert(own.end(), polities.begin(), polities.end());
  return own;
}

/// A new name with a new profile means another system in the same hex. If most of the subsector was rolled again, a
/// similar profile is a coincidence, so it must match exactly.
bool is_same_system(const NoteSubject& then, const NoteSubject& now, const Resemblance& subsector) {
  constexpr int few_systems = 2;
  const int replaced_systems = subsector.compared - subsector.related;
  const bool was_rolled_again = replaced_systems > std::max(subsector.compared / 2, few_systems);
  return then.name_sum == now.name_sum || differing_fields(then, now) <= (was_rolled_again ? 0 : few_fields);
}

/// A person, a thread or a feature was renamed if just one has gone, and just one is new, with all else the same.
void follow_renamed_subjects(Ownership& ownership, const SubjectsByKey& wanted) {
  const auto all_else_of = [](const std::string& key, const NoteSubject& subject) {
    return key.substr(0, key.find('/')) + subject.rest_sum;
  };
  std::map<std::string, FoundNotes> gone;
  for (const FoundNote* note : ownership.obsolete) {
    if (!wanted.contains(note->key)) gone[all_else_of(note->key, note->subject)].push_back(note);
  }
  std::map<std::string, Words> added;
  for (const auto& [key, subject] : wanted) {
    if (!subject.rest_sum.empty() && !ownership.current.contains(key)) added[all_else_of(key, subject)].push_back(key);
  }
  std::set<const FoundNote*> renamed;
  for (const auto& [all_else, keys] : added) {
    const FoundNotes& notes = gone[all_else];
    if (keys.size() != 1 || notes.size() != 1) continue;
    ownership.current[keys.front()] = notes.front();
    renamed.insert(notes.front());
  }
  std::erase_if(ownership.obsolete, [&](const FoundNote* note) { return renamed.contains(note); });
}

}  // namespace

Ownership find_own_notes(const std::vector<FoundNote>& found, const SubjectsByKey& wanted, std::string_view region_code,
                         const std::string& vault_folder) {
  std::map<std::string, FoundNotes> by_owner;
  for (const FoundNote& note : found) by_owner[note.owner].push_back(&note);
  const std::string region = slug(region_code);
  Ownership ownership{choose_owner(by_owner, wanted, region, vault_folder)};
  FoundNotes own = own_among_first_release(by_owner[region], wanted);
  own.insert(own.begin(), by_owner[ownership.owner].begin(), by_owner[ownership.owner].end());

  // Of a note and the GM's copy of it, the one that is still where it was written is the original.
  std::ranges::stable_sort(own, {}, [&](const FoundNote* note) {
    const auto now = wanted.find(note->key);
    const bool has_other_name = now != wanted.end() && now->second.name_sum != note->subject.name_sum;
    return std::tuple(!note->is_in_place(), has_other_name, note->is_untouched);
  });
  std::map<std::string, FoundNotes> by_subsector;
  for (const FoundNote* note : own) by_subsector[subsector_key_of(*note)].push_back(note);
  for (const auto& [subsector, notes] : by_subsector) {
    const Resemblance resemblance = resemblance_of(notes, wanted);
    for (const FoundNote* note : notes) {
      const auto now = wanted.find(note->key);
      const bool is_wanted =
          now != wanted.end() && (!is_system_note(*note) || is_same_system(note->subject, now->second, resemblance));
      if (is_wanted && ownership.current.emplace(note->key, note).second) continue;
      if (!is_wanted || note->is_untouched) ownership.obsolete.push_back(note);
    }
  }
  follow_renamed_subjects(ownership, wanted);
  return ownership;
}

}  // namespace starlane::cli
