#include "games/opend6/game.hpp"

#include "games/opend6/actions/candidates.hpp"
#include "games/opend6/actions/one_shot.hpp"
#include "games/opend6/gazetteer/atlas.hpp"
#include "games/opend6/state/start.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

Refusal forbids_timing(When when, const State& state) {
  if (when == When::always) return {};
  if (when == When::in_a_jump) return state.in_jump() ? "" : "the ship is not in a jump";
  if (state.in_jump()) return "the ship is in a jump; 'arrive' ends it";
  return when == When::in_a_system && state.adrift() ? "the ship is adrift in deep space" : "";
}

/// A ship and its crew, whose moves are the procedures of the rules.
class Starship : public Campaign {
 public:
  Starship(const Setting& setting, State state) : setting_(setting), state_(std::move(state)) {}

  Node state() const override { return state_to_node(state_); }
  std::vector<Move> candidates() const override { return moves_on_offer(state_, region()); }

  Verdict judge(const Words& move) const override {
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    const Orders orders = read_words(procedure, move);
    const Refusal untimely = forbids_timing(procedure.when, state_);
    return Verdict::forbidden(untimely.empty() ? refusal_of(procedure, {state_, orders, setting_}) : untimely);
  }

  void perform(const Words& move, Referee& referee) override {
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    const Orders orders = read_words(procedure, move);
    Bridge bridge{state_, orders, setting_, referee};
    procedure.run(bridge);
  }

  Report view(const Words& words) const override {
    const std::string& name = words.front();
    const Words rest(words.begin() + 1, words.end());
    if (name == "gazetteer") return gazetteer_of(state_, logged(rest));
    if (name == "planets") return planet_log_of(state_, logged(rest.empty() ? rest : Words{joined(rest)}));
    if (name == "odds") return odds(rest.empty() ? Words{"speed"} : rest);
    if (name == "words") return words_of_move(find_procedure(Scope::campaign, rest.empty() ? "jump" : rest.front()));
    return status_of(state_);
  }

  Page situation() const override { return situation_of(state_); }

  std::string scene() const override {
    const std::string date = date_of(state_.clock);
    return formatted("{}, {}", date.substr(0, date.find(',')),
                     state_.voyage ? whereabouts(state_) : state_.here().name);
  }

  bool over() const override { return false; }
  Credits purse() const override { return state_.credits; }
  std::optional<std::string> broken_invariant() const override { return flaw_in(state_); }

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

 private:
  const Region* region() const { return setting_.region.get(); }

  std::vector<WorldId> logged(const Words& names) const {
    std::vector<WorldId> ids;
    for (const std::string& name : names) {
      const Destination found = find_world(state_, region(), name);
      if (!state_.log.contains(found.id)) throw Refused(formatted("{} is not in the planet log yet", found.world.name));
      ids.push_back(found.id);
    }
    return ids;
  }

  Report odds(const Words& move) const {
    if (const Verdict verdict = judge(move); !verdict.legal()) throw Refused(verdict.refusal);
    const Procedure& procedure = find_procedure(Scope::campaign, move.front());
    const Orders orders = read_words(procedure, move);
    return rehearse(procedure, Plan{state_, orders, setting_});
  }

  const Setting& setting_;
  State state_;
};

std::vector<Verb> verbs() {
  std::vector<Verb> all;
  for (const Procedure& procedure : procedures(Scope::campaign)) {
    const std::string words = procedure.parameters.empty() ? "" : " [WORD]...";
    all.push_back(
        {Verb::Kind::move, procedure.name, std::string(trimmed(procedure.synopsis() + words)), procedure.summary});
  }
  all.insert(all.end(),
             {{Verb::Kind::view, "status", "", "The date, the ship and the crew"},
              {Verb::Kind::view, "gazetteer", "[SYSTEM]...", "The matrix of base flight times"},
              {Verb::Kind::view, "planets", "[SYSTEM]", "The planet log"},
              {Verb::Kind::view, "odds", "MOVE...", "A move's difficulty and chance, without making it"},
              {Verb::Kind::view, "words", "MOVE", "The words that a move takes, such as hasty or obstacles=5"}});
  return all;
}

}  // namespace

Game game() {
  return {.id = "opend6",
          .title = "OpenD6 starship operations",
          .flags = setup_flags(),
          .verbs = verbs(),
          .start = [](const Setting& setting, const Setup& setup, Referee& referee) -> std::unique_ptr<Campaign> {
            return std::make_unique<Starship>(setting, starting_state(setting, setup, referee));
          },
          .load = [](const Setting& setting, const Node& state) -> std::unique_ptr<Campaign> {
            return std::make_unique<Starship>(setting, state_from_node(state));
          }};
}

}  // namespace starlane::opend6
