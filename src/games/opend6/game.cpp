#include "games/opend6/game.hpp"

#include "engine/dashboard.hpp"
#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/skills/roller.hpp"
#include "games/opend6/state/invariants.hpp"
#include "games/opend6/state/start.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

/// A ship and its crew, whose moves are the procedures of the rules.
class Starship : public Campaign {
 public:
  Starship(const Setting& setting, State state) : setting_(setting), state_(std::move(state)) {}

  Node state() const override { return write_state(state_); }
  std::vector<Move> candidates() const override { return opend6::candidates(state_, region()); }

  Verdict judge(const Words& move) const override {
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    const Orders orders = read_request(procedure, move).orders;
    return Verdict::forbidden(refusal_of_move(procedure, {state_, orders, setting_}));
  }

  Forecast forecast(const Words& move) const override {
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    return forecast_move(procedure, {state_, read_request(procedure, move).orders, setting_});
  }

  void perform(const Words& move, Referee& referee) override {
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    const Orders orders = read_request(procedure, move).orders;
    run_on(state_, procedure, {state_, orders, setting_}, referee);
  }

  Report view(const Words& words) const override { return show_named_view(named_views(), words, state_, setting_); }
  Page situation() const override { return situation_of(state_); }

  std::string scene() const override {
    return formatted("{}, {}", day_of(state_.clock), state_.voyage ? whereabouts(state_) : state_.here().name);
  }

  bool over() const override { return false; }
  Credits purse() const override { return state_.credits; }
  std::optional<std::string> broken_invariant() const override { return opend6::broken_invariant(state_); }

  void resolve_alias(std::string& key, std::string& value) const override {
    if (key == "location") value = find_world(state_, region(), value).id;
    key = replaced(key, "maneuverability", "manoeuvrability");
  }

  std::unique_ptr<Dashboard> dashboard(const std::vector<Move>& legal) const override {
    return state_.chase ? std::make_unique<Dashboard>(chase_dashboard(state_, legal)) : nullptr;
  }

  std::vector<Person> people() const override {
    std::vector<Person> aboard;
    for (const Character& each : state_.characters) {
      aboard.push_back({.name = each.name,
                        .role = "crew",
                        .notes = formatted("{}; {}", capitalised(to_string(each.skills)), to_string(each.points))});
    }
    return aboard;
  }

  MapMarks marks() const override {
    MapMarks marks{.here = state_.here().hex};
    for (const WorldId& id : state_.trail) {
      if (const auto hex = state_.log.at(id).hex) marks.trail.push_back(*hex);
    }
    if (const auto goal = state_.voyage ? state_.log.at(state_.voyage->to).hex : std::nullopt) {
      marks.pins.push_back({*goal, "Bound for " + state_.name_of(state_.voyage->to)});
    }
    return marks;
  }

  KnownPlace here() const override { return {state_.here().name, state_.here().hex}; }
  std::vector<KnownPlace> places_off_the_map() const override {
    std::vector<KnownPlace> places;
    for (const auto& [id, world] : state_.log) {
      if (!world.hex) places.push_back({world.name});
    }
    return places;
  }
  Report describe_place(const KnownPlace& place) const override {
    for (const auto& [id, world] : state_.log) {
      if (world.hex == place.hex && (place.hex || world.name == place.name)) return log_entry(state_, setting_, id);
    }
    return {};
  }

 private:
  const Region* region() const { return setting_.region.get(); }

  const Setting& setting_;
  State state_;
};

std::unique_ptr<Campaign> start_campaign(const Setting& setting, const Setup& setup, Referee& referee) {
  return std::make_unique<Starship>(setting, starting_state(setting, setup, referee));
}

std::unique_ptr<Campaign> load_campaign(const Setting& setting, const Node& state) {
  return std::make_unique<Starship>(setting, read_state(state));
}

const std::vector<Verb>& all_verbs() {
  static const std::vector<Verb> verbs = verbs_in(procedures(Scope::campaign), named_views());
  return verbs;
}

StoryRole story_role_of(const Event& event) {
  static const Words turning_points =
      words_of("adrift boarded caught collision drive_cut_out sabotaged wrong_destination");
  static const Words scenes = words_of(
      "airlock_torn arrived chase_began chase_ended control_lost cut_out damaged departed escaped evaded hit mishap "
      "notorious pursuer_collides remark "
      "repaired rumours sabotage_found started stunt tether_broken unseen watchers_noticed");
  if (has_word(turning_points, event.kind)) return StoryRole::turning_point;
  return has_word(scenes, event.kind) ? StoryRole::scene : StoryRole::routine;
}

}  // namespace

Game game() {
  return {.id = "opend6",
          .title = "OpenD6 starship operations",
          .flags = setup_flags(),
          .verbs = all_verbs,
          .start = start_campaign,
          .load = load_campaign,
          .story_role = story_role_of,
          .travel_verb = "jump"};
}

}  // namespace starlane::opend6
