#include "games/freeform/game.hpp"

#include "engine/known_systems.hpp"
#include "engine/setup.hpp"
#include "engine/story/campaign_map.hpp"
#include "games/freeform/charts.hpp"
#include "games/freeform/views.hpp"
#include "generators/visit/crew_variables.hpp"
#include "oracle/prompts.hpp"
#include "oracle/table_roll.hpp"
#include "sector/describe.hpp"

namespace starlane::freeform {
namespace {

constexpr std::string_view twist_event = "twist";

struct MoveRow {
  Verb verb;
};

const std::vector<MoveRow>& move_rows() {
  using enum Parameter::Kind;
  static const std::vector<MoveRow> rows{
      {{"scene", "Begin the next scene, which may have a twist", {{"title", text, Parameter::Presence::optional}}}},
      {{"travel", "Go somewhere, chart what lies around it, and begin a scene there", {{"place", text}}}},
  };
  return rows;
}

class FreeformCampaign : public Campaign {
 public:
  FreeformCampaign(const Setting& setting, State state) : setting_(setting), state_(std::move(state)) {}

  Node state() const override { return write_state(state_, setting_.region.get()); }

  std::vector<Move> candidates() const override {
    constexpr std::size_t longest_menu = 6;
    MoveList moves(move_rows());
    moves.add("scene");
    for (const Destination& destination : destinations(state_, *charts()))
      moves.add("travel", {{"place", destination.word}}, destination.summary, moves.size() >= longest_menu);
    return moves.take();
  }

  Verdict judge(const Words& move) const override {
    const auto place = destination_of(arguments_of(move));
    if (!place) return {};
    if (is_same_place(*place, state_.location))
      return Verdict::forbidden(formatted("you are already at {}; 'scene' begins another scene here", place->name));
    if (place->hex && charts()->system_at(*place->hex) == nullptr) return Verdict::risky("That is off your charts.");
    return {};
  }

  void perform(const Words& move, Referee& referee) override {
    const VerbArguments arguments = arguments_of(move);
    ++state_.scene;
    state_.title = arguments.text("title");
    state_.is_opening = true;
    if (const auto place = destination_of(arguments)) travel_to(*place, referee);
  }

  // The twist is a step of its own, so that the new scene has begun while a real die is asked for.
  bool has_step() const override { return state_.is_opening; }
  void step(Referee& referee) override {
    state_.is_opening = false;
    if (state_.twists == 0 || referee.roll(twist_die, "a twist") > state_.twists)
      return referee.tell("no_twist", "The scene begins as you expect.");
    referee.tell("has_twist", "The scene has a twist.");
    // Anyone may come back in a twist, so those who are far away count as much as those who are near.
    const VariableSource variables = crew_variables(charts(), state_.location.hex, state_.location.name);
    const auto from_anywhere = [&](Variable variable) {
      ValueGroups groups = variables(variable);
      if (variable != Variable::person && variable != Variable::thread) return groups;
      Words all;
      for (const Words& group : groups) all.insert(all.end(), group.begin(), group.end());
      return ValueGroups{all};
    };
    const Rulebook& rulebook = setting_.rulebook;
    const TableRoll roll =
        roll_table(rulebook.table("oracle/scene-twist"), {}, rulebook, referee, nullptr, from_anywhere);
    referee.tell(Voice::warning, twist_event, "{}", roll.result.text);
  }

  Report view(const Words& words) const override {
    return show_named_view(named_views(), words, *this, state_, setting_, *charts());
  }
  Page situation() const override { return situation_of(state_, *charts()); }
  std::string scene() const override { return scene_heading(state_); }
  bool over() const override { return false; }
  Credits purse() const override { return {}; }
  std::optional<std::string> broken_invariant() const override { return std::nullopt; }

  void resolve_alias(std::string& key, std::string& value) const override {
    if (key != "location") return;
    const KnownPlace place = find_destination(setting_, *charts(), state_, value);
    value = id_of_place(setting_.region.get(), place.hex, place.name);
  }

  MapMarks marks() const override { return {.here = state_.location.hex, .trail = state_.trail}; }
  std::string character() const override { return state_.name; }
  KnownPlace here() const override { return state_.location; }
  std::vector<KnownPlace> places_off_the_map() const override {
    return setting_.region ? std::vector<KnownPlace>{} : state_.visited;
  }
  void uncover(Region& map) const override { uncover_map(map, state_); }

