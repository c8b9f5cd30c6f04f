#include "games/star_trader/game.hpp"

#include <algorithm>

#include "document/read.hpp"
#include "engine/setup.hpp"
#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/campaign.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "games/star_trader/state/save.hpp"
#include "games/star_trader/story/story_roles.hpp"

namespace starlane::star_trader {
namespace {

/// A ship earns the first rating whose `percent` it reaches: the share of games in which it is paid off before any
/// loss.
std::string difficulty_of(ShipType ship) {
  static const Node difficulty = read_builtin("tables/star-trader/difficulty.yaml");
  const Node& measured = difficulty["ships"][id_of(ship)];
  const auto rating = std::ranges::find_if(difficulty["ratings"].items(), [&](const Node& it) {
    return 100 * measured["cleared_before_loss"].as_int() >= it["percent"].as_int() * measured["games"].as_int();
  });
  return formatted("{} (paid off by about tick {})", (*rating)["name"].as_text(), measured["median_tick"].as_int());
}

SetupFlag ship_flag() {
  SetupFlag flag{
      .name = "ship", .value = "SHIP", .help = "The ship to start with; a Trader unless given", .asked = true};
  for (const ShipType type :
       {ShipType::trader, ShipType::courier, ShipType::explorer, ShipType::freighter, ShipType::hauler}) {
    const ShipConstants& it = constants_of(type);
    flag.choices.push_back(
        {std::string(id_of(type)), formatted("Hold {}, Drive {}, Hull {}; {} at {} a month; {}", it.hold, it.drive,
                                             it.hull, it.price, it.instalment, difficulty_of(type))});
  }
  return flag;
}

SetupFlag house_flag() {
  return {.name = "house",
          .value = "RULE",
          .help = "A departure from the book",
          .choices = house_rule_choices(),
          .repeats = true,
          .asked = true,
          .question = "Which rules?",
          .offers = {{"book", "By the book: a hard start, and an evening or two to pay off the ship"},
                     {std::string(long_haul),
                      "Long haul: markets sag, payments and pirates grow, and you race a rival across the map"}}};
}

SetupFlag ambition_flag() {
  constexpr EnumMap<AmbitionKind, std::string_view> aims{
      {"Chart seven far systems. It takes the most flying", "Open offices at five far ports. It takes the most money",
       "Carry supplies to six far ports. It takes room in the hold"}};
  SetupFlag flag{.name = "ambition",
                 .value = "AMBITION",
                 .help = "Your goal under the house rule 'ambitions'; a random one unless given",
                 .asked = true,
                 .question = "What is your ambition?",
                 .offers = {{"any", "Leave it to chance"}},
                 .applies = [](const Setup& setup) {
                   return parse_house_rules(values_of(setup, "house"), "--house").has(HouseRule::ambitions);
                 }};
  for (const AmbitionKind kind : every<AmbitionKind>()) {
    flag.choices.push_back({std::string(id_of(kind)), std::string(aims[kind])});
    flag.offers.push_back(flag.choices.back());
  }
  return flag;
}

std::optional<Hex> first_port(const Setting& setting, const std::optional<std::string>& given) {
  if (!given) return setting.region ? std::optional(home_port_of(*setting.region)) : std::nullopt;
  if (!setting.region) throw BadInput("--start needs a sector");
  return starting_port(*setting.region, *given);
}

std::unique_ptr<Campaign> start_campaign(const Setting& setting, const Setup& setup, Referee& referee) {
  const auto ship = parse_enum<ShipType>(value_of(setup, "ship").value_or("trader"), "ship");
  HouseRules rules = parse_house_rules(values_of(setup, "house"), "house rule");
  std::optional<AmbitionKind> ambition;
  if (const auto given = value_of(setup, "ambition")) {
    if (!setting.region) throw BadInput("--ambition needs a sector");
    ambition = parse_enum<AmbitionKind>(*given, "ambition");
    rules.add(HouseRule::ambitions);
  }
  auto world = std::make_shared<const World>(setting.region, setting.rulebook);
  const auto captain = value_of(setup, "captain");
  StoryMemory story{.captain = captain ? checked_captain_name(*captain) : ""};
  Trader trader = start_game(*world, ship, rules, first_port(setting, value_of(setup, "start")), referee, ambition);
  auto campaign =
      std::make_unique<TraderCampaign>(std::move(world), std::move(trader), std::move(story), Seed(setting.seed));
  campaign->introduce_captain(referee);
  return campaign;
}

std::unique_ptr<Campaign> load_campaign(const Setting& setting, const Node& state) {
  Trader trader = read_state(state);
  // A save without roles has the book's seven, whatever other polities its map has.
  if (setting.region) trader.polities = Polities(trader.polities.assigned(), *setting.region);
  auto world = std::make_shared<const World>(setting.region, setting.rulebook, trader.polities);
  return std::make_unique<TraderCampaign>(std::move(world), std::move(trader), read_story(state), Seed(setting.seed));
}

}  // namespace

Game game() {
  return {
      .id = "star-trader",
      .title = "74XX Star Trader",
      .wants_sector = true,
      .flags = {ship_flag(),
                house_flag(),
                ambition_flag(),
                {.name = "captain", .value = "NAME", .help = "Your captain's name; one is made up unless given"},
                {.name = "start", .value = "SYSTEM", .help = "An open port to start from, in place of the home port"}},
      .verbs = TraderCampaign::verbs,
      .prepare_region = ensure_home_port,
      .start = start_campaign,
      .load = load_campaign,
      .story_role = story_role_of,
      .arrivals_open_story_scenes = true};
}

}  // namespace starlane::star_trader
