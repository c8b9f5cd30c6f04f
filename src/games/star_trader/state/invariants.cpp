#include "games/star_trader/state/invariants.hpp"

#include <algorithm>
#include <set>

#include "engine/invariant_check.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/ship/hold.hpp"

namespace starlane::star_trader {
namespace {

constexpr std::int64_t largest_value_in_play = 100'000'000;
constexpr int largest_count = 100;
constexpr int largest_tally = 10'000;
constexpr int longest_agenda = 1000;

class TraderCheck : private InvariantCheck {
 public:
  TraderCheck(const Trader& trader, const World& world) : trader_(trader), world_(world) {}

  std::optional<std::string> run() {
    check_chart();
    check_captain();
    check_ship();
    check_loan();
    check_places();
    for (const Mission& mission : trader_.missions) check_mission(mission);
    if (trader_.visit)
      std::ranges::for_each(trader_.visit->board, [&](const Mission& posting) { check_mission(posting); });
    if (trader_.combat) check_combat(*trader_.combat);
    if (trader_.ambition) check_ambition(*trader_.ambition);
    return complaint();
  }

 private:
  void is_a_tick(std::string_view what, std::optional<int> tick) {
    within(what, tick.value_or(0), 0, 2 * largest_value_in_play);
  }
  void is_a_sum(std::string_view what, Credits sum) { within(what, sum.amount(), 0, largest_value_in_play); }
  bool is_port(Hex hex) const { return world_.charted_port(hex) != nullptr || trader_.chart.ports.contains(hex); }

  void check_chart() {
    require(!world_.region || (trader_.chart.empty() && trader_.chart.links.empty()),
            "a campaign with a sector has no rolled chart");
    require(!world_.region || !world_.open_ports().empty(), "the map needs an open port");
    std::set<std::string> words;
    for (const auto& [hex, rolled] : trader_.chart.ports) {
      // Without a map there are no hex ids, so names must be unique.
      const std::string word = slug(rolled.name);
      require(!word.empty() && words.insert(word).second, "each port needs a name of its own, with a letter or digit");
      within("a port's encounters", rolled.port.encounters, 0, largest_count);
      require(rolled.port.polity || !rolled.port.claimant, "a port with a claimant needs a polity");
    }
    for (const Link& link : trader_.chart.links) {
      require(is_port(link.from) && is_port(link.to) && link.from != link.to,
              "a link must join two ports of the chart");
      within("a link's jumps", link.jumps, 1, largest_count);
    }
  }

  void check_captain() {
    within("tick", trader_.tick, 0, largest_value_in_play);
    within("credits", trader_.credits.amount(), 0, largest_value_in_play * 1000);
    within("leads", trader_.leads, 0, largest_value_in_play);
    within("the length of the agenda", std::ssize(trader_.agenda), 0, longest_agenda);
    is_a_tick("the tick of the last amends", trader_.amends_rolled);
    for (const Amends& amends : trader_.amends) within("the missions of amends done", amends.done, 0, largest_count);
    for (const int standing : trader_.standing.values) within("standing", standing, level::hostile, level::allied);
  }

  void check_ship() {
    const Ship& ship = trader_.ship;
    within("fuel", ship.fuel, 0, ship.tank());
    within("damage", ship.damage, 0, ship.stats().hull - 1);
    within("the number of modules", std::ssize(ship.modules), 0, ship.stats().slots);
    within("the number of crew", std::ssize(ship.crew), 0, ship.stats().crew);
    for (const Crew& member : ship.crew) {
      require(member.die == skill::common || member.die == skill::expert || member.die == skill::best,
              "a crew member's die must be 8, 10 or 12");
      is_a_sum("a wage", member.wage);
      within("the months unpaid", member.unpaid, 0, largest_count);
    }
    for (const Lot& lot : ship.hold) {
      within("the slots of a cargo", lot.slots, 1, ship.stats().hold);
      is_a_sum("the cost of a cargo", lot.paid);
      is_a_sum("the base of a cargo", lot.base);
    }
    if (!complaint()) within("the slots in use", slots_used(trader_, world_), 0, ship.stats().hold);
  }

  void check_loan() {
    const Loan& loan = trader_.loan;
    is_a_sum("debt", loan.debt);
    is_a_sum("the principal", loan.principal);
    is_a_sum("the instalment", loan.full_instalment);
    is_a_sum("the yard's credit", loan.yard_credit);
    within("the reviews of the loan", loan.reviews, 0, largest_value_in_play);
    within("the surcharge", loan.surcharge.amount(), 0, loan.full_instalment.amount());
    within("arrears", loan.arrears.amount(), 0, loan.debt.amount());
    is_a_tick("the tick of the note", loan.due);
    within("missed payments", loan.missed, 0, largest_value_in_play);
  }

