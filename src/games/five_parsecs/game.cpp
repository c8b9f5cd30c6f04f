#include "games/five_parsecs/game.hpp"

#include "engine/named_view.hpp"
#include "engine/setup.hpp"
#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/book/wanted_tables.hpp"
#include "games/five_parsecs/state/invariants.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "games/five_parsecs/views/story.hpp"
#include "games/five_parsecs/views/views.hpp"
#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {
namespace {

const std::vector<NamedView<State, Setting>>& named_views() {
  static const std::vector<NamedView<State, Setting>> views{
      {{"status", "The campaign at a glance"}, status_view},
      {{"roster", "The roster sheet, to read or print"}, roster_view},
      {{"worlds", "Worlds visited, with their Patrons and Rivals"}, worlds_view},
      {{"steps", "The steps of the turn, and where you are in it"}, steps_view},
      {{"tables", "The book's tables, and which you have entered"}, tables_view},
      {{"kept-rows", "The rows of your book that you have kept"}, kept_rows_view},
      {{"effects", "The words that record a result"}, effects_view},
  };
  return views;
}

class CrewCampaign : public Campaign {
 public:
  CrewCampaign(const Setting& setting, State state) : setting_(setting), state_(std::move(state)) {}

  Node state() const override { return write_state(state_); }

  std::vector<Move> candidates() const override {
    return over() ? std::vector<Move>{} : five_parsecs::candidates(state_, setting_);
  }
  Verdict judge(const Words& move) const override { return plan_move(state_, setting_, move).verdict; }
  Forecast forecast(const Words& move) const override { return plan_move(state_, setting_, move).forecast; }
  void perform(const Words& move, Referee& referee) override {
    RuleContext context{state_, setting_, referee};
    plan_move(state_, setting_, move).act(context);
  }

  bool has_step() const override { return has_more_to_do(state_) && !over(); }
  void step(Referee& referee) override {
    RuleContext context{state_, setting_, referee};
    do_next_step(context);
  }

  Report view(const Words& words) const override { return show_named_view(named_views(), words, state_, setting_); }
  Page situation() const override { return situation_of(state_); }
  std::string scene() const override {
    return state_.step == Step::muster ? "Muster" : formatted("Turn {}, {}", state_.turn, state_.here().name);
  }

  bool over() const override { return state_.crew.empty() && state_.step != Step::muster; }
  Credits purse() const override { return state_.credits; }
  std::optional<std::string> broken_invariant() const override { return five_parsecs::broken_invariant(state_); }

  void resolve_alias(std::string& key, std::string& value) const override {
    if (key == "location") value = find_destination(state_, setting_, value).key;
    // Every world has these two keys. Typed without a world, they refer to the current one.
    if (key == "notes" || key == "war") key = formatted("worlds.{}.{}", state_.location, key);
    // A script may know a character by their title, as in `set dr.savvy 1`.
    const std::size_t start = key.starts_with("crew.") ? key.find('.') + 1 : 0;
    const std::size_t end = key.find('.', start);
    const std::string who = end == std::string::npos ? "" : key.substr(start, end - start);
    const Member* titled = member_with_title(state_, who);
    if (titled != nullptr && member_with(state_, who) == nullptr) key.replace(start, who.size(), titled->id);
  }

  MapMarks marks() const override {
    MapMarks marks{.here = state_.here().hex, .trail = state_.trail};
    for (const auto& [key, world] : state_.worlds) {
      if (world.hex && world.war != War::peace)
        marks.pins.push_back({*world.hex, formatted("{}: {}", world.name, id_of(world.war))});
    }
    return marks;
  }

  KnownPlace here() const override { return {state_.here().name, state_.here().hex}; }
  std::vector<KnownPlace> places_off_the_map() const override {
    std::vector<KnownPlace> places;
    for (const auto& [key, world] : state_.worlds) {
      if (!world.hex) places.push_back({world.name});
    }
    return places;
  }
  Report describe_place(const KnownPlace& place) const override { return world_report(state_, place); }
  std::vector<Person> people() const override { return people_of(state_); }
  std::vector<Thread> threads() const override { return threads_of(state_); }

 private:
  const Setting& setting_;
  State state_;
};

std::unique_ptr<Campaign> start_campaign(const Setting& setting, const Setup& setup, Referee& referee) {
  State state;
  if (const auto pace = value_of(setup, "pace")) state.pace = parse_enum<Pace>(*pace, "pace");
  const std::optional<std::string> named = value_of(setup, "start");
  start_at(state, named ? find_destination(state, setting, *named) : first_world(state, setting, referee));
  state.ship = Ship{.name = ship_name(referee, setting.rulebook)};
  referee.tell("started",
               "This bookkeeper is unofficial and holds none of the game's tables. Keep your Five Parsecs From Home "
               "book at hand.");
  return std::make_unique<CrewCampaign>(setting, std::move(state));
}

std::unique_ptr<Campaign> load_campaign(const Setting& setting, const Node& state) {
  return std::make_unique<CrewCampaign>(setting, read_state(state));
}

SetupFlag pace_flag() {
  return {.name = "pace",
          .value = "PACE",
          .help = "How often a turn stops for you; stepwise unless given",
          .choices = {{"quick", "Pass steps with nothing to decide, and keep the rows that you look up"},
                      {"stepwise", "Stop at every step, and ask about every roll (the default)"}},
          .asked = true,
          .question = "Which pace?"};
}

const std::vector<Verb>& all_verbs() {
  static const std::vector<Verb> verbs = verbs_in(move_verbs(), named_views());
  return verbs;
}

}  // namespace

Game game() {
  return {.id = "five-parsecs",
          .title = "Five Parsecs From Home (unofficial)",
          .flags = {{.name = "start", .value = "SYSTEM", .help = "The first world; any name, without a sector"},
                    pace_flag()},
          .verbs = all_verbs,
          .start = start_campaign,
          .load = load_campaign,
          .wanted_tables = wanted_tables,
          .story_role = story_role_of};
}

}  // namespace starlane::five_parsecs
