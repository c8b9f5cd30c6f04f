#include "games/star_trader/campaign.hpp"

#include "engine/named_view.hpp"
#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/actions/terms_typed.hpp"
#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/advice/view.hpp"
#include "games/star_trader/dashboard/dashboard.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/state/invariants.hpp"
#include "games/star_trader/state/save.hpp"
#include "games/star_trader/story/cast.hpp"
#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/story/story_sheets.hpp"
#include "games/star_trader/views/views.hpp"

namespace starlane::star_trader {
namespace {

using TraderView = NamedView<Trader, World, StoryMemory>;

template <Report (*show)(const Trader&, const World&, const VerbArguments&)>
Report without_story(const Trader& trader, const World& world, const StoryMemory& /*story*/,
                     const VerbArguments& arguments) {
  return show(trader, world, arguments);
}

const std::vector<TraderView>& named_views() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  static const std::vector<TraderView> views{
      {{"status", "Where you are, what you owe, your missions, and the news in force"}, status_view},
      {{"market", "What this port sells, and what it offers for your cargo"}, without_story<market_view>},
      {{"board", "The missions posted here, and your own"}, board_view},
      {{"services", "The fuel, repairs, crew, modules and ships to be had here"}, without_story<services_view>},
      {{"ship", "The ship, its modules, crew and hold"}, ship_view},
      {{"standing", "Your standing with each faction, and your milestones"}, without_story<standing_view>},
      {{"prices", "What you have seen bought and sold, where and when", {{"cargo", text, optional, every_id<Cargo>()}}},
       without_story<prices_view>},
      {{"trade", "Each cargo's price here, the best market that you know, and the margin"}, without_story<trade_view>},
      {{"nearby",
        "A map and a list of the ports around you",
        {{.name = "hexes", .kind = integer, .presence = optional, .range = std::pair(1, 12)}}},
       without_story<nearby_view>},
      // Advice needs more than the trader and the world, so `TraderCampaign::view` calls it directly.
      {{"advise", "What to do now and why, with the odds"}, nullptr},
  };
  return views;
}

}  // namespace

TraderCampaign::TraderCampaign(std::shared_ptr<const World> world, Trader trader, StoryMemory story, Seed seed)
    : world_(std::move(world)), trader_(std::move(trader)), story_(std::move(story)), seed_(seed) {
  Narrator narrator(story_, trader_, *world_, seed_);
  catch_up(narrator);
}

void TraderCampaign::narrated(Referee& referee, const std::function<void()>& rule) {
  if (!referee.listening()) return rule();
  Narrator narrator(story_, trader_, *world_, seed_, &referee);
  const NarratorScope scope(trader_, narrator);
  rule();
  catch_up(narrator);
}

void TraderCampaign::introduce_captain(Referee& referee) {
  narrated(referee, [&] { narrate(trader_, referee, tell_opening); });
}

const std::vector<Verb>& TraderCampaign::verbs() {
  static const std::vector<Verb> all = verbs_in(action_verbs(), named_views());
  return all;
}

Node TraderCampaign::state() const {
  Node state = write_state(trader_);
  state.add(std::string(story_key), write_story(story_));
  return state;
}

std::vector<Move> TraderCampaign::candidates() const {
  std::vector<Move> moves;
  for (const Action& action : star_trader::candidates(trader_, *world_)) {
    if (star_trader::judge(trader_, *world_, action).legal())
      moves.push_back(move_for(action, trader_, *world_, places_));
  }
  // `nearby` and `actions` show the rest.
  constexpr int journeys_on_the_menu = 7;
  int journeys = 0;
  for (Move& move : moves) {
    if (move.words.front() == "travel" && !move.minor) move.minor = ++journeys > journeys_on_the_menu;
  }
  return moves;
}

Verdict TraderCampaign::judge(const Words& move) const {
  Verdict verdict = star_trader::judge(trader_, *world_, parse_action(move, trader_, *world_, places_));
  if (!verdict.warning.empty()) verdict.warning = capitalised(verdict.warning) + '.';
  return verdict;
}

