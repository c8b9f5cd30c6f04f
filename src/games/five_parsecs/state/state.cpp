#include "games/five_parsecs/state/state.hpp"

#include <algorithm>

#include "document/fields.hpp"
#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/book/prices.hpp"
#include "games/five_parsecs/book/tables.hpp"

namespace starlane::five_parsecs {
namespace {

/// Keeps the first thing that is wrong.
struct FaultFinder {
  std::optional<std::string> fault;

  void require(bool holds, std::string_view what, std::string_view otherwise) {
    if (!holds && !fault) fault = formatted("{} {}", what, otherwise);
  }
  void count(std::string_view what, std::int64_t number, int least = 0, int most = max_figure) {
    if (number >= least && number <= most) return;
    require(false, what, formatted("must lie between {} and {}", least, with_thousands(most)));
  }

  void check(const Member& member) {
    require(!member.id.empty() && member.id == slug(member.id), member.id, "is not an id: use lower case and dashes");
    require(!trimmed(member.name).empty(), member.id, "needs a name");
    for (const Ability ability : every<Ability>()) count(id_of(ability), member.scores[ability]);
    count("xp", member.xp);
    count("sick_bay", member.sick_bay);
  }
  void check(const Job& job) {
    count("danger_pay", job.danger_pay.amount());
    count("last_turn", job.last_turn, 0, max_figure + max_amount);
  }
  void check(const Ship& ship) {
    count("hull", ship.hull);
    count("damage", ship.damage);
    count("debt", ship.debt.amount());
  }
  void check_book(const State& state) {
    for (const auto& [key, dice] : state.dice) {
      const bool known = key == initiative_roll || key == reaction_roll || find_enum<BookTable>(key);
      require(known, key, "is no table or roll of this game; see `tables`");
      require(dice == own_dice || is_dice(dice), key, "needs dice such as 2d6, or `own`");
    }
    const Words keys = book_keys();
    for (const auto& [key, figure] : state.book) {
      const bool known = std::find(keys.begin(), keys.end(), key) != keys.end();
      require(known, key, "is no figure of this game; it knows " + listed(keys));
      count(key, figure, 0, max_amount);
    }
    for (const auto& [course, cost] : state.courses) count(course, cost, 0, max_amount);
  }
};

}  // namespace

Node Crew::to_node() const {
  Node node = Node::map();
  for (const Member& member : *this) node.add(member.id, starlane::to_node(member));
  return node;
}

Crew Crew::from_node(const Node& node) {
  Crew crew;
  for (const Node& entry : node.entries()) {
    crew.push_back(starlane::from_node<Member>(entry));
    crew.back().id = entry.key();
  }
  return crew;
}

std::optional<std::string> fault_in(const State& state) {
  FaultFinder finder;
  finder.count("turn", state.turn, 1);
  finder.count("credits", state.credits.amount());
  finder.count("rumors", state.rumors);
  finder.count("new_offers", state.new_offers, 0, max_amount);
  finder.count("jobs_offered", state.jobs_offered);
  finder.count("sold", state.this_turn.sold);
  finder.count("the size of the crew", state.crew_size(), 0, max_crew);
  finder.require(state.worlds.contains(state.world), state.world, "is not among the worlds; `travel` there instead");
  const bool on_the_table = state.step >= Step::deployment && state.step <= Step::loot;
  finder.require(state.battle || !on_the_table, id_of(state.step), "needs a battle; start from choose-battle");
  for (const Member& member : state.crew) finder.check(member);
  for (const Job& job : state.jobs) finder.check(job);
  if (state.ship) finder.check(*state.ship);
  if (state.quest) finder.count("the Quest's rumors", state.quest->rumors);
  if (state.battle) finder.count("round", state.battle->round, 1);
  if (state.battle && state.battle->job) finder.check(*state.battle->job);
  finder.check_book(state);
  return finder.fault;
}

}  // namespace starlane::five_parsecs
