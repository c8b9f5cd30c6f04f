#include "games/star_trader/house_rules/ambition.hpp"

#include <algorithm>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

/// A stage may lie this many hexes nearer or farther than its ambition lists.
constexpr int stage_leeway = 2;
/// A port that a polity rules is as bad a choice as one this many hexes too far.
constexpr int ruled_port_fault = 12;
/// A stage asks only for cargo that is sold within this many hexes of it, at a port that no polity rules.
constexpr int supplier_hexes = 5;

/// Prefers a port at the right distance from the last stage and far from all of them. It also prefers one that no
/// polity rules, so that a bad standing cannot shut the captain out of the ambition.
Hex pick_stage_port(const std::vector<Hex>& earlier, int hexes, const World& world, Referee& referee) {
  std::vector<Hex> best;
  int least_fault = 0;
  for (const Hex hex : world.open_ports()) {
    int nearest = any_distance;
    for (const Hex other : earlier) nearest = std::min(nearest, distance(hex, other));
    const int too_near = std::max(0, hexes - stage_leeway - nearest);
    const int too_far = std::max(0, distance(hex, earlier.back()) - hexes - stage_leeway);
    const int fault = (too_near * too_near) + too_far +
                      (world.charted_port(hex)->authority == Authority::polity ? ruled_port_fault : 0);
    if (best.empty() || fault < least_fault) {
      best.clear();
      least_fault = fault;
    }
    if (fault == least_fault) best.push_back(hex);
  }
  return referee.pick_from(best);
}

std::optional<Cargo> pick_supplies(Hex at, const World& world, Referee& referee) {
  CargoSet sold_nearby;
  for (const Hex hex : world.open_ports()) {
    const Port& port = *world.charted_port(hex);
    if (distance(hex, at) <= supplier_hexes && port.authority != Authority::polity)
      sold_nearby.add(port.goods.value_or(CargoSet{}));
  }
  const CargoSet sold_there = world.charted_port(at)->goods.value_or(CargoSet{});
  std::vector<Cargo> choices = sold_nearby.list();
  std::erase_if(choices, [&](Cargo cargo) {
    return sold_there.has(cargo) || cargo == Cargo::luxuries || constants_of(cargo).producer;
  });
  return choices.empty() ? std::nullopt : std::optional(referee.pick_from(choices));
}

const StageConstants& listed_stage(const Ambition& ambition) {
  return constants_of(ambition.kind).stages[static_cast<std::size_t>(ambition.done)];
}

void tell_next_stage(const Trader& trader, const World& world, Referee& referee) {
  if (!referee.listening()) return;
  referee.tell("next_stage", "Stage {} of {}: {}. Type 'pursue' there.", trader.ambition->done + 1,
               trader.ambition->stages.size(), describe_next_stage(trader, world));
}

}  // namespace

void begin_ambition(Trader& trader, const World& world, std::optional<AmbitionKind> kind, Referee& referee) {
  if (!world.region) {
    referee.tell(Voice::warning, "hint", "An ambition needs a map, so this campaign has none.");
    return;
  }
  Ambition& ambition = trader.ambition.emplace();
  ambition.kind = kind ? *kind : static_cast<AmbitionKind>(referee.pick(enum_count<AmbitionKind>));
  const AmbitionConstants& listed = constants_of(ambition.kind);
  const ShipConstants& ship = trader.ship.stats();
  std::vector<Hex> ports{trader.location};
  for (const StageConstants& each : listed.stages) {
    ports.push_back(pick_stage_port(ports, listed.hexes, world, referee));
    Stage& stage = ambition.stages.emplace_back(
        Stage{ports.back(), house_constants().ambition_budgets[trader.ship.type].scaled(each.cost)});
    stage.ticks = each.ticks;
    if (each.hold > 0) stage.cargo = pick_supplies(stage.at, world, referee);
    if (stage.cargo) stage.slots = ((ship.hold * each.hold) + 99) / 100;
  }
  referee.tell("ambition",
               "Your ambition is {}: to {}, and to end it free of debt. {} is after the same prize, and should have it "
               "by about tick {}.",
               listed.title, listed.aim, trader.rival, rivals_expected_finish(trader));
  tell_next_stage(trader, world, referee);
}

std::string needs_of(const Ambition& ambition, int stage) {
  const Stage& it = ambition.stages[static_cast<std::size_t>(stage)];
  Words needs{to_string(it.cost)};
  if (it.cargo) needs.push_back(formatted("{} {}", it.slots, name_of(*it.cargo)));
  if (it.ticks > 0) needs.push_back(counted(it.ticks, "tick"));
  if (stage + 1 == std::ssize(ambition.stages)) needs.emplace_back("no debt");
  return listed(needs);
}

std::string describe_next_stage(const Trader& trader, const World& world) {
  const Ambition& ambition = *trader.ambition;
  const Hex at = ambition.next_stage()->at;
  return formatted("{} at {} ({}), with {}", listed_stage(ambition).deed, name_at(trader, world, at),
                   how_far(trader, world, at), needs_of(ambition, ambition.done));
}

Verdict check(const Trader& trader, const World& world, const Pursue& /*pursue*/) {
  constexpr std::string_view rule = "house rule ambitions";
  if (!trader.ambition) return forbidden(rule, "this campaign has no ambition");
  const Stage* stage = next_stage(trader);
  if (stage == nullptr) return forbidden(rule, "the race is over");
  if (stage->at != trader.location)
    return forbidden(rule, "the next stage is at {}", name_at(trader, world, stage->at));
  if (trader.ambition->is_at_last_stage() && trader.loan.debt > Credits{})
    return forbidden(rule, "the last stage needs a ship free of debt, and you owe {}", trader.loan.debt);
  if (stage->cargo && trader.ship.slots_of(*stage->cargo) < stage->slots) {
    return forbidden(rule, "it needs {} {}, and you carry {}", stage->slots, name_of(*stage->cargo),
                     trader.ship.slots_of(*stage->cargo));
  }
  Verdict verdict = check_spending(trader, stage->cost);
  if (verdict.legal() && verdict.warning.empty())
    verdict.warning = payment_warning(trader, trader.credits - stage->cost, stage->ticks);
  return verdict;
}

void carry_out(Trader& trader, const World& world, const Pursue& /*pursue*/, Referee& referee) {
  Ambition& ambition = *trader.ambition;
  const Stage stage = *ambition.next_stage();
  const StageConstants& listed = listed_stage(ambition);
  if (stage.cargo) unload(trader.ship, *stage.cargo, stage.slots, {});
  trader.transact(-stage.cost, referee, "stage_done", "At {}, you {}, for {}{}. {}", name_at(trader, world, stage.at),
                  listed.deed, stage.cost,
                  stage.cargo ? formatted(" and {} {}", stage.slots, name_of(*stage.cargo)) : "", listed.text);
  trader.do_next(Task::tick, stage.ticks);
  if (++ambition.done < std::ssize(ambition.stages)) {
    tell_next_stage(trader, world, referee);
    return;
  }
  ambition.won_at = trader.tick;
  referee.tell(Voice::good, "ambition_won",
               "You have won. {} is yours on tick {}, ahead of {}. You can 'retire' in triumph, or fly on.",
               constants_of(ambition.kind).title, trader.tick, trader.rival);
}

}  // namespace starlane::star_trader
