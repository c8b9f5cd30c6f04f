#include "games/star_trader/standing/standing.hpp"

#include <algorithm>

#include "games/star_trader/advancement/empire.hpp"

namespace starlane::star_trader {
namespace {

int doubled_by_tension(const Trader& trader, Faction faction, int steps, Referee& referee) {
  if (!trader.has_effect(Effect::tension, [&](const Condition& tension) { return tension.names(faction); }))
    return steps;
  referee.explain("Faction tension doubles the shift with {}", name_of(faction, trader));
  return 2 * steps;
}

void restart_amends(Trader& trader, Faction rival, Referee& referee) {
  for (Amends& amends : trader.amends) {
    if (amends.faction != rival || amends.done == 0) continue;
    amends.done = 0;
    referee.tell(Voice::bad, "amends_reset", "Your missions of amends to {} must start again.", name_of(rival, trader));
  }
}

void offend_others(Trader& trader, Faction faction, int steps, const ListedLoss& listed, Referee& referee) {
  const EnumMap<Faction, int> losses = losses_from_gain(trader, faction, steps, listed);
  for (const Faction other : every<Faction>()) {
    const bool is_rival = are_rivals(faction, other) && is_active(trader, other);
    if (losses[other] > 0) {
      lose_standing(trader, other, losses[other], is_rival ? "you helped its rival" : "you worked against it", referee);
      if (is_rival) restart_amends(trader, other, referee);
    } else if (is_rival && steps > 0) {
      referee.tell("thaw", "During the thaw, {} takes no offence.", name_of(other, trader));
    }
  }
}

}  // namespace

int access_standing(const Trader& trader, Faction faction) {
  const int standing = trader.standing[faction];
  return standing > level::hostile && trader.ship.has(Module::diplomatic_transponder) ? standing + 1 : standing;
}

int standing_at(const Trader& trader, const Port& port) {
  if (!port.polity) return level::neutral;
  return std::min(trader.standing[*port.polity], trader.standing[port.claimant.value_or(*port.polity)]);
}

int access_standing_at(const Trader& trader, const Port& port) {
  if (!port.polity) return level::neutral;
  return std::min(access_standing(trader, *port.polity), access_standing(trader, port.claimant.value_or(*port.polity)));
}

Credits price_at(const Trader& trader, const Port& port, Credits listed) {
  return listed.scaled(level_at(standing_at(trader, port)).prices);
}

std::string_view effect_of_standing(const Trader& trader, int standing) {
  if (standing == level::neutral && trader.plays_with(HouseRule::fair_missions)) return "boards are open";
  return level_at(standing).effect;
}

bool is_active(const Trader& trader, Faction faction) {
  if (faction == Faction::wrulis_claimant) return trader.has_effect(Effect::wrulis_split);
  if (faction == Faction::order) return trader.standing[faction] != 0 || trader.has_effect(Effect::sy7_leak);
  return trader.polities.has(faction);
}

bool are_rivals(Faction faction, Faction other) {
  const auto& rivals = constants_of(faction).rivals;
  return std::ranges::find(rivals, other) != rivals.end();
}

std::vector<std::pair<Faction, Faction>> rival_pairs(const Polities& polities) {
  std::vector<std::pair<Faction, Faction>> pairs;
  for (const Faction one : polities.roles()) {
    for (const Faction other : polities.roles()) {
      if (one < other && are_rivals(one, other)) pairs.emplace_back(one, other);
    }
  }
  return pairs;
}

void set_standing(Trader& trader, Faction faction, int standing, std::string_view why, Referee& referee) {
  const int before = trader.standing[faction];
  const int after = std::clamp(standing, level::hostile, level::allied);
  if (after == before) return;
  trader.standing[faction] = after;
  const LevelConstants& reached = level_at(after);
  referee.tell(after > before ? Voice::good : Voice::bad, "standing", "{} standing {} to {}, as {}. {}: {}.",
               name_of(faction, trader), after > before ? "rises" : "falls", with_sign(after), why, reached.name,
               effect_of_standing(trader, after));
  review_routes(trader, referee);
}

void lose_standing(Trader& trader, Faction faction, int steps, std::string_view why, Referee& referee) {
  const int loss = doubled_by_tension(trader, faction, steps, referee);
  set_standing(trader, faction, trader.standing[faction] - loss, why, referee);
}

EnumMap<Faction, int> losses_from_gain(const Trader& trader, Faction faction, int steps, const ListedLoss& listed) {
  EnumMap<Faction, int> losses{};
  for (const Faction rival : constants_of(faction).rivals) {
    const auto spares_it = [&](const Condition& thaw) { return thaw.names(faction) && thaw.names(rival); };
    if (steps > 0 && is_active(trader, rival) && !trader.has_effect(Effect::thaw, spares_it))
      losses[rival] = listed.steps > 0 ? listed.steps : steps;
  }
  for (const Faction named : listed.factions) {
    if (is_active(trader, named)) losses[named] = listed.steps;
  }
  return losses;
}

void gain_standing(Trader& trader, Faction faction, int steps, std::string_view why, Referee& referee,
                   const ListedLoss& listed) {
  if (steps > 0 && trader.standing[faction] == level::hostile) {
    referee.tell("burned", "{} is unmoved: only Amends can lift a standing of -3.", name_of(faction, trader));
  } else if (steps > 0) {
    const int gain = doubled_by_tension(trader, faction, steps, referee);
    set_standing(trader, faction, trader.standing[faction] + gain, why, referee);
  }
  offend_others(trader, faction, steps, listed, referee);
}

}  // namespace starlane::star_trader
