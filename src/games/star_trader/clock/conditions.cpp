#include "games/star_trader/clock/conditions.hpp"

#include <algorithm>

#include "games/star_trader/geography/places.hpp"

namespace starlane::star_trader {
namespace {

int next_multiple(int tick, int period) { return ((tick / period) + 1) * period; }

void tell_ended(const Condition& condition, const Trader& trader, const World& world, Referee& referee) {
  if (referee.listening())
    referee.tell("condition_ended", "No longer in force: {}.", effect_of(condition, trader, world));
}

}  // namespace

int next_month(const Trader& trader) { return next_multiple(trader.tick, figures().ticks.month); }
int next_season(const Trader& trader) { return next_multiple(trader.tick, figures().ticks.season); }
bool is_this_season(const Trader& trader, int tick) {
  return next_multiple(tick, figures().ticks.season) == next_season(trader);
}
int usual_end(const Trader& trader) { return trader.tick + figures().ticks.news; }
int roll_end(const Trader& trader, Referee& referee) {
  return trader.tick + referee.roll(6, "how many ticks it lasts");
}

std::string effect_of(const Condition& it, const Trader& trader, const World& world) {
  const std::string faction = it.faction ? name_of(*it.faction) : "one polity";
  const std::string other = it.other ? name_of(*it.other) : "another polity";
  const std::string cargo = it.cargo ? name_of(*it.cargo) : "one cargo";
  const std::string at = it.at ? name_at(trader, world, *it.at) : "a nearby port";
  const std::string link = it.to ? formatted("between {} and {}", at, name_at(trader, world, *it.to)) : "nearby";
  switch (it.effect) {
    case Effect::ban: return formatted("{} bans {}", faction, cargo);
    case Effect::link_shut: return formatted("A WAN link {} is shut", link);
    case Effect::pirates: return formatted("Pirates on a route {} add an encounter at disadvantage", link);
    case Effect::market_boom: return formatted("Demand for {} at {} adds 1 to the market roll", cargo, at);
    case Effect::tension: return formatted("Tension doubles every shift of standing with {} and {}", faction, other);
    case Effect::witnessed: return formatted("A witness at {} will have you inspected on your next visit", at);
    case Effect::flagged: return formatted("Your ship is flagged at {}, and needs an entry roll", at);
    case Effect::graviton_controls:
      return formatted("Graviton Crystals are worth {}% outside Aquilaria", figures().percent.graviton_controls);
    case Effect::tech_controls: return "Electronics and Biotech are banned in the other polities without Skopalia +2";
    case Effect::hyperion_shortage: return "No Hyperion Gas is for sale";
    case Effect::new_corridor: return formatted("Elyros runs a new Secondary link {}", link);
    case Effect::clan_war:
      return it.at ? formatted("A clan war closes {} and stops the Clan Cipher", at)
                   : "A clan war stops the Clan Cipher";
    case Effect::luminaite_embargo:
      return formatted("Selling Luminaite to {} gives +1 with it and -1 with the Omalians", faction);
    case Effect::sanctions:
      return formatted("GCP sanctions: your next trade with {} costs 1 with {}", faction,
                       it.faction && figures_of(*it.faction).gcp ? "its partner in the GCP" : "Avaros and Elyros");
    case Effect::black_market: return "Frontier Stations pay double for goods that are banned anywhere";
    case Effect::node_dispute:
      return formatted("The WAN junction at {} needs +1 with both {} and {}", at, faction, other);
    case Effect::thaw: return formatted("A thaw suspends the Tension Map between {} and {}", faction, other);
    case Effect::border_incident:
      return "Links between Aquilaria and Avaros are contested, and +1 with either means an entry roll at the other's "
             "ports";
    case Effect::wrulis_split: return "Wrulis is split, and the Wrulis Claimant has ports and a standing of its own";
    case Effect::sy7_leak: return "Since the SY-7 leak, the Order of Ascendancy posts missions at Frontier Stations";
    case Effect::skirmish: return "A skirmish shuts the WAN at Enthor and Wrulis ports";
    case Effect::discovery:
      return formatted("{} sells Luminaite, and every board wants it surveyed: the Omalians, {} and {} all claim it",
                       at, faction, other);
    case Effect::expansion: return formatted("{} is a Contested Port of Elyros and Aquilaria", at);
    case Effect::gcp_crisis: break;
  }
  return "The GCP is in crisis, and its sanctions are ignored";
}

std::string describe(const Condition& condition, const Trader& trader, const World& world) {
  const std::string effect = effect_of(condition, trader, world);
  if (condition.until) return formatted("{}, until tick {}", effect, *condition.until);
  return is_development(condition.effect) ? effect + ", until a Détente" : effect;
}

void impose(Trader& trader, const World& world, const Condition& condition, Referee& referee, std::string_view lead) {
  auto same = std::ranges::find_if(trader.conditions, [&](Condition other) {
    other.until = condition.until;
    if (other.to && other.to == condition.at) std::swap(other.at, other.to);
    return other == condition;
  });
  if (same == trader.conditions.end()) same = trader.conditions.insert(same, condition);
  same->until = std::max(same->until, condition.until);
  if (referee.listening()) referee.tell(Voice::warning, "condition", "{}{}.", lead, describe(*same, trader, world));
}

void impose_if_charted(Trader& trader, const World& world, const Condition& condition, Referee& referee) {
  if (condition.at) {
    impose(trader, world, condition, referee);
  } else {
    tell_off_the_charts(referee);
  }
}

void tell_off_the_charts(Referee& referee) { referee.tell("no_effect", "It happens beyond your charts."); }

void expire_conditions(Trader& trader, const World& world, Referee& referee) {
  std::erase_if(trader.conditions, [&](const Condition& condition) {
    if (!condition.until || *condition.until > trader.tick) return false;
    tell_ended(condition, trader, world, referee);
    return true;
  });
}

bool lift_oldest(Trader& trader, const World& world, Effect effect, Referee& referee) {
  const auto oldest = std::ranges::find(trader.conditions, effect, &Condition::effect);
  if (oldest == trader.conditions.end()) return false;
  tell_ended(*oldest, trader, world, referee);
  trader.conditions.erase(oldest);
  return true;
}

}  // namespace starlane::star_trader