  /// A first arrival on the map says what is there.
  std::string place_sentence() const {
    const System* system = state_.location.hex ? charts()->system_at(*state_.location.hex) : nullptr;
    return system != nullptr ? " " + profile_sentence(system->profile) : "";
  }

 private:
  static VerbArguments arguments_of(const Words& move) { return {find_verb(move_rows(), move.front()).verb, move}; }

  /// The crew's map. The menu judges many moves, so it is made again only when the story or the place has changed.
  std::shared_ptr<const Region> charts() const {
    if (!charts_ || story_in_charts_ != setting_.story) {
      charts_ = std::make_shared<const Region>(crew_map(setting_, *this));
      story_in_charts_ = setting_.story;
    }
    return charts_;
  }

  std::optional<KnownPlace> destination_of(const VerbArguments& arguments) const {
    if (!arguments.has("place")) return std::nullopt;
    return find_destination(setting_, *charts(), state_, arguments.text("place"));
  }

  void travel_to(const KnownPlace& place, Referee& referee) {
    const std::shared_ptr<const Region> before = charts();
    const bool is_new = !state_.has_visited(place);
    state_.arrive_at(place);
    charts_.reset();
    referee.tell(Voice::good, "arrived", "{} {} {}.{}", state_.name, is_new ? "comes to" : "returns to", place.name,
                 is_new ? place_sentence() : "");
    Words charted;
    for (const System& system : charts()->systems) {
      if (system.hex != place.hex && before->system_at(system.hex) == nullptr)
        charted.push_back(charts()->name_at(system.hex));
    }
    if (!charted.empty()) referee.tell("charted", "Your charts gain {}.", listed(charted));
  }

  const Setting& setting_;
  State state_;
  mutable std::shared_ptr<const Region> charts_;
  mutable std::shared_ptr<const StoryState> story_in_charts_;
};

KnownPlace first_place(const Setting& setting, const std::optional<std::string>& named, Referee& referee) {
  if (!setting.region) return {named ? *named : prompt("oracle/parts/place-name", referee, setting.rulebook)};
  const Region& region = *setting.region;
  const System* system = named ? &find_known_system(region, *named) : likeliest_start(region);
  if (system == nullptr) throw Refused("this map has no system to start in; to play without one, use --no-sector");
  return {known_name_of(region, *system), system->hex};
}

std::unique_ptr<Campaign> start_campaign(const Setting& setting, const Setup& setup, Referee& referee) {
  const auto name = value_of(setup, "name");
  State state{.name = name ? *name : person_name(referee, setting.rulebook)};
  state.arrive_at(first_place(setting, value_of(setup, "start"), referee));
  auto campaign = std::make_unique<FreeformCampaign>(setting, state);
  referee.tell(Voice::good, "started", "The story of {} begins at {}.{}", state.name, state.location.name,
               campaign->place_sentence());
  referee.tell("advice",
               "Bring your own rules. 'ask' and 'roll' consult the oracle, 'visit' finds you a job, 'keep' "
               "remembers what was rolled, and 'note' writes in the journal.");
  return campaign;
}

std::unique_ptr<Campaign> load_campaign(const Setting& setting, const Node& state) {
  return std::make_unique<FreeformCampaign>(setting, read_state(state, setting.region.get()));
}

const std::vector<Verb>& all_verbs() {
  static const std::vector<Verb> verbs = verbs_in(move_rows(), named_views());
  return verbs;
}

StoryRole story_role_of(const Event& event) {
  if (event.kind == twist_event) return StoryRole::prompt;
  return event.voice == Voice::good ? StoryRole::scene : StoryRole::routine;
}

}  // namespace

Game game() {
  return {.id = "freeform",
          .title = "Freeform",
          .wants_sector = true,
          .flags = {{.name = "name", .value = "NAME", .help = "Your character's name", .asked = true},
                    {.name = "start", .value = "SYSTEM", .help = "Where to begin; any name, without a sector"}},
          .verbs = all_verbs,
          .prepare_region = cover_map,
          .start = start_campaign,
          .load = load_campaign,
          .story_role = story_role_of,
          .keeps_secrets = true,
          .has_rules = false,
          .moves_open_scenes = true};
}

}  // namespace starlane::freeform
