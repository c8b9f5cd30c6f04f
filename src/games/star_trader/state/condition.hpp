#pragma once

#include <optional>

#include "core/hex.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

/// What news, events, developments and complications leave behind. From `border_incident` on they are developments.
enum class Effect {
  ban,
  link_shut,
  pirates,
  market_boom,
  tension,
  witnessed,
  flagged,
  graviton_controls,
  tech_controls,
  hyperion_shortage,
  new_corridor,
  clan_war,
  luminaite_embargo,
  sanctions,
  black_market,
  node_dispute,
  thaw,
  border_incident,
  wrulis_split,
  sy7_leak,
  skirmish,
  discovery,
  expansion,
  gcp_crisis
};
constexpr auto enum_ids(Effect /*tag*/) {
  return ids("ban", "link-shut", "pirates", "market-boom", "tension", "witnessed", "flagged", "graviton-controls",
             "tech-controls", "hyperion-shortage", "new-corridor", "clan-war", "luminaite-embargo", "sanctions",
             "black-market", "node-dispute", "thaw", "border-incident", "wrulis-split", "sy7-leak", "skirmish",
             "discovery", "expansion", "gcp-crisis");
}
constexpr bool is_development(Effect effect) { return effect >= Effect::border_incident; }

/// An effect in force, with whichever particulars it has.
struct Condition {
  Effect effect = Effect::ban;
  /// The tick at which it ends, if it has one.
  std::optional<int> until;
  std::optional<Faction> faction;
  std::optional<Faction> other;
  std::optional<Cargo> cargo;
  std::optional<Hex> at;
  /// The far end of a link.
  std::optional<Hex> to;
  /// Not yet in force: a witness talks only once the ship has left.
  bool dormant = false;

  bool names(Faction one) const { return faction == realm_of(one) || other == realm_of(one); }
  bool joins(Hex one, Hex another) const { return (at == one && to == another) || (at == another && to == one); }
  bool operator==(const Condition&) const = default;

  void fields(auto& field) {
    field("effect", effect);
    field("until", until);
    field("faction", faction);
    field("other", other);
    field("cargo", cargo);
    field("at", at);
    field("to", to);
    field.optional("dormant", dormant);
  }
};

}  // namespace starlane::star_trader
