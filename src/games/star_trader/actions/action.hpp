#pragma once

#include <optional>
#include <variant>

#include "engine/game.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Everything that a captain can decide to do. The file of each rule has a `check` and a `carry_out` for its own
// actions; everybody else goes through `judge` and `perform` of actions/play.hpp.

namespace starlane::star_trader {

// Port Procedure. A mission is known by its place in its list, from 0.
struct Dock {};
struct Sell {
  Cargo cargo;
  int slots;
};
/// Sells every cargo that the port may lawfully buy.
struct SellAll {};
struct Buy {
  Cargo cargo;
  int slots;
};
struct Dump {
  Cargo cargo;
  int slots;
};
struct Accept {
  std::size_t posting;
};
struct Reroll {
  std::size_t posting;
};
struct Abandon {
  std::size_t mission;
};
struct Refuel {};
struct RepairModule {
  Module module;
};
struct RepairDrive {};
/// Repairs one box of hull damage.
struct RepairHull {};
/// Repairs the drive, then the hull, then the modules, for as long as the credits last.
struct RepairAll {};
struct Hire {
  Role role;
  int die = skill::common;
};
struct Train {
  Role role;
};
struct Dismiss {
  Role role;
};

// Route Procedure. Without `via`, the WAN is taken where it serves.
struct Travel {
  Hex to;
  std::optional<Via> via;
};
struct Wait {};
struct CallForTow {};

// Combat.
enum class Intent { attack, evade, flee };
constexpr auto enum_ids(Intent /*tag*/) { return ids("attack", "evade", "flee"); }
struct Fight {
  Intent intent;
};

// Debt & Upkeep. A payment goes to the arrears first.
struct Pay {
  Credits amount;
};
struct Refinance {};

// Losing.
struct Work {
  int ticks = 1;
};
struct Surrender {};
struct Borrow {
  ShipType ship;
};
struct ClaimDerelict {};
struct LastPlay {
  Faction faction;
};
struct Retire {};

// Advancement.
struct Install {
  Module module;
};
struct SellModule {
  Module module;
};
struct TradeUp {
  ShipType ship;
};
struct Establish {
  Hex to;
};
struct MakeAmends {
  Faction faction;
};

// House rules.
struct Prepare {
  std::size_t mission;
};
/// Carries out the next stage of the ambition.
struct Pursue {};

using Action = std::variant<Dock, Sell, SellAll, Buy, Dump, Accept, Reroll, Abandon, Refuel, RepairModule, RepairDrive,
                            RepairHull, RepairAll, Hire, Train, Dismiss, Travel, Wait, CallForTow, Fight, Pay,
                            Refinance, Work, Surrender, Borrow, ClaimDerelict, LastPlay, Retire, Install, SellModule,
                            TradeUp, Establish, MakeAmends, Prepare, Pursue>;

template <class... Kinds>
bool is_one_of(const Action& action) {
  return (std::holds_alternative<Kinds>(action) || ...);
}

/// A refusal that gives the reason, and then the heading of the rule in the Star Trader book.
template <class... Facts>
Verdict forbidden(std::string_view rule, fmt::format_string<const Facts&...> why, const Facts&... facts) {
  return Verdict::forbidden(formatted("{} ({})", formatted(why, facts...), rule));
}

}  // namespace starlane::star_trader
