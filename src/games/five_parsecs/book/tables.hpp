#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/enums.hpp"

namespace starlane::five_parsecs {

/// A table that the procedure rolls on. Only its name is known here: the rows are in the player's book.
enum class BookTable {
  flee_invasion,
  travel_events,
  new_world,
  trade,
  exploration,
  patron,
  time_frame,
  danger_pay,
  benefits,
  hazards,
  conditions,
  deployment,
  objective,
  enemy,
  battle_events,
  battlefield_finds,
  loot,
  injury,
  bot_injury,
  military_weapon,
  gear,
  gadget,
  campaign_events,
  character_events,
  galactic_war
};
constexpr auto enum_ids(BookTable /*tag*/) {
  return ids("flee-invasion", "travel-events", "new-world", "trade", "exploration", "patron", "time-frame",
             "danger-pay", "benefits", "hazards", "conditions", "deployment", "objective", "enemy", "battle-events",
             "battlefield-finds", "loot", "injury", "bot-injury", "military-weapon", "gear", "gadget",
             "campaign-events", "character-events", "galactic-war");
}

/// The tables on which a roll can be bought.
inline constexpr std::array shop_tables{BookTable::military_weapon, BookTable::gear, BookTable::gadget};

/// The book's lists that are looked up by name instead of rolled.
enum class PriceList { xp_awards, upgrades, courses };
constexpr auto enum_ids(PriceList /*tag*/) { return ids("xp-awards", "upgrades", "courses"); }

/// What a result's text means when it names no effect.
enum class ResultKind {
  /// Something that happened, for the journal.
  event,
  /// An item, which the crew gains.
  item,
  /// A name or a detail, which the step keeps.
  detail
};

struct TableUse {
  std::string_view title;
  ResultKind kind = ResultKind::event;
  /// The effects that are likeliest to come of it, as a player types them.
  std::string_view likely;
};

const TableUse& use_of(BookTable table);

/// Whether the table's result is one number, whose kind is its only likely effect.
constexpr bool gives_a_number(BookTable table) {
  return table == BookTable::time_frame || table == BookTable::danger_pay;
}
/// Whether most of the table's results are items, so that a name alone is probably one.
inline bool mostly_gives_items(BookTable table) { return use_of(table).likely.starts_with("item"); }

/// Gives a name such as "five-parsecs/loot".
std::string full_name(NamedEnum auto table) { return formatted("five-parsecs/{}", id_of(table)); }

}  // namespace starlane::five_parsecs
