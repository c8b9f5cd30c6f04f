#pragma once

#include <utility>
#include <vector>

#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// The standing that counts for entry to ports and the WAN, including the Diplomatic Transponder's bonus.
int access_standing(const Trader& trader, Faction faction);
/// A Contested Port uses the lower of its two standings. A port with no polity is neutral.
int standing_at(const Trader& trader, const Port& port);
int access_standing_at(const Trader& trader, const Port& port);
Credits price_at(const Trader& trader, const Port& port, Credits listed);

/// What a level of standing allows, under this campaign's rules.
std::string_view effect_of_standing(const Trader& trader, int standing);

/// Whether the faction is in play: a role only if a polity has it, the Wrulis claimant only during the split, and the
/// Order once it has been heard of.
bool is_active(const Trader& trader, Faction faction);
bool are_rivals(Faction faction, Faction other);
/// Lists the pairs of polities that are rivals on the book's Tension Map.
std::vector<std::pair<Faction, Faction>> rival_pairs(const Polities& polities);

/// `why` completes "Avaros standing falls to -1, as ...".
void lose_standing(Trader& trader, Faction faction, int steps, std::string_view why, Referee& referee);

/// The loss of standing that a job's own row lists, and the factions that it names.
struct ListedLoss {
  int steps = 0;
  std::vector<Faction> factions;
};

/// Returns what each faction loses when this one gains. Rivals lose as much as it gains, except during a thaw. A listed
/// loss replaces that amount, and applies to the factions that it names even during a thaw.
EnumMap<Faction, int> losses_from_gain(const Trader& trader, Faction faction, int steps, const ListedLoss& listed);
/// Raises standing with one faction, and applies `losses_from_gain` to the others.
void gain_standing(Trader& trader, Faction faction, int steps, std::string_view why, Referee& referee,
                   const ListedLoss& listed = {});
/// Sets standing directly: tension does not double the change, and no rival is offended.
void set_standing(Trader& trader, Faction faction, int standing, std::string_view why, Referee& referee);

}  // namespace starlane::star_trader
