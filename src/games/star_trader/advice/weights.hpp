#pragma once

#include <cstddef>

// These weights were tuned by simulation. They only rank choices, and affect no number that a player sees.

namespace starlane::star_trader::advice {

/// What a credit earned one tick later is worth now.
inline constexpr double tick_discount = 0.88;
/// How many ports, and how many legs ahead, a plan looks at.
inline constexpr std::size_t ports_weighed = 20;
inline constexpr int legs_ahead = 5;
/// From a port with fewer neighbours than this, ports two or three jumps away are also considered.
inline constexpr std::size_t enough_neighbours = 4;
/// A cargo is ignored if a load of it is worth less than this share of the best load.
inline constexpr double least_load_share = 0.24;

/// The rate that capital earns per tick while the hold has room for more cargo.
inline constexpr double return_a_tick = 0.1;
/// A credit is worth this much more to a captain who has no capital than to one whose hold is full.
inline constexpr double scarcity_premium = 5;
/// A level of standing is worth some credits plus a share of a load. Losing a level weighs more than gaining one.
inline constexpr double standing_credits = 10;
inline constexpr double standing_share = 0.3;
inline constexpr double disfavour_penalty = 1.5;
/// The penalties for the first, second and third missed payment in a row. The first brings only a warning, so a poor
/// captain does better to keep the money in cargo.
inline constexpr double warning_penalty = 2;
inline constexpr double repossession_penalty = 150;
inline constexpr double seizure_penalty = 1000;
/// Losing the ship counts as this many times its price plus its load.
inline constexpr double wreck_penalty = 3;

/// In a fight for a bounty, whose odds are worked out in full, it counts as this many times.
inline constexpr double known_wreck_penalty = 2;

/// A repair or a shield is worth the cost of this many fights.
inline constexpr double expected_fights = 1;

/// An errand pays once, but a plan would count it at every visit, so errands beyond the next port are discounted.
inline constexpr double later_errands = 0.5;
/// What access to a mission board is worth to a captain who is short of capital.
inline constexpr double board_credits = 5;
/// A mission keeps this share of its worth for each jump to it, and is accepted only above the least worth.
inline constexpr double mission_decay = 0.75;
inline constexpr double least_mission_worth = 2;
/// A mission is prepared when it is at most this many jumps away.
inline constexpr int prepare_within = 2;
/// The most missions to accept at once, and the largest share of the hold that they may fill.
inline constexpr int most_missions = 6;
inline constexpr double mission_hold_share = 0.5;
/// Free hold space is always valued at no less than this share of the capital.
inline constexpr double least_slot_share = 0.5;
/// A mission gives a bonus to stops within this many jumps, fading at this rate per jump.
inline constexpr int mission_bonus_jumps = 6;
inline constexpr double mission_bonus_fading = 0.9;

/// Capital, in credits, below which modules are sold, and above which a Navigator, repairs and training are bought.
inline constexpr double sell_modules_below = 300;
inline constexpr double navigator_above = 30;
inline constexpr double mend_drive_above = 150;
inline constexpr double mend_hull_above = 250;
inline constexpr double train_above = 250;
/// What must be left of the capital after paying arrears.
inline constexpr double clear_warning_above = 120;
inline constexpr double clear_repossession_above = 80;
/// With this many instalments in arrears and little capital, it is quicker to give up the ship and start again.
inline constexpr int hopeless_instalments = 8;
/// A captain without a ship works until this much is saved.
inline constexpr double savings_to_borrow = 100;

/// A polity that the ship is not trading with may have no port nearby, so its standing counts for this share.
inline constexpr double far_polity_share = 0.25;
/// Being hunted is as bad as losing this many levels of standing.
inline constexpr double hunter_penalty = 0.7;
/// The share of a full load that is kept for trade when money goes into a stage or a route.
inline constexpr double working_capital_share = 0.6;
/// A stage must also leave this many instalments, and no journey to one starts below this share of a full load.
inline constexpr double instalments_kept = 1;
inline constexpr double settled_share = 0.9;
/// The share of `return_a_tick` that is left after running costs and sagging markets.
inline constexpr double expected_income_share = 0.7;
/// A tick gained on the way to the ambition is worth this many ticks, or more when the rival is ahead.
inline constexpr double ambition_pull = 0.5;
inline constexpr double urgent_pull = 1.5;
/// Reaching a stage or its supplies is worth this many ticks. Supplies are loaded within this many hexes of it.
inline constexpr double stage_errand_ticks = 2;
inline constexpr int supply_hexes = 7;
/// A larger ship must pay for itself within this many ticks, and leave this many to spare in the race.
inline constexpr double trade_up_ticks = 80;
inline constexpr double race_margin = 24;

}  // namespace starlane::star_trader::advice
