#include "cli/play/wizard.hpp"

#include "cli/play/games.hpp"

namespace starlane::cli {
namespace {

bool choose_game(NewCampaignRequest& request, const Chooser& choose) {
  if (request.game) return true;
  std::vector<Option> games;
  for (const Game& game : all_games()) games.push_back({game.id, game.title});
  const auto chosen = choose("Which game?", games);
  if (chosen && !chosen->empty()) request.game = chosen;
  return chosen.has_value();
}

bool choose_flag_value(const SetupFlag& flag, Setup& setup, const Chooser& choose) {
  if (!flag.asked || setup.contains(flag.name) || !flag.applies(setup)) return true;
  const bool has_offers = !flag.offers.empty();
  const auto chosen =
      choose(flag.question.empty() ? flag.help : flag.question, has_offers ? flag.offers : flag.choices);
  if (!chosen) return false;
  const bool is_default = chosen->empty() || (has_offers && *chosen == flag.offers.front().key);
  if (!is_default) setup[flag.name] = {*chosen};
  return true;
}

bool choose_map(NewCampaignRequest& request, const Chooser& choose) {
  const bool is_decided = request.sector || request.without_sector || request.preset || request.density;
  if (is_decided || !request.chosen_game().wants_sector) return true;
  const auto chosen = choose(
      "Which map?", {{std::string(id_of(Preset::book)), "By the book: a hard frontier, where most ports are closed"},
                     {std::string(id_of(Preset::settled)), "Settled space: more people, and more open ports"}});
  if (chosen && !chosen->empty()) request.preset = parse_enum<Preset>(*chosen, "map");
  return chosen.has_value();
}

}  // namespace

bool complete_new_campaign(NewCampaignRequest& request, const Chooser& choose) {
  if (!choose_game(request, choose)) return false;
  for (const SetupFlag& flag : request.chosen_game().flags) {
    if (!choose_flag_value(flag, request.setup, choose)) return false;
  }
  return choose_map(request, choose);
}

}  // namespace starlane::cli
