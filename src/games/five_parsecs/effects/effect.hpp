#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace starlane::five_parsecs {

/// The largest amount that one effect may carry.
inline constexpr int max_amount = 999;

/// What a result can do. The first take an amount, those from `item` a name, and those from `dead` nothing.
enum class EffectKind {
  credits,
  xp,
  luck,
  rumor,
  sick_bay,
  hull,
  debt,
  job,
  turns,
  item,
  consumable,
  broken,
  break_item,
  lose,
  patron,
  rival,
  recruit,
  dead,
  quest,
  evidence,
  invasion,
  ship_lost,
  invasion_threat,
  one_time,
  persistent,
  caught,
  liberated,
  conquered
};
constexpr auto enum_ids(EffectKind /*tag*/) {
  return ids("credits", "xp", "luck", "rumor", "sick-bay", "hull", "debt", "job", "turns", "item", "consumable",
             "broken", "break", "lose", "patron", "rival", "recruit", "dead", "quest", "evidence", "invasion",
             "ship-lost", "invasion-threat", "one-time", "persistent", "caught", "liberated", "conquered");
}

constexpr bool takes_amount(EffectKind kind) { return kind < EffectKind::item; }
constexpr bool takes_name(EffectKind kind) { return kind >= EffectKind::item && kind < EffectKind::dead; }
/// Whether it only means something to the step that rolled it.
constexpr bool belongs_to_a_step(EffectKind kind) {
  return kind == EffectKind::turns || kind >= EffectKind::invasion_threat;
}

/// One consequence of a result.
struct Effect {
  EffectKind kind = EffectKind::credits;
  /// A number, dice or a name. If one is needed and this is empty, the player is asked.
  std::string value;

  bool operator==(const Effect&) const = default;
  /// As a player types it.
  Node to_node() const;
  static Effect from_node(const Node& node);
};

/// "3 credits", "item Rope".
std::string to_string(const Effect& effect);
/// A few words on what it does, for a menu.
std::string_view meaning_of(EffectKind kind);

/// What came of a roll.
struct Outcome {
  std::vector<Effect> effects;
  /// The phrases that name no effect.
  Words words;
  /// The text of the player's own row, which has been shown already.
  std::string row = {};

  bool has(EffectKind kind) const;
};

/// Reads phrases between commas: "3 credits, item Rope, a close shave".
Outcome parse_outcome(std::string_view typed);

/// A table cell, trimmed, and with a spreadsheet's "2.0" as "2".
std::string figure_text(const Node& figure);
/// The effects among a table row's figures. Other keys are the player's own business.
std::vector<Effect> effects_in(const Node& row);

}  // namespace starlane::five_parsecs
