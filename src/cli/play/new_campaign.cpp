#include "cli/play/new_campaign.hpp"

#include <algorithm>

#include "cli/command_referee.hpp"
#include "cli/oracle/table_input.hpp"
#include "cli/play/games.hpp"
#include "cli/sector/sector_input.hpp"
#include "cli/terminal.hpp"
#include "engine/save_file.hpp"
#include "generators/region.hpp"

namespace starlane::cli {
namespace {

Words choice_keys(const SetupFlag& flag) {
  Words keys;
  for (const Option& choice : flag.choices) keys.push_back(choice.key);
  return keys;
}

/// Games may share a flag's name, each with a meaning and choices of its own.
void add_game_flag(std::vector<Flag>& all, const Game& game, const SetupFlag& flag) {
  auto shared = std::ranges::find(all, flag.name, &Flag::name);
  if (shared == all.end())
    shared = all.insert(shared, {.name = flag.name, .value = flag.value, .repeats = flag.repeats});
  shared->help += formatted("{}In {}: {}", shared->help.empty() ? "" : ". ", game.id, flag.help);
  for (const Option& choice : flag.choices) {
    if (std::ranges::count(shared->choices, choice.key) == 0) shared->choices.push_back(choice.key);
  }
}

Words checked_values(const SetupFlag& flag, Words values) {
  if (flag.choices.empty()) return values;
  const Words keys = choice_keys(flag);
  Words checked;
  for (const std::string& value : values) {
    for (const std::string_view typed : split(value, ',')) {
      const auto key =
          std::find_if(keys.begin(), keys.end(), [&](const std::string& known) { return slug(known) == slug(typed); });
      if (key == keys.end()) throw BadInput(unknown_word("--" + flag.name, typed, keys));
      checked.push_back(*key);
    }
  }
  return checked;
}

Setup setup_of(const Game& game, const Arguments& arguments) {
  Setup setup;
  for (const SetupFlag& flag : game.flags) {
    if (!arguments.has(flag.name)) continue;
    Words values = checked_values(flag, arguments.all(flag.name));
    if (!flag.repeats && values.size() > 1) values = {values.back()};
    setup[flag.name] = std::move(values);
  }
  for (const Game& other : all_games()) {
    for (const SetupFlag& flag : other.flags) {
      if (!arguments.has(flag.name) || setup.contains(flag.name)) continue;
      throw BadInput(formatted("--{} belongs to {}, not to {}", flag.name, other.id, game.id));
    }
  }
  return setup;
}

void warn_of_unknown_fields(const Region& region) {
  const auto has_gaps = [](const System& system) {
    return !(system.profile.knows(Field::ac) && system.profile.knows(Field::pp) && system.profile.knows(Field::pw) &&
             system.profile.knows(Field::tn));
  };
  const auto count = std::count_if(region.systems.begin(), region.systems.end(), has_gaps);
  if (count == 0) return;
  warn(formatted("this map has a ? for Ac, Pp, Pw or Tn in {}; play takes those for closed, empty, lawless and calm",
                 counted(count, "system")));
}

std::optional<Region> region_for(const Game& game, const Arguments& arguments, const std::string& seed,
                                 const Rulebook& rulebook) {
  const bool shapes_one = shapes_new_sector(arguments);
  if (arguments.has("no-sector")) return std::nullopt;
  if (!shapes_one) {
    if (auto given = optional_region(arguments); given || !game.wants_sector) return given;
  }
  RegionRequest request;
  request.seed = seed;
  request.preset = arguments.choice<Preset>("preset").value_or(request.preset);
  request.density = arguments.choice<Density>("density").value_or(request.density);
  return generate_region(request, rulebook);
}

}  // namespace

std::vector<Flag> new_campaign_flags() {
  Words game_ids;
  std::vector<Flag> game_flags;
  for (const Game& game : all_games()) {
    game_ids.push_back(game.id);
    for (const SetupFlag& flag : game.flags) add_game_flag(game_flags, game, flag);
  }
  return flags({
      {{.name = "game", .value = "GAME", .help = "Which game", .choices = game_ids},
       {.name = "force", .help = "Replace the save that is there"},
       {.name = "no-sector", .help = "Play without a map"},
       {.name = "preset", .value = "PRESET", .help = "Generate a sector of this kind", .choices = every_id<Preset>()},
       {.name = "density", .value = "DENSITY", .help = "Generate a sector this dense", .choices = every_id<Density>()}},
      sector_flags(),
      game_flags,
  });
}

Play new_campaign(const Arguments& arguments, Outcome& opening) {
  const Game& game = game_called(all_games(), arguments.text("game").value_or(all_games().at(0).id));
  const Rulebook rulebook = rulebook_for(game, arguments);
  NewCampaign plan{.seed = seed_of(arguments), .tables = rulebook.players_tables(), .setup = setup_of(game, arguments)};
  plan.region = region_for(game, arguments, plan.seed, rulebook);
  if (plan.region) warn_of_unknown_fields(*plan.region);
  plan.first_dice = real_dice_of(arguments);
  if (plan.first_dice && plan.first_dice->asks_for_each()) {
    plan.dice = DiceMode::ask;
    plan.first_dice.reset();
  }
  Play play(game, std::move(plan), opening);
  if (!arguments.has("seed"))
    opening.events.insert(opening.events.begin(), {Voice::plain, "seed", formatted("Seed {}.", play.save().seed), {}});
  return play;
}

}  // namespace starlane::cli
