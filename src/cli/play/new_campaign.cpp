#include "cli/play/new_campaign.hpp"

#include <algorithm>

#include "cli/play/games.hpp"
#include "engine/save_file.hpp"
#include "generators/region.hpp"

namespace starlane::cli {
namespace {

Words checked_values(const SetupFlag& flag, Words values) {
  if (flag.choices.empty()) return values;
  const Words keys = collect_words(flag.choices, &Option::key);
  Words checked;
  for (const std::string& value : values) {
    for (const std::string_view typed : split(value, ',')) {
      const auto key = std::ranges::find_if(keys, [&](const std::string& known) { return slug(known) == slug(typed); });
      if (key == keys.end()) throw BadInput(unknown_word("--" + flag.name, typed, keys));
      checked.push_back(*key);
    }
  }
  return checked;
}

Setup checked_setup(const Game& game, const Setup& given) {
  Setup setup;
  for (const SetupFlag& flag : game.flags) {
    if (!given.contains(flag.name)) continue;
    Words values = checked_values(flag, given.at(flag.name));
    if (!flag.repeats && values.size() > 1) values = {values.back()};
    setup[flag.name] = std::move(values);
  }
  for (const Game& other : all_games()) {
    for (const SetupFlag& flag : other.flags) {
      if (given.contains(flag.name) && !setup.contains(flag.name))
        throw BadInput(formatted("--{} belongs to {}, not to {}", flag.name, other.id, game.id));
    }
  }
  return setup;
}

void warn_of_unknown_fields(const Region& region) {
  const auto has_unknown_field = [](const System& system) {
    return !(system.profile.knows(Field::ac) && system.profile.knows(Field::pp) && system.profile.knows(Field::pw) &&
             system.profile.knows(Field::tn));
  };
  const auto count = std::ranges::count_if(region.systems, has_unknown_field);
  if (count == 0) return;
  warn(
      formatted("this map has a ? for Ac, Pp, Pw or Tn in {}; the game takes such an Ac as closed, Pp as empty, Pw as "
                "lawless and Tn as calm",
                counted(count, "system")));
}

std::optional<Region> region_for(const Game& game, const NewCampaignRequest& request, const std::string& seed,
                                 const Rulebook& rulebook) {
  if (request.without_sector) return std::nullopt;
  if (!request.preset && !request.density) {
    if (request.sector) return read_sector(*request.sector);
    if (!game.wants_sector) return std::nullopt;
  }
  RegionRequest region;
  region.seed = seed;
  region.preset = request.preset.value_or(region.preset);
  region.density = request.density.value_or(region.density);
  return generate_region(region, rulebook);
}

}  // namespace

const Game& NewCampaignRequest::chosen_game() const {
  return game ? game_called(all_games(), *game) : all_games().front();
}

NewCampaign plan_campaign(const NewCampaignRequest& request, const DiceOptions& dice, const TableSearch& tables) {
  const Game& game = request.chosen_game();
  const Rulebook rulebook = rulebook_for(game, tables, game.has_rules ? Words{} : given_table_names(tables));
  NewCampaign plan{.seed = dice.seed ? *dice.seed : fresh_seed(),
                   .tables = rulebook.players_tables(),
                   .setup = checked_setup(game, request.setup)};
  plan.region = region_for(game, request, plan.seed, rulebook);
  if (plan.region) warn_of_unknown_fields(*plan.region);
  if (dice.real_dice && dice.real_dice->asks_for_each()) {
    plan.dice = DiceMode::ask;
  } else {
    plan.first_dice = dice.real_dice;
  }
  return plan;
}

}  // namespace starlane::cli
