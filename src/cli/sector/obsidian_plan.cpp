#include "cli/sector/obsidian_plan.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/output.hpp"
#include "core/random.hpp"

namespace starlane::cli {
namespace {

/// What every sector's note records of the file that it came from.
NoteSubject origin_of(const Region& region, const ObsidianRequest& request) {
  NoteSubject origin;
  if (const auto& seed = region.seed ? region.seed : region.withheld_seed)
    origin.seed_sum = vault_checksum(*seed).substr(0, 4);
  if (!is_regular_file(request.source)) return origin;
  std::error_code error;
  const std::string path =
      std::filesystem::relative(request.source, std::filesystem::absolute(request.folder), error).generic_string();
  origin.source_sum = vault_checksum(path);
  if (!region.for_players) origin.source = path;
  return origin;
}

std::string note_key_by_name(std::string_view kind, const std::string& name) {
  return formatted("{}/{:x}", kind, Seed(folded(name)).bits());
}

/// A place alone says too little to tell that something was renamed, so that gives no checksum.
std::string sum_of_texts(const Region& region, std::optional<Hex> at, const Words& texts) {
  if (joined(texts, "").empty()) return "";
  return vault_checksum(joined(texts, "\n") + (at ? to_string(region.id_at(*at)) : ""));
}

std::string rest_sum_of(const Region& region, const Person& one) {
  return sum_of_texts(region, one.at, {one.role, one.wants, one.notes, one.secret});
}

std::string rest_sum_of(const Region& region, const Thread& one) {
  return sum_of_texts(region, one.at, {one.clock ? to_string(*one.clock) : "", one.notes, one.secret});
}

std::string rest_sum_of(const Region& region, const MapFeature& one) {
  return sum_of_texts(region, std::nullopt,
                      collect_words(one.hexes, [&](Hex hex) { return to_string(region.id_at(hex)); }));
}

/// Says what belongs to the subsectors of a request. If it names none, everything does.
class ChosenSubsectors {
 public:
  explicit ChosenSubsectors(const ObsidianRequest& request) {
    for (const auto& [sector, number] : request.subsectors) {
      corners_.insert(sector.hexes_of(number).front());
      grid_ = sector.grid;
    }
  }

  bool has(Hex hex) const { return corners_.empty() || corners_.contains(grid_.subsector_corner(hex)); }
  bool has(const Sector& sector, int subsector) const { return has(sector.hexes_of(subsector).front()); }
  bool has(const Sector& sector) const {
    return corners_.empty() || std::ranges::any_of(sector.generated(), [&](int number) { return has(sector, number); });
  }
  bool has(const MapFeature& feature) const {
    return corners_.empty() || std::ranges::any_of(feature.hexes, [&](Hex hex) { return has(hex); });
  }
  /// Whatever is at no system belongs everywhere.
  bool has(const Person& person) const { return !person.at || has(*person.at); }
  bool has(const Thread& thread) const { return !thread.at || has(*thread.at); }
  bool has(const PolitySetting& polity) const {
    return polity.systems.empty() ||
           std::ranges::any_of(polity.systems, [&](const System* one) { return has(one->hex); });
  }

 private:
  std::set<Hex> corners_;
  SectorGrid grid_;
};

}  // namespace

std::string system_note_key(const Region& region, Hex hex) { return "system/" + to_string(region.id_at(hex)); }
std::string sector_note_key(const Sector& sector) { return "sector/" + sector.code; }
std::string subsector_note_key(const Sector& sector, int subsector) {
  return formatted("subsector/{}-{}", sector.code, subsector_letter(subsector));
}
/// A key is written inside an HTML comment, so an id that is not a plain slug is replaced by its hash.
std::string polity_note_key(const PolityId& id) {
  return "polity/" + (slug(id.text) == id.text ? id.text : formatted("{:x}", Seed(id.text).bits()));
}

std::string note_key_of(const Person& person) { return note_key_by_name("person", person.name); }
std::string note_key_of(const Thread& thread) { return note_key_by_name("thread", thread.name); }
std::string note_key_of(const MapFeature& feature) { return note_key_by_name("feature", feature.name); }

std::vector<PlannedNote> planned_notes(const Region& region, const PolitySettings& polities,
                                       const ObsidianRequest& request) {
  NoteSubject origin = origin_of(region, request);
  std::vector<PlannedNote> notes;
  const auto plan = [&](const std::string& key, std::string folder, std::string title, NoteSubject subject = {}) {
    notes.push_back({key, std::move(folder), std::move(title), key.substr(key.find('/') + 1), std::move(subject)});
  };
  const ChosenSubsectors chosen(request);
  const auto plan_its_map = [&] {
    notes.push_back({notes.back().key + "/map",
                     "Maps",
                     notes.back().title,
                     notes.back().suffix,
                     {},
                     ".svg",
                     notes.back().is_optional});
  };
  for (const System& system : region.systems) {
    plan(system_note_key(region, system.hex), "Systems", system.name,
         {system.name.empty() ? "" : vault_checksum(system.name),
          to_string(system.profile).substr(0, NoteSubject::profile_length)});
    notes.back().is_optional = !chosen.has(system.hex);
  }
  for (const Sector& sector : region.sectors) {
    origin.name_sum = vault_checksum(sector.name);
    plan(sector_note_key(sector), "", sector.name + " Sector", origin);
    notes.back().is_optional = !chosen.has(sector);
    plan_its_map();
    for (const int subsector : sector.generated()) {
      plan(subsector_note_key(sector, subsector), "Subsectors", sector.subsector_title(subsector));
      notes.back().is_optional = !chosen.has(sector, subsector);
      plan_its_map();
    }
  }
  for (const auto& [id, one] : polities) {
    notes.push_back({polity_note_key(id), "Polities", one.polity.short_name, region.title()});
    notes.back().is_optional = !chosen.has(one);
  }
  const auto plan_each = [&](const auto& items, const char* folder) {
    for (const auto& item : items) {
      notes.push_back({note_key_of(item), folder, item.name, region.title(), {.rest_sum = rest_sum_of(region, item)}});
      notes.back().is_optional = !chosen.has(item);
    }
  };
  plan_each(region.features, "Features");
  plan_each(region.people, "People");
  plan_each(region.threads, "Threads");
  if (!region.history.empty()) notes.push_back({history_note_key, "", region.title() + " History", region.code});
  return notes;
}

}  // namespace starlane::cli
