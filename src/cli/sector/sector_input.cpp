#include "cli/sector/sector_input.hpp"

#include <algorithm>
#include <map>

#include "cli/play/games.hpp"
#include "cli/sector/foreign_files.hpp"
#include "cli/terminal.hpp"
#include "core/input_files.hpp"
#include "document/read.hpp"
#include "engine/save_file.hpp"
#include "engine/story/campaign_map.hpp"
#include "engine/story/story_state.hpp"
#include "sector/named_entry.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_file.hpp"
#include "sector/setting_file.hpp"

namespace starlane::cli {
namespace {

/// Tells a mistyped profile from a name, which seldom has a digit at its start and a second digit too.
bool is_meant_as_a_profile(std::string_view typed) {
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  const std::string_view opening = typed.substr(0, 2);
  return std::ranges::any_of(opening, is_digit) && std::ranges::count_if(typed, is_digit) >= 2 && typed.size() > 5;
}

Save save_with_a_sector(const TextFile& file) {
  Save save = read_save(file);
  if (save.sector.empty()) throw Refused(formatted("{} is played without a sector, so it has no map", file.name));
  return save;
}

Play play_of(Save save) {
  const Game& game = game_called(all_games(), save.game, save.location);
  return {game, std::move(save)};
}

Region region_of_play(const Play& play) {
  Region region = campaign_map(play.setting(), play.campaign());
  if (play.save().now.story) rename_clashing_keys(region, warn);
  return region;
}

Region region_in_sector_file(const TextFile& file, bool for_players) {
  std::optional<Region> region = region_in_foreign_file(file, for_players);
  if (!region) region = for_players ? read_players_view(file, warn) : read_region(file, warn);
  // A table with numbered hexes needs the newest format as soon as it is written as YAML, or into a save.
  rename_clashing_keys(*region, warn);
  return *std::move(region);
}

Region region_in_file(const TextFile& file, bool for_players) {
  if (!is_save(file)) return region_in_sector_file(file, for_players);
  Save save = save_with_a_sector(file);
  // Loading the game takes time, and changes the map only if the player keeps a story or explores.
  const bool adds_to_its_sector = save.now.story || !game_called(all_games(), save.game, save.location).has_rules;
  Region region = adds_to_its_sector ? region_of_play(play_of(std::move(save)))
                                     : region_from_node(read_yaml(save.sector, save.sector_location));
  return for_players ? players_view(region) : std::move(region);
}

/// The player's own entry takes the place of the sector's, so an edit to the sector's would seem to do nothing.
void warn_of_covered_edits(const Region& before, const Play& play) {
  const Region& after = *play.setting().region;
  const auto check = [&](auto list, const auto& own_entries, const auto& entry_of, std::string_view verb) {
    for (const auto& own : own_entries) {
      const auto entry_in = [&](const Region& region) {
        const auto found = find_named_entry(region.*list, own.name);
        return found != (region.*list).end() ? entry_of(region, *found) : Node();
      };
      if (entry_in(before) != entry_in(after))
        warn(formatted("the campaign keeps its own '{}', which stays as it was; 'play {}' changes that", own.name,
                       verb));
    }
  };
  check(&Region::people, story_in(play.setting()).people, person_entry, "person");
  check(&Region::threads, story_in(play.setting()).threads, thread_entry, "thread");
}

}  // namespace

Region read_sector(const SectorSource& source) {
  return region_in_file(read_sector_text(source.path), source.for_players);
}

MarkedSector read_marked_sector(const SectorSource& source) {
  const TextFile file = read_sector_text(source.path);
  if (!is_save(file)) return {region_in_file(file, source.for_players)};
  const Play play = play_of(save_with_a_sector(file));
  const Region region = region_of_play(play);
  if (!source.for_players) return {region, play.campaign().marks()};
  Region seen = players_view(region);
  MapMarks marks = players_marks(play.campaign().marks(), region, seen);
  return {std::move(seen), std::move(marks)};
}

std::shared_ptr<const Region> shared_sector(const SectorSource& source) {
  static std::map<SectorSource, std::pair<std::string, std::shared_ptr<const Region>>> last_read;
  auto& [version_read, region] = last_read[source];
  note_input_file(source.path);
  std::string version = file_version(source.path) + file_version(metadata_path_of(source.path));
  if (!region || version != version_read) {
    region = std::make_shared<const Region>(read_sector(source));
    version_read = std::move(version);
  }
  return region;
}

TextFile sector_file_in(TextFile file) {
  if (!is_save(file)) {
    refuse_foreign_file(file);
    return file;
  }
  const Save save = save_with_a_sector(file);
  // Blank lines stand for what comes before it, so that messages give the save's own line numbers.
  return {file.name, std::string(static_cast<std::size_t>(save.sector_location.line - 1), '\n') + save.sector};
}

std::string save_with_sector(const TextFile& save_file, std::string sector) {
  Save save = read_save(save_file);
  const std::string old_sector = std::exchange(save.sector, sector.erase(0, sector.find_first_not_of('\n')));
  try {
    const Play play = play_of(std::move(save));
    if (play.has_dropped_question()) throw Refused("that would change the question that is waiting; answer it first");
    static_cast<void>(play.actions());
    if (play.save().now.story)
      warn_of_covered_edits(region_from_node(read_yaml(old_sector, play.save().sector_location)), play);
    return save_bytes(play.save());
  } catch (const BadInput& fault) {
    throw Refused(formatted("the campaign could not go on with that map, so nothing was changed: {}", fault.what()));
  }
}

ChosenSystem choose_system(const std::optional<SectorSource>& source, const std::string& typed) {
  if (const auto profile = try_parse_profile(typed)) return {nullptr, System{.profile = *profile}};
  std::shared_ptr<const Region> region = source ? shared_sector(*source) : nullptr;
  const auto has_that_name = [&](const System& system) { return folded(system.name) == folded(typed); };
  if (is_meant_as_a_profile(typed) && !try_parse_hex_id(typed, region ? region->grid() : SectorGrid()) &&
      (!region || std::ranges::none_of(region->systems, has_that_name))) {
    parse_profile(typed);
  }
  if (!region) {
    throw BadInput(
        formatted("'{}' is not a profile such as 32M2A3X-4K; to look it up, give a sector with -s FILE or "
                  "STARLANE_SECTOR",
                  typed));
  }
  System system = find_system(*region, typed);
  return {std::move(region), std::move(system)};
}

Words system_words(const std::optional<SectorSource>& source) {
  if (!source || source->path == "-") return {};
  const std::shared_ptr<const Region> region = shared_sector(*source);
  Words words;
  for (const System& system : region->systems) {
    const bool is_one_word = slug(system.name) == lower_case(system.name);
    words.insert(words.end(), {is_one_word ? system.name : slug(system.name), region->short_id_at(system.hex)});
  }
  return words;
}

}  // namespace starlane::cli
