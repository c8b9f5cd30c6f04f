#pragma once

#include <cstddef>

// The adviser's own weights, set by playing many games. They rank choices; no figure shown to a player rests on them.

namespace starlane::star_trader::advice {

/// What a credit earned one tick later is worth now.
inline constexpr double patience = 0.88;
/// How many ports, and how many legs ahead, a plan looks at.
inline constexpr std::size_t ports_weighed = 20;
inline constexpr int legs_ahead = 5;
/// A port with fewer neighbours than this also looks two or three jumps away.
inline constexpr std::size_t enough_neighbours = 4;
/// A cargo is not weighed if a load of it is worth less than this share of the best load.
inline constexpr double least_load_share = 0.24;

/// What capital earns in a tick, while the hold has room for more of it.
inline constexpr double return_a_tick = 0.1;
/// A level of standing, in credits and as a share of a load; a level lost counts for more than one won.
inline constexpr double standing_credits = 10;
inline constexpr double standing_share = 0.5;
inline constexpr double dread_of_disfavour = 1.5;
/// A missed payment that brings only a warning, and one that brings the lender.
inline constexpr double dread_of_warning = 20;
inline constexpr double dread_of_repossession = 150;
/// The loss of the ship is feared at this many times its price and its load.
inline constexpr double dread_of_wreck = 3;

/// A repair or a shield is worth the cost of this many fights.
inline constexpr double fights_foreseen = 1;

/// Errands pay once, and a plan would count them at each call; so beyond the next port they are marked down.
inline constexpr double later_errands = 0.5;
/// What a readable board is worth to a captain who is short of capital.
inline constexpr double board_credits = 5;
/// What each jump to a mission leaves of its worth, and the least that is worth accepting.
inline constexpr double mission_decay = 0.75;
inline constexpr double least_mission_worth = 2;

/// Capital, in credits, below which modules are sold, and above which a Navigator, repairs and training are bought.
inline constexpr double sell_modules_below = 300;
inline constexpr double navigator_above = 120;
inline constexpr double mend_drive_above = 60;
inline constexpr double mend_hull_above = 250;
inline constexpr double train_above = 250;
/// What must be left of the capital after paying arrears.
inline constexpr double clear_warning_above = 120;
inline constexpr double clear_repossession_above = 30;
/// With this many instalments in arrears and less than a stake to show for them, it is quicker to start again.
inline constexpr int hopeless_instalments = 8;
/// Without a ship, work until this much is saved.
inline constexpr double stake_to_borrow = 100;

}  // namespace starlane::star_trader::advice