  void check_places() {
    require(is_on_the_map(trader_, world_, trader_.location), "the location is off the map");
    require(!trader_.visit || is_port(trader_.location), "the captain cannot be ashore in empty space");
    require(!trader_.stripped || (trader_.visit && !trader_.combat), "a captain without a ship must be at a port");
    require(!trader_.lost || !trader_.visit, "a ship cannot be both docked and lost");
    require(!trader_.course || is_on_the_map(trader_, world_, trader_.course->to), "the course leads off the map");
    for (const Hex hex : trader_.trail) require(is_on_the_map(trader_, world_, hex), "the trail leaves the map");
    for (const auto& [hex, record] : trader_.ports) {
      require(is_port(hex), "a port is remembered where the map has none");
      for (const auto& [cargo, roll] : record.rolls) within("a market roll", roll, 1, largest_count);
      for (const auto& [cargo, roll] : record.broker_rolls) within("a Broker's roll", roll, 1, largest_count);
      for (const auto& [cargo, tick] : record.sags_until) is_a_tick("the end of a sag", tick);
      for (const auto& [cargo, tick] : record.restocks_until) is_a_tick("the end of a shortage", tick);
      is_a_tick("the tick of a docking", record.docked);
      if (record.find) is_a_sum("the price of a find", record.find->price);
    }
    for (const Condition& condition : trader_.conditions) check_condition(condition);
    for (const Condition& condition : trader_.expired) check_condition(condition);
    for (const TradeRoute& route : trader_.routes) {
      require(is_port(route.from) && is_port(route.to), "a trade route must join two ports");
      is_a_tick("the tick of a route's last visit", route.visited);
      is_a_sum("a route's income", route.owed);
      is_a_sum("a route's monthly income", route.income.value_or(Credits{}));
    }
    if (!trader_.visit) return;
    for (const auto& [cargo, slots] : trader_.visit->sold) within("the slots sold", slots, 0, largest_tally);
    for (const auto& [cargo, slots] : trader_.visit->bought) within("the slots bought", slots, 0, largest_tally);
  }

  void check_condition(const Condition& condition) {
    for (const auto& hex : {condition.at, condition.to})
      require(!hex || is_on_the_map(trader_, world_, *hex), "a condition lies off the map");
    is_a_tick("the end of a condition", condition.until);
    require(!condition.to || condition.at, "a condition on a link needs both of its ends");
    if (condition.effect == Effect::new_corridor)
      require(condition.to && is_port(*condition.to) && is_port(condition.at.value_or(Hex{})),
              "a corridor must join two ports");
  }

  void check_mission(const Mission& mission) {
    require(mission.destination && is_port(*mission.destination), "a mission needs a port for its destination");
    require(mission.issuer || !mission.amends, "a mission of amends needs an issuer");
    within("a mission's number", mission.number, 0, largest_value_in_play);
    within("a mission's jumps", mission.jumps, 0, any_distance);
    is_a_sum("a mission's pay", mission.pay);
    require(mission.die == 0 || (mission.die >= 2 && mission.die <= skill::best),
            "a mission's die must be from 2 to 12");
    within("a mission's preparations", mission.preparations, 0,
           mission.die > 0 ? house_constants().missions.most_preparations : 0);
  }

  void check_ambition(const Ambition& ambition) {
    const auto stages = std::ssize(constants_of(ambition.kind).stages);
    require(world_.region != nullptr, "an ambition needs a sector");
    within("the number of the ambition's stages", std::ssize(ambition.stages), stages, stages);
    within("the stages done", ambition.done, 0, ambition.won_at ? stages : stages - 1);
    within("the rival's progress", ambition.rival_progress, 0, largest_tally);
    for (const Stage& stage : ambition.stages) {
      require(is_port(stage.at), "a stage of the ambition must be at a port");
      is_a_sum("the cost of a stage", stage.cost);
      within("the slots of a stage", stage.slots, stage.cargo ? 1 : 0, largest_count);
      within("the ticks of a stage", stage.ticks, 0, largest_count);
    }
  }

  void check_combat(const Combat& combat) {
    within("the round", combat.round, 1, largest_value_in_play);
    within("the hits absorbed", combat.absorbed, 0, largest_count);
    within("the enemy's hull", combat.enemy.hull, 1, largest_count);
    within("the enemy's drive die", combat.enemy.drive_die, 2, largest_count);
    within("the enemy's guns", combat.enemy.guns, 0, largest_count);
    is_a_sum("the enemy's bounty", combat.enemy.bounty);
  }

  const Trader& trader_;
  const World& world_;
};

}  // namespace

std::optional<std::string> broken_invariant(const Trader& trader, const World& world) {
  return TraderCheck(trader, world).run();
}

}  // namespace starlane::star_trader
