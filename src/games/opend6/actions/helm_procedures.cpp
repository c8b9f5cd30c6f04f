// Sensors, movement, formations, boarding and towing.

#include "games/opend6/actions/common_parameters.hpp"
#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/other_ships/other_ships.hpp"
#include "games/opend6/sensors/sensors.hpp"

namespace starlane::opend6 {
namespace {

Parameters target_parameters() {
  constexpr EnumMap<Signature, const char*> helps{
      {"The target is scanning or fighting: -10", "The target is moving: -5", "The target is much larger: -5",
       "The target's transponder is off: +3", "The target is much smaller: +5",
       "The target lurks among rocks or behind a moon: +5", "The target runs silent: +10",
       "The target has put out decoys: +5", "The target is jamming: it can be found, but not read"}};
  Parameters parameters;
  for (const Signature sign : every<Signature>()) {
    parameters.push_back({flag_parameter(id_of(sign), helps[sign]),
                          [=](Request& request, const Node& /*value*/) { request.orders.target.insert(sign); }});
  }
  return parameters;
}

BoundParameter some_interference() {
  return number(&Orders::interference, "interference", 1, 100,
                "What a nebula or the like adds to scans: 1 to 10 or more");
}

BoundParameter in_atmosphere() {
  return bind_field(&Ship::position, flag_parameter("atmosphere", "The ship is in an atmosphere"),
                    [](const Node& /*value*/) { return Position::surface; });
}

Parameters crash_parameters() {
  return {choice<Angle>(&Orders::angle, "angle", "How the two meet in a collision"),
          number(&Orders::yielding, "yielding", 0, 20, "Dice taken off the damage because the obstacle gives way"),
          ship_flags().hull};
}

Parameters piloting_parameters() {
  return combined(flight_conditions(),
                  toggle(&Orders::near_obstacle, "near-obstacle", "Losing control means a collision"),
                  ship_flags().speed, ship_flags().empty, ShipFlags::towing(Tow::in_system), in_atmosphere(),
                  crash_parameters(), roll_parameters());
}

Parameters formation_parameters() {
  return combined(number(&Orders::ships, "ships", 2, 50, "How many ships there are"),
                  dice(&Orders::helm, "helm", 1, "The piloting of the other ships"), flight_conditions(),
                  ship_flags().speed, ship_flags().manoeuvrability, roll_parameters());
}

void assume_the_stunt_is_possible(Request& request) {
  if (request.ship.control != Control::steady) return;
  if (request.orders.stunt == Stunt::regain_control) request.ship.control = Control::lost;
  if (request.orders.stunt == Stunt::pull_out) request.ship.control = Control::skidding;
}

void assume_the_ship_is_silent(Request& request) {
  if (request.orders.countermeasure == Countermeasure::none) request.ship.countermeasures = {Countermeasure::silent};
}

}  // namespace

Procedures sensor_procedures() {
  return {
      {.name = "scan",
       .summary = "A basic, full or dedicated scan",
       .operand = if_given(choice<Scan>(&Orders::scan, "scan", "The kind of scan")),
       .offer = "Make a {} scan",
       .parameters = combined(
           target_parameters(),
           number(&Orders::scale_difference, "scale-difference", -100, 100, "The target's scale less the scanner's"),
           some_interference(), wing_flag(), ship_flags().sensors, ship_flags().formation, roll_parameters()),
       .examples = {{"full --skill 4D --sensors 1D --hiding --identifier-off", "Search an asteroid field"}},
       .forbids = forbids_scan,
       .run = scan},
      {.name = "countermeasure",
       .summary = "Hide from scans, or stop hiding",
       .operand = choice<Countermeasure>(&Orders::countermeasure, "measure", "How to hide"),
       .offer = "Countermeasure: {}",
       .parameters = combined(toggle(&Orders::hardwired, "hardwired", "Rig the jamming with repair, not sensors"),
                              some_interference(), flight_conditions(), ship_flags().manoeuvrability,
                              ship_flags().empty, roll_parameters()),
       .examples = {{"jamming --skill 6D", "Flood their sensors"}},
       .assume = assume_the_ship_is_silent,
       .forbids = forbids_countermeasure,
       .run = use_countermeasure},
  };
}

Procedures movement_procedures() {
  return {
      {.name = "speed",
       .summary = "Hold a speed for a round, or change it",
       .operand = if_given(choice<Speed>(&Orders::new_speed, "speed", "The speed to reach")),
       .offer = "Make the speed {}",
       .parameters = combined(ship_flags().scale, ship_flags().move, ship_flags().drive_energy, piloting_parameters()),
       .examples = {{"high --conditions crowded --move 8 --drive-energy 40", "Speed up through traffic"},
                    {"all-out --speed full-stop --scale 4 --skill 5D", "A standing start"}},
       .forbids = forbids_speed,
       .run = change_speed},
      {.name = "stunt",
       .summary = "Dock, turn, ram, dogfight or regain control",
       .operand = choice<Stunt>(&Orders::stunt, "manoeuvre", "What to fly"),
       .offer = "Fly a manoeuvre: {}",
       .parameters = combined(choice<LandingArea>(&Orders::area, "area", "The room that there is to land"),
                              toggle(&Orders::rough, "rough", "A rough or unsteady landing area: +3"),
                              toggle(&Orders::steep, "steep", "A climb or dive of 45 degrees or more: +6"),
                              dice(&Orders::enemy, "enemy", 1, "An opposing pilot's dice, which must also be matched"),
                              opposing_ship(), ship_flags().manoeuvrability, ship_flags().formation,
                              ship_flags().control, piloting_parameters()),
       .examples = {{"overshoot --speed high --skill 5D --manoeuvrability 2D", "Turn the tables on a pursuer"},
                    {"dock --area limited --speed cautious", "A tight berth"}},
       .assume = assume_the_stunt_is_possible,
       .forbids = forbids_stunt,
       .run = fly_stunt},
      {.name = "collision",
       .summary = "Roll the damage of a collision",
       .parameters = combined(ship_flags().speed, crash_parameters(), called_total()),
       .examples = {{"--speed high --angle head-on", "The worst way to meet"}},
       .run = collision},
      {.name = "hit",
       .summary = "Take damage, perhaps while skidding, mated or tethered",
       .operand = number(&Orders::damage, "damage", 1, 1'000, "The damage total"),
       .parameters = combined(ship_flags().link, ship_flags().control, ship_flags().hull, ship_flags().manoeuvrability,
                              ship_flags().empty, roll_parameters()),
       .examples = {{"14 --link airlock --skill 4D", "Keep the airlocks together under fire"}},
       .run = take_hit},
  };
}

Procedures group_procedures() {
  return {
      {.name = "formation",
       .summary = "Fly fighters in formation",
       .operand = choice<Formation>(&Orders::formation, "formation", "The pattern", {"vee", "box", "in-line"}),
       .offer = "Form up with other fighters: {}",
       .parameters = combined(formation_parameters(), ship_flags().empty),
       .examples = {{"vee --skill 5D --helm 4D --speed high", "Three fighters form up"}},
       .forbids = forbids_formation,
       .run = fly_formation},
      {.name = "fleet",
       .summary = "Command a fleet into formation",
       .operand =
           choice<Formation>(&Orders::formation, "formation", "The pattern", {"box", "in-line", "swarm"}, "fleet-"),
       .offer = "Order a fleet into formation: {}",
       .parameters =
           combined(dice(&Orders::captain, "captain", 1, "The captains' command, on ships with crews to order"),
                    formation_parameters()),
       .examples = {{"swarm --skill 5D --ships 3 --captain 4D --helm 4D", "Three capital ships spread out"}},
       .forbids = forbids_formation,
       .run = fly_formation},
      {.name = "initiative",
       .summary = "One command roll for a whole fleet's initiative",
       .parameters = combined(dice(&Orders::enemy, "enemy", 1, "The enemy commander's dice"), roll_parameters()),
       .examples = {{"--skill 5D --enemy 4D+2", "See which fleet acts first"}},
       .run = roll_initiative},
      {.name = "board",
       .summary = "Board another ship",
       .operand = choice<Boarding>(&Orders::boarding, "method", "The way across"),
       .offer = "Board another ship: {}",
       .parameters = combined(number(&Orders::tube, "tube", 1, 1'000, "The boarding tube's length in metres"),
                              toggle(&Orders::untethered, "untethered", "Cross in suits with no line"),
                              choice<Entry>(&Orders::entry, "entry", "How a way in is forced"), flight_conditions(),
                              ship_flags().link, ship_flags().manoeuvrability, ship_flags().empty, roll_parameters()),
       .examples = {{"airlock --tube 18 --skill 4D --manoeuvrability 1D", "Mate with a long tube"},
                    {"forced --link tether --entry torch", "Cut a way in"}},
       .forbids = forbids_boarding,
       .run = board},
      {.name = "tow",
       .summary = "Take a ship in tow, in a system or between stars",
       .operand = choice<Tow>(&Orders::tow, "method", "How it is hauled", {"in-system", "interstellar", "bay"}),
       .offer = "Take a ship in tow: {}",
       .parameters = {number(&Orders::size, "size", 1, 1'000, "Its size, as a percentage of this ship's (50)"),
                      ship_flags().speed, ship_flags().move, ship_flags().drive_energy},
       .examples = {{"interstellar --size 30 --move 6 --drive-energy 40", "Salvage a wreck"}},
       .forbids = forbids_tow,
       .run = tow},
  };
}

}  // namespace starlane::opend6