Forecast TraderCampaign::forecast(const Words& move) const {
  return forecast_of(parse_action(move, trader_, *world_, places_), trader_, *world_);
}

void TraderCampaign::perform(const Words& move, Referee& referee) {
  const Action action = parse_action(move, trader_, *world_, places_);
  narrated(referee, [&] { star_trader::perform(trader_, *world_, action, referee); });
}

bool TraderCampaign::has_step() const { return star_trader::has_step(trader_); }
void TraderCampaign::step(Referee& referee) {
  narrated(referee, [&] { star_trader::step(trader_, *world_, referee); });
}

Report TraderCampaign::view(const Words& words) const {
  if (words == Words{"advise"}) return advice::advise_view(trader_, world_, waiting());
  StoryMemory story = story_;
  if (words.front() == "board") {
    Narrator narrator(story, trader_, *world_, seed_);
    invent_postings(narrator);
  }
  return show_named_view(named_views(), words, trader_, *world_, story);
}

Page TraderCampaign::situation() const { return situation_of(trader_, *world_); }

std::string TraderCampaign::scene() const {
  return formatted("Tick {}, {}", trader_.tick, name_at(trader_, *world_, trader_.location));
}

std::optional<std::string> TraderCampaign::broken_invariant() const {
  return star_trader::broken_invariant(trader_, *world_);
}

void TraderCampaign::resolve_alias(std::string& key, std::string& value) const {
  if (key == "location") {
    const Hex hex = places_.find(value);
    value = formatted("{}/{}", hex.column, hex.row);
  } else if (const auto left = parse_integer(value); key == "hull" && left) {
    const int hull = trader_.ship.stats().hull;
    if (*left < 1 || *left > hull) throw BadInput(formatted("hull must be from 1 to {}", hull));
    key = "ship.damage";
    value = std::to_string(hull - *left);
  } else if (key == "captain") {
    key = formatted("{}.captain", story_key);
    value = checked_captain_name(value);
  } else if (key == "fuel" || key == "damage" || key == "name") {
    key = "ship." + key;
  } else if (key == "debt" || key == "arrears") {
    key = "loan." + key;
  } else if (state().find(key) == nullptr) {
    constexpr std::string_view standing = "standing.";
    const std::string typed = key.starts_with(standing) ? key.substr(standing.size()) : key;
    const auto faction = trader_.polities.find_faction(typed);
    if (!faction) return;
    if (!trader_.polities.has(*faction)) throw BadInput(unknown_word("polity", typed, polity_ids(trader_.polities)));
    key = formatted("{}{}", standing, id_of(*faction));
  }
}

MapMarks TraderCampaign::marks() const { return marks_of(trader_, *world_); }

std::unique_ptr<Dashboard> TraderCampaign::dashboard(const std::vector<Move>& legal) const {
  return std::make_unique<Dashboard>(trader_dashboard({trader_, *world_, places_, legal}));
}

KnownPlace TraderCampaign::here() const {
  return {name_at(trader_, *world_, trader_.location), world_->region ? std::optional(trader_.location) : std::nullopt};
}

std::vector<KnownPlace> TraderCampaign::places_off_the_map() const {
  std::vector<KnownPlace> places;
  for (const auto& [hex, port] : trader_.chart.ports) places.push_back({port.name});
  return places;
}

Report TraderCampaign::describe_place(const KnownPlace& place) const {
  std::optional<Hex> hex = place.hex;
  for (const auto& [key, port] : trader_.chart.ports) {
    if (!hex && port.name == place.name) hex = key;
  }
  return hex ? port_history(*hex, story_, trader_, *world_) : Report{};
}

std::vector<Person> TraderCampaign::people() const { return people_in(story_, trader_, *world_); }
std::vector<Thread> TraderCampaign::threads() const { return threads_in(story_, trader_, *world_); }

}  // namespace starlane::star_trader
