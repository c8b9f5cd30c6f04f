#pragma once

#include "core/enums.hpp"

// The book's nouns. Their ids are what players type, what saves hold and what the tables call their rows.

namespace starlane::star_trader {

enum class ShipType { courier, trader, freighter, explorer, hauler };
constexpr auto enum_ids(ShipType /*tag*/) { return ids("courier", "trader", "freighter", "explorer", "hauler"); }

enum class Module {
  weapons_array,
  shield_generator,
  extended_tanks,
  scanner_suite,
  salvage_rig,
  medical_bay,
  passenger_quarters,
  cloaking_device,
  comms_array,
  repair_drone,
  graviton_lens,
  trade_uplink,
  ecm_suite,
  surge_drive,
  diplomatic_transponder,
  clan_cipher,
  luminaite_capacitor
};
constexpr auto enum_ids(Module /*tag*/) {
  return ids("weapons-array", "shield-generator", "extended-tanks", "scanner-suite", "salvage-rig", "medical-bay",
             "passenger-quarters", "cloaking-device", "comms-array", "repair-drone", "graviton-lens", "trade-uplink",
             "ecm-suite", "surge-drive", "diplomatic-transponder", "clan-cipher", "luminaite-capacitor");
}

enum class Role { navigator, gunner, broker, mechanic, pilot };
constexpr auto enum_ids(Role /*tag*/) { return ids("navigator", "gunner", "broker", "mechanic", "pilot"); }

/// The die sizes for a crew member's skill.
namespace skill {
inline constexpr int common = 8;
inline constexpr int expert = 10;
inline constexpr int best = 12;
inline constexpr int step = 2;
}  // namespace skill

enum class Cargo {
  raw_materials,
  foodstuffs,
  textiles,
  chemicals,
  machinery,
  electronics,
  luxuries,
  biotech,
  graviton_crystals,
  hyperion_gas,
  luminaite,
  exotic
};
constexpr auto enum_ids(Cargo /*tag*/) {
  return ids("raw-materials", "foodstuffs", "textiles", "chemicals", "machinery", "electronics", "luxuries", "biotech",
             "graviton-crystals", "hyperion-gas", "luminaite", "exotic");
}

/// The seven polities, then the half of Wrulis that can split off, then the Order of Ascendancy.
enum class Faction { aquilaria, avaros, skopalia, wrulis, elyros, enthor, omalian, wrulis_claimant, order };
constexpr auto enum_ids(Faction /*tag*/) {
  return ids("aquilaria", "avaros", "skopalia", "wrulis", "elyros", "enthor", "omalian", "wrulis-claimant", "order");
}

inline constexpr std::array seven_polities{Faction::aquilaria, Faction::avaros, Faction::skopalia, Faction::wrulis,
                                           Faction::elyros,    Faction::enthor, Faction::omalian};

/// The Wrulis Claimant shares the laws and goods of Wrulis. Any other faction maps to itself.
constexpr Faction parent_polity(Faction faction) {
  return faction == Faction::wrulis_claimant ? Faction::wrulis : faction;
}

namespace level {
inline constexpr int hostile = -3;
inline constexpr int banned = -2;
inline constexpr int unwelcome = -1;
inline constexpr int neutral = 0;
inline constexpr int accepted = 1;
inline constexpr int trusted = 2;
inline constexpr int allied = 3;
}  // namespace level

enum class PortType { frontier, trade_hub, industrial, core, contested };
constexpr auto enum_ids(PortType /*tag*/) { return ids("frontier", "trade-hub", "industrial", "core", "contested"); }

/// Who keeps order at a port. Where nobody does, black market rules apply.
enum class Authority { none, local, polity };
constexpr auto enum_ids(Authority /*tag*/) { return ids("none", "local", "polity"); }

enum class Via { wan, oddspace };
constexpr auto enum_ids(Via /*tag*/) { return ids("wan", "oddspace"); }

/// The tier of a link in the WAN, the network that carries ships without fuel.
enum class Wan { none, secondary, primary, main };
constexpr auto enum_ids(Wan /*tag*/) { return ids("none", "secondary", "primary", "main"); }

enum class Risk { low, medium, high, extreme };
constexpr auto enum_ids(Risk /*tag*/) { return ids("low", "medium", "high", "extreme"); }

/// The Mission Table, then the exclusive contracts.
enum class MissionKind {
  delivery,
  contested_delivery,
  diplomats,
  covert_passengers,
  patrol,
  survey,
  retrieval,
  interdiction,
  smuggling,
  sabotage,
  espionage,
  black_op,
  strategic_run,
  asset_recovery,
  route_denial,
  faction_operation
};
constexpr auto enum_ids(MissionKind /*tag*/) {
  return ids("delivery", "contested-delivery", "diplomats", "covert-passengers", "patrol", "survey", "retrieval",
             "interdiction", "smuggling", "sabotage", "espionage", "black-op", "strategic-run", "asset-recovery",
             "route-denial", "faction-operation");
}
constexpr bool is_exclusive(MissionKind kind) { return kind >= MissionKind::strategic_run; }

enum class Load { nothing, cargo, passengers };
constexpr auto enum_ids(Load /*tag*/) { return ids("nothing", "cargo", "passengers"); }

enum class Contact { pirates, patrol, rival_trader, smuggler, unregistered, military };
constexpr auto enum_ids(Contact /*tag*/) {
  return ids("pirates", "patrol", "rival-trader", "smuggler", "unregistered", "military");
}

enum class AmendsTask { delivery, missions, hunt, retrieval, reparation, refusal };
constexpr auto enum_ids(AmendsTask /*tag*/) {
  return ids("delivery", "missions", "hunt", "retrieval", "reparation", "refusal");
}

/// Those from `open_amends` on make up `long-haul`.
enum class HouseRule {
  working_capital,
  lean_markets,
  note_due,
  open_amends,
  sagging_markets,
  limited_stock,
  dear_contraband,
  rising_payments,
  rising_trouble,
  fair_missions,
  rich_routes,
  rival_trader,
  ambitions
};
constexpr auto enum_ids(HouseRule /*tag*/) {
  return ids("working-capital", "lean-markets", "note-due", "open-amends", "sagging-markets", "limited-stock",
             "dear-contraband", "rising-payments", "rising-trouble", "fair-missions", "rich-routes", "rival-trader",
             "ambitions");
}

enum class AmbitionKind { survey, trading_house, relief };
constexpr auto enum_ids(AmbitionKind /*tag*/) { return ids("survey", "trading-house", "relief"); }

}  // namespace starlane::star_trader
