#include "games/opend6/state/invariants.hpp"

#include <algorithm>
#include <set>

#include "engine/invariant_check.hpp"
#include "games/opend6/book/constants.hpp"

namespace starlane::opend6 {
namespace {

void check_ship(InvariantCheck& audit, const Ship& ship) {
  audit.require(ship.rating >= least_rating && ship.rating <= most_rating, "the drive rating must be from {} to {}",
                least_rating, most_rating);
  audit.within("move", ship.move, 0, largest_value);
  audit.within("scale", ship.scale, 0, largest_value);
  audit.within("empty", ship.empty, 0, 100);
  audit.within("tow_size", ship.tow_size, 0, largest_value);
  audit.within("interference", ship.interference, 0, largest_value);
  for (const int units : {ship.energy.output.value_or(0), ship.energy.systems, ship.energy.drive, ship.energy.jump}) {
    audit.within("energy", units, 0, largest_value);
  }
  for (const int steps : ship.damage.values) audit.within("damage", steps, 0, engineering_constants().most_steps);
  for (const DieCode code : {ship.manoeuvrability, ship.sensors, ship.hull}) {
    audit.within("the dice that a ship adds", code.dice, 0, most_dice);
  }
}

void check_points(InvariantCheck& audit, const Points& points) {
  audit.within("character_points", points.character, 0, largest_value);
  audit.within("fate_points", points.fate, 0, largest_value);
}

void check_skill_codes(InvariantCheck& audit, const SkillCodes& codes) {
  for (const auto& [skill, code] : codes) {
    audit.require(!skill.empty() && skill == slug(skill), "the skill '{}' must be in lower case, with hyphens", skill);
    audit.within("the dice of a skill", code.dice, least_dice_of(skill), most_dice);
  }
}

void check_crew(InvariantCheck& audit, const State& state) {
  check_points(audit, state.crew.points);
  for (const DieCode code : state.crew.skills.values) audit.within("the dice of a skill", code.dice, 1, most_dice);
  for (const Character& character : state.characters) {
    check_points(audit, character.points);
    check_skill_codes(audit, character.skills);
  }
  std::set<std::string> taken;
  for (const std::string& name : state.names()) {
    audit.require(is_usable_name(name) && taken.insert(slug(name)).second, "'{}' is not a name, or is used twice",
                  name);
  }
}

void check_chase(InvariantCheck& audit, const Chase& chase) {
  audit.within("round", chase.round, 1, largest_value);
  for (const OtherShip& other : chase.ships) {
    audit.require(other.dice.contains("piloting"), "{} needs piloting dice", other.name);
    check_skill_codes(audit, other.dice);
    audit.within("move", other.move, 0, largest_value);
    audit.require(other.range >= 0 && other.range <= largest_value, "a range must be from 0 to {}", largest_value);
  }
}

void check_voyage(InvariantCheck& audit, const Voyage& voyage, Duration now) {
  audit.require(voyage.behind + voyage.ahead <= days(most_days), "the voyage is longer than the calendar");
  audit.require(!voyage.arrives || (voyage.engaged <= now && now <= *voyage.arrives),
                "during a jump the date must lie between its start and its end");
}

void check_planet_log(InvariantCheck& audit, const State& state) {
  std::vector<WorldId> named = state.trail;
  named.push_back(state.location);
  if (state.plotted) named.push_back(*state.plotted);
  if (state.voyage) named.insert(named.end(), {state.voyage->from, state.voyage->to});
  for (const Passage& passage : state.gazetteer) named.insert(named.end(), {passage.from, passage.to});
  for (const WorldId& id : named) audit.require(state.log.contains(id), "'{}' is not in the planet log", id);

  for (const auto& [id, world] : state.log) {
    audit.require(!trimmed(world.name).empty(), "'{}' needs a name", id);
    audit.within("visits", world.visits, 0, largest_value);
    audit.within("region", world.region, -largest_value, largest_value);
    for (const auto& [service, price] : world.costs) audit.within("a price", price.amount(), 0, largest_purse.amount());
  }
}

void check_gazetteer(InvariantCheck& audit, const std::vector<Passage>& gazetteer) {
  std::set<std::pair<WorldId, WorldId>> pairs;
  for (const Passage& passage : gazetteer) {
    audit.require(passage.from != passage.to && pairs.emplace(std::minmax(passage.from, passage.to)).second,
                  "the gazetteer's time from {} to {} is listed twice, or joins a system to itself", passage.from,
                  passage.to);
  }
}

}  // namespace

std::optional<std::string> broken_invariant(const State& state) {
  InvariantCheck audit;
  audit.within("credits", state.credits.amount(), 0, largest_purse.amount());
  check_ship(audit, state.ship);
  check_crew(audit, state);
  if (state.chase) check_chase(audit, *state.chase);
  if (state.voyage) check_voyage(audit, *state.voyage, state.clock);
  check_planet_log(audit, state);
  check_gazetteer(audit, state.gazetteer);
  return audit.complaint();
}

}  // namespace starlane::opend6
