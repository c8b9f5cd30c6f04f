#pragma once

#include <string>

#include "core/enums.hpp"

// The words of the rules. Their ids are what players type and what saves hold.

namespace starlane::opend6 {

enum class Skill {
  piloting,
  navigation,
  astrography,
  sensors,
  repair,
  command,
  gunnery,
  search,
  zero_g,
  demolitions,
  security
};
constexpr auto enum_ids(Skill /*tag*/) {
  return ids("piloting", "navigation", "astrography", "sensors", "repair", "command", "gunnery", "search", "zero-g",
             "demolitions", "security");
}

enum class Level { very_easy, easy, moderate, difficult, very_difficult, heroic, legendary };
constexpr auto enum_ids(Level /*tag*/) {
  return ids("very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic", "legendary");
}

enum class Degree { minimal, solid, good, superior, spectacular, incredible };
constexpr auto enum_ids(Degree /*tag*/) {
  return ids("minimal", "solid", "good", "superior", "spectacular", "incredible");
}

/// How the GM treats a 1 on the wild die.
enum class Critical { complication, drop };
constexpr auto enum_ids(Critical /*tag*/) { return ids("complication", "drop"); }

enum class Position { orbit, docked, surface, transition_point, moon, nearby_planet, outer_limits };
constexpr auto enum_ids(Position /*tag*/) {
  return ids("orbit", "docked", "surface", "transition-point", "moon", "nearby-planet", "outer-limits");
}

/// A row of the chart of interstellar flight times.
enum class Reach { same_sector, same_region, neighbouring_region, distant_region };
constexpr auto enum_ids(Reach /*tag*/) {
  return ids("same-sector", "same-region", "neighbouring-region", "distant-region");
}

/// A row of the chart of calculation times.
enum class Course { precalculated, well_travelled, uncertain, first_time, lost };
constexpr auto enum_ids(Course /*tag*/) {
  return ids("precalculated", "well-travelled", "uncertain", "first-time", "lost");
}

/// A row of the navigation results, best first.
enum class JumpResult { time_saved, uneventful, mishap, wrong_destination, cut_out, refused };
constexpr auto enum_ids(JumpResult /*tag*/) {
  return ids("time-saved", "uneventful", "mishap", "wrong-destination", "cut-out", "refused");
}

/// How well known a destination is, for the astrography roll.
enum class Renown { famous, known, obscure, remote, uncharted };
constexpr auto enum_ids(Renown /*tag*/) { return ids("famous", "known", "obscure", "remote", "uncharted"); }

enum class Scan { basic, full, dedicated };
constexpr auto enum_ids(Scan /*tag*/) { return ids("basic", "full", "dedicated"); }

/// Something about a scan's target that makes it easier or harder to read.
enum class Signature { active, moving, larger, identifier_off, smaller, hiding, silent, decoys, jamming };
constexpr auto enum_ids(Signature /*tag*/) {
  return ids("active", "moving", "larger", "identifier-off", "smaller", "hiding", "silent", "decoys", "jamming");
}

enum class Countermeasure { identifier_off, interference, jamming, decoys, silent, none };
constexpr auto enum_ids(Countermeasure /*tag*/) {
  return ids("identifier-off", "interference", "jamming", "decoys", "silent", "none");
}

enum class Ambush { disengage, sabotage, in_system };
constexpr auto enum_ids(Ambush /*tag*/) { return ids("disengage", "sabotage", "in-system"); }

enum class Speed { full_stop, cautious, cruising, high, all_out };
constexpr auto enum_ids(Speed /*tag*/) { return ids("full-stop", "cautious", "cruising", "high", "all-out"); }

enum class Conditions { clear, cluttered, crowded, combat_zone, hazardous };
constexpr auto enum_ids(Conditions /*tag*/) { return ids("clear", "cluttered", "crowded", "combat-zone", "hazardous"); }

/// `spinning` follows a dogfight manoeuvre, and `lost` any other failed piloting roll.
enum class Control { steady, skidding, lost, spinning };
constexpr auto enum_ids(Control /*tag*/) { return ids("steady", "skidding", "lost", "spinning"); }

enum class Stunt {
  dock,
  regain_control,
  sideswipe,
  ram,
  easy_turn,
  turn_45,
  turn_90,
  turn_180,
  break_away,
  inside_turn,
  overshoot,
  retro_skid,
  pull_out
};
constexpr auto enum_ids(Stunt /*tag*/) {
  return ids("dock", "regain-control", "sideswipe", "ram", "easy-turn", "turn-45", "turn-90", "turn-180", "break",
             "inside-turn", "overshoot", "retro-skid", "pull-out");
}

enum class LandingArea { ordinary, unlimited, limited, almost_none };
constexpr auto enum_ids(LandingArea /*tag*/) { return ids("ordinary", "unlimited", "limited", "almost-none"); }

enum class Angle { square, head_on, rear_end, glancing };
constexpr auto enum_ids(Angle /*tag*/) { return ids("square", "head-on", "rear-end", "glancing"); }

enum class Formation { vee, box, in_line, fleet_box, fleet_in_line, fleet_swarm };
constexpr auto enum_ids(Formation /*tag*/) {
  return ids("vee", "box", "in-line", "fleet-box", "fleet-in-line", "fleet-swarm");
}
constexpr bool is_fleet(Formation formation) { return formation >= Formation::fleet_box; }

enum class Boarding { shuttle, airlock, eva, forced };
constexpr auto enum_ids(Boarding /*tag*/) { return ids("shuttle", "airlock", "eva", "forced"); }

enum class Entry { explosives, paste, torch, panel, breach };
constexpr auto enum_ids(Entry /*tag*/) { return ids("explosives", "paste", "torch", "panel", "breach"); }

/// What joins the ship to another for boarding.
enum class Link { none, airlock, tether, slack_tether };
constexpr auto enum_ids(Link /*tag*/) { return ids("none", "airlock", "tether", "slack-tether"); }

/// How another ship is towed: on grapples, inside a doubled drive field, or in an enclosed bay.
enum class Tow { none, in_system, interstellar, bay };
constexpr auto enum_ids(Tow /*tag*/) { return ids("none", "in-system", "interstellar", "bay"); }

/// What `release` lets go of.
enum class Tie { link, tow, formation, party };
constexpr auto enum_ids(Tie /*tag*/) { return ids("link", "tow", "formation", "party"); }

enum class Part {
  power_plant,
  in_system_drive,
  nav_computer,
  sensors,
  transponder,
  thrusters,
  interstellar_drive,
  airlock
};
constexpr auto enum_ids(Part /*tag*/) {
  return ids("power-plant", "in-system-drive", "nav-computer", "sensors", "transponder", "thrusters",
             "interstellar-drive", "airlock");
}

enum class Service { fees, lodging, meal, night_out, lavish_night };
constexpr auto enum_ids(Service /*tag*/) { return ids("fees", "lodging", "meal", "night-out", "lavish-night"); }

/// An id as it reads in a sentence: "very difficult".
template <NamedEnum E>
std::string id_as_words(E value) {
  return replaced(id_of(value), "-", " ");
}

}  // namespace starlane::opend6
