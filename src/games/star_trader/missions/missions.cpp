#include "games/star_trader/missions/missions.hpp"

#include <algorithm>

#include "games/star_trader/advancement/amends.hpp"
#include "games/star_trader/book/rolling.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

std::optional<Faction> pick_target(Faction issuer, const Trader& trader, Referee& referee) {
  std::vector<Faction> targets = constants_of(issuer).rivals;
  std::erase_if(targets, [&](Faction rival) { return !is_active(trader, rival); });
  if (targets.empty()) {
    targets.assign(trader.polities.roles().begin(), trader.polities.roles().end());
    std::erase(targets, issuer);
  }
  if (targets.empty()) return std::nullopt;
  return referee.pick_from(targets);
}

/// Picks a port where the ship may dock, as near to `jumps` away as the map allows.
std::optional<Nearby> pick_destination(int jumps, const Trader& trader, const World& world, Referee& referee) {
  for (const int radius : {jumps, any_distance}) {
    std::vector<Nearby> ports = ports_near(trader, world, trader.location, radius);
    std::erase_if(ports, [&](const Nearby& near) { return near.hex == trader.location; });
    while (!ports.empty()) {
      const int ring = radius == jumps ? ports.back().jumps : ports.front().jumps;
      const auto [first, last] = std::ranges::equal_range(ports, ring, {}, &Nearby::jumps);
      const auto chosen = first + static_cast<std::ptrdiff_t>(referee.pick(static_cast<std::size_t>(last - first)));
      if (may_dock(trader, *port_at(trader, world, chosen->hex))) return *chosen;
      ports.erase(chosen);
    }
  }
  return std::nullopt;
}

bool would_share_a_cabin(const Mission& mission, const Trader& trader, const World& world) {
  return world.tables.mission_constants[mission.kind].load == Load::passengers &&
         trader.ship.has(Module::passenger_quarters) && !trader.ship.cabin_shared &&
         passenger_parties(trader, world) > 0;
}

int cost_of_abandoning(const Mission& mission) {
  if (!mission.issuer || mission.amends) return 0;
  return is_exclusive(mission.kind) ? 2 : 1;
}

}  // namespace

Mission price_mission(MissionKind kind, std::optional<Faction> issuer, const Trader& trader, const World& world,
                      Referee& referee) {
  const MissionConstants& listed = world.tables.mission_constants[kind];
  Mission mission{kind, roll_between(listed.least_pay, listed.most_pay, referee), issuer};
  if (issuer) mission.target = pick_target(*issuer, trader, referee);
  return mission;
}

Mission roll_mission(MissionKind kind, std::optional<Faction> issuer, const Trader& trader, const World& world,
                     Referee& referee) {
  referee.ruling("a mission's pay is picked at random from its range, and it goes to an open port d3 jumps away");
  Mission mission = price_mission(kind, issuer, trader, world, referee);
  mission.jumps = referee.roll(3, "the jumps to the mission");
  if (const auto port = pick_destination(mission.jumps, trader, world, referee)) {
    mission.destination = port->hex;
    mission.jumps = port->jumps;
  }
  make_fair(mission, trader, world);
  return mission;
}

Risk risk_of(const Mission& mission, const World& world) {
  return mission.amends == AmendsTask::delivery ? Risk::low : world.tables.mission_constants[mission.kind].risk;
}

bool takes_a_slot(const Mission& mission, const World& world) {
  return world.tables.mission_constants[mission.kind].load != Load::nothing;
}

std::string title_of(const Mission& mission, const World& world) {
  const std::string& name = world.tables.mission_constants[mission.kind].name;
  if (!mission.amends) return name;
  return formatted("{} (amends)", mission.amends == AmendsTask::hunt ? "Hunt" : name);
}

