#include "games/five_parsecs/game.hpp"

#include <array>

#include "document/fields.hpp"
#include "games/five_parsecs/actions/move_rule.hpp"
#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/views/views.hpp"

namespace starlane::five_parsecs {
namespace {

struct ViewRule {
  std::string_view name;
  std::string_view summary;
  Report (*report)(const State&, const Setting&);
};

constexpr std::array<ViewRule, 6> view_rules{{
    {"status", "The campaign at a glance", status_report},
    {"roster", "The roster sheet, to read or print", roster_report},
    {"worlds", "Worlds visited, with their Patrons and Rivals", worlds_report},
    {"steps", "The steps of the turn, and where you are in it", steps_report},
    {"tables", "The book's tables, and which you have entered", tables_report},
    {"effects", "The words that record a result", effects_report},
}};

class Bookkeeper : public Campaign {
 public:
  Bookkeeper(const Setting& setting, State state) : setting_(setting), state_(std::move(state)) {}

  Node state() const override { return to_node(state_); }

  std::vector<Move> candidates() const override {
    return over() ? std::vector<Move>{} : offered_moves(state_, setting_);
  }
  Verdict judge(const Words& move) const override { return plan_move(state_, setting_, move).verdict; }
  void perform(const Words& move, Referee& referee) override {
    Desk desk{state_, setting_, referee};
    plan_move(state_, setting_, move).act(desk);
  }

  bool has_step() const override { return !state_.waiting && !over(); }
  void step(Referee& referee) override {
    Desk desk{state_, setting_, referee};
    begin_step(desk);
  }

  Report view(const Words& words) const override {
    if (words.size() > 1) throw BadInput(formatted("`{}` takes nothing after it", words.front()));
    for (const ViewRule& rule : view_rules) {
      if (rule.name == words.front()) return rule.report(state_, setting_);
    }
    throw BadInput(formatted("'{}' is no view of this game", words.front()));
  }
  Page situation() const override { return situation_page(state_); }
  std::string scene() const override {
    return state_.step == Step::muster ? "Muster" : formatted("Turn {}, {}", state_.turn, state_.here().name);
  }

  bool over() const override { return state_.crew.empty() && state_.step != Step::muster; }
  Credits purse() const override { return state_.credits; }
  std::optional<std::string> broken_invariant() const override { return fault_in(state_); }

  /// Every world has these two keys; alone, they mean this one's.
  void respell(std::string& key, std::string& /*value*/) const override {
    if (key == "notes" || key == "war") key = formatted("worlds.{}.{}", state_.world, key);
  }

  MapMarks marks() const override {
    MapMarks marks{.here = state_.here().hex, .trail = state_.trail};
    for (const auto& [key, world] : state_.worlds) {
      if (world.hex && world.war != War::peace)
        marks.pins.push_back({*world.hex, formatted("{}: {}", world.name, id_of(world.war))});
    }
    return marks;
  }

 private:
  const Setting& setting_;
  State state_;
};

std::unique_ptr<Campaign> start_campaign(const Setting& setting, const Setup& /*setup*/, Referee& referee) {
  State state;
  start_at(state, first_world(state, setting, referee));
  state.ship = Ship{.name = some_ship(referee)};
  referee.tell("unofficial",
               "This bookkeeper is unofficial and holds none of the game's tables. Keep your Five Parsecs From Home "
               "book at hand.");
  return std::make_unique<Bookkeeper>(setting, std::move(state));
}

std::unique_ptr<Campaign> load_campaign(const Setting& setting, const Node& state) {
  return std::make_unique<Bookkeeper>(setting, from_node<State>(state));
}

}  // namespace

Game game() {
  Game game{.id = "five-parsecs",
            .title = "Five Parsecs From Home (unofficial)",
            .start = start_campaign,
            .load = load_campaign};
  for (const MoveRule& rule : move_rules()) {
    game.verbs.push_back(
        {Verb::Kind::move, std::string(rule.name), std::string(rule.operands), std::string(rule.summary)});
  }
  for (const ViewRule& rule : view_rules)
    game.verbs.push_back({Verb::Kind::view, std::string(rule.name), "", std::string(rule.summary)});
  return game;
}

}  // namespace starlane::five_parsecs