ListedLoss listed_loss_of(const Mission& mission, const World& world) {
  const int steps = world.tables.mission_constants[mission.kind].loss;
  if (steps == 0 || !mission.issuer) return {};
  // A Black op costs standing with all of the issuer's rivals, not with one target.
  if (mission.kind == MissionKind::black_op) return {steps, constants_of(*mission.issuer).rivals};
  return mission.target ? ListedLoss{steps, {*mission.target}} : ListedLoss{steps};
}

std::string standing_effects_of(const Mission& mission, const Trader& trader, const World& world) {
  const MissionConstants& listed = world.tables.mission_constants[mission.kind];
  if (!mission.issuer || mission.amends || listed.gain == 0) return {};
  Words effects{formatted("+{} {}", listed.gain, name_of(*mission.issuer, trader))};
  const auto losses = losses_from_gain(trader, *mission.issuer, listed.gain, listed_loss_of(mission, world));
  for (const Faction other : every<Faction>()) {
    if (losses[other] > 0) {
      effects.push_back(formatted("-{} {}", losses[other], name_of(other, trader)));
    } else if (are_rivals(*mission.issuer, other) && is_active(trader, other)) {
      const int steps = listed.loss > 0 ? listed.loss : listed.gain;
      effects.push_back(formatted("-{} {} once the thaw ends", steps, name_of(other, trader)));
    }
  }
  return joined(effects, ", ");
}

std::string describe(const Mission& mission, const Trader& trader, const World& world) {
  Words parts{formatted("{} to {}", title_of(mission, world),
                        mission.destination ? name_at(trader, world, *mission.destination) : "another port")};
  if (!mission.amends) parts.push_back(to_string(mission.pay));
  parts.push_back(mission.amends == AmendsTask::hunt ? "a fight"
                                                     : formatted("{} risk", id_of(risk_of(mission, world))));
  if (std::string effects = standing_effects_of(mission, trader, world); !effects.empty())
    parts.push_back(std::move(effects));
  return joined(parts, ", ");
}

bool has_room_for(const Mission& mission, const Trader& trader, const World& world) {
  return !takes_a_slot(mission, world) || slots_free(trader, world) > 0 || would_share_a_cabin(mission, trader, world);
}

void take_mission(const Mission& mission, Trader& trader, const World& world, Referee& referee) {
  if (would_share_a_cabin(mission, trader, world)) trader.ship.cabin_shared = true;
  int number = 1;
  for (const Mission& other : trader.missions) number = std::max(number, other.number + 1);
  trader.missions.emplace_back(mission).number = number;
  if (referee.listening()) referee.tell("accepted", "You take the job: {}.", describe(mission, trader, world));
  narrate(trader, referee, tell_job_taken, mission, number);
}

Mission close_mission(std::size_t index, Trader& trader, const World& world) {
  const Mission mission = trader.missions[index];
  trader.missions.erase(trader.missions.begin() + static_cast<std::ptrdiff_t>(index));
  if (passenger_parties(trader, world) < 2) trader.ship.cabin_shared = false;
  return mission;
}

Verdict check(const Trader& trader, const World& /*world*/, const Abandon& abandon) {
  if (abandon.mission >= trader.missions.size())
    return forbidden("Missions", "you have no such mission; 'board' lists yours");
  const Mission& mission = trader.missions[abandon.mission];
  if (mission.amends) return Verdict::risky("giving up would undo your amends so far");
  const int cost = cost_of_abandoning(mission);
  return cost > 0
             ? Verdict::risky(formatted("giving up costs {} standing with {}", cost, name_of(*mission.issuer, trader)))
             : Verdict{};
}

void carry_out(Trader& trader, const World& world, const Abandon& abandon, Referee& referee) {
  const Mission mission = close_mission(abandon.mission, trader, world);
  referee.tell("abandoned", "You give up the job: {}.", title_of(mission, world));
  narrate(trader, referee, tell_job_abandoned, mission);
  if (mission.amends) record_amends(trader, *mission.issuer, false, referee);
  if (const int cost = cost_of_abandoning(mission); cost > 0)
    lose_standing(trader, *mission.issuer, cost, "you abandoned its job", referee);
}

}  // namespace starlane::star_trader
