// Power, repairs, ports, and the rolls that belong to no chapter.

#include "games/opend6/actions/common_parameters.hpp"
#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/book/constants.hpp"
#include "games/opend6/book/spellings.hpp"
#include "games/opend6/damage/repairs.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/navigation/navigation.hpp"
#include "games/opend6/other_ships/other_ships.hpp"
#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {
namespace {

BoundParameter a_part() { return choice<Part>(&Orders::part, "part", "A system of the ship"); }

BoundParameter a_service() { return choice<Service>(&Orders::service, "service", "What the port sells"); }

BoundParameter some_steps() {
  return number(&Orders::steps, "steps", 1, engineering_constants().most_steps, "How bad the damage is (1)");
}

BoundParameter a_sum() { return number(&Orders::amount, "credits", 1, 1'000'000'000, "A sum of credits"); }

BoundParameter a_difficulty() {
  Parameter parameter = number_parameter("difficulty", 0, 1'000, "A level or a number");
  parameter.label = "LEVEL";
  parameter.choices = every_id<Level>();
  return bind_field(&Orders::difficulty, std::move(parameter), [](const Node& value) {
    const auto level = find_enum<Level>(value.as_text());
    return level ? check_constants().difficulties[*level] : value.as_int();
  });
}

BoundParameter a_skill() {
  Parameter parameter = choice_parameter("skill-name", every_id<Skill>(), "Any skill, such as");
  parameter.kind = Parameter::Kind::text;
  parameter.label = "SKILL";
  return bind_field(&Orders::tested, std::move(parameter), [](const Node& value) {
    std::string skill = id_for(value.as_text());
    if (skill.empty()) throw BadInput(formatted("'{}' is not the name of a skill", value.as_text()));
    return skill;
  });
}

BoundParameter plant_damage() {
  const char* help = "Steps of damage to the plant, each a quarter of its output";
  const auto store = [](Request& request, const Node& value) {
    request.ship.damage[Part::power_plant] = value.as_int();
  };
  return {number_parameter("plant-damage", 0, engineering_constants().most_steps, help), store, true};
}

Parameters repair_parameters() {
  return combined(number(&Orders::hours, "hours", 1, 2'400, "Keep trying for this long; a try takes 8"),
                  roll_parameters());
}

void assume_damage(Request& request) {
  request.orders.part = request.orders.part.value_or(Part::interstellar_drive);
  request.ship.damage[*request.orders.part] = request.orders.steps;
}

void assume_the_usual_skill(Request& request) {
  Orders& orders = request.orders;
  if (!orders.tested.empty() && request.characters.empty()) orders.skill = orders.skill.value_or(usual_skill);
}

void assume_an_output(Request& request) { request.ship.energy.output = request.ship.energy.output.value_or(100); }

}  // namespace

Procedures one_shot_upkeep() {
  return {
      {.name = "power",
       .summary = "What a damaged power plant can still feed",
       .parameters = {ship_flags().output, plant_damage(), ship_flags().systems_energy, ship_flags().drive_energy,
                      ship_flags().jump_energy, ship_flags().rating, ShipFlags::towing(Tow::interstellar)},
       .examples = {{"--plant-output 100 --plant-damage 2 --systems-energy 20 --drive-energy 40 --jump-energy 60",
                     "A plant at half strength"}},
       .assume = assume_an_output,
       .run = power},
      {.name = "repair",
       .summary = "Repair a system, after a mishap or during a jump",
       .operand = if_given(a_part()),
       .parameters = combined(some_steps(), repair_parameters()),
       .examples = {{"--skill 4D+1", "Get the drive back on line"},
                    {"power-plant --steps 2 --hours 48 --skill 5D", "Two days' work during a jump"}},
       .assume = assume_damage,
       .forbids = forbids_repair,
       .run = repair},
      {.name = "port",
       .summary = "Roll what a port charges",
       .operand = if_given(a_service()),
       .examples = {{"", "Every price"}, {"fees -q", "Only the port fees"}},
       .run = roll_port_costs},
      {.name = "downtime",
       .summary = "Roll something to do during a jump",
       .examples = {{"-n 3", "Three days in the jump"}},
       .run = roll_jump_activity},
  };
}

Procedures campaign_upkeep() {
  return {
      {.name = "release",
       .summary = "Let go of a boarding link, a tow or a formation, or bring a boarding party back",
       .operand = choice<Tie>(&Orders::tie, "tie", "What to let go of"),
       .offer = "Let go of the {}",
       .forbids = forbids_release,
       .run = release},
      {.name = "repair",
       .summary = "Repair a system",
       .when = When::always,
       .operand = a_part(),
       .parameters = repair_parameters(),
       .forbids = forbids_repair,
       .run = repair},
      {.name = "damage",
       .summary = "Record damage to a system",
       .when = When::always,
       .operand = if_given(a_part()),
       .offer = "Record damage to the {}",
       .parameters = {some_steps()},
       .run = record_damage},
      {.name = "refit",
       .summary = "Pay a yard to mend a system",
       .when = When::in_a_system,
       .operand = a_part(),
       .forbids = forbids_refit,
       .run = refit},
      {.name = "port", .summary = "Ask what the port charges", .when = When::in_a_system, .run = ask_port_costs},
      {.name = "pay",
       .summary = "Pay the port for a service",
       .when = When::in_a_system,
       .operand = a_service(),
       .forbids = forbids_paying,
       .run = pay_for_service},
      {.name = "earn",
       .summary = "Record money that the crew gains in the story",
       .when = When::always,
       .operand = a_sum(),
       .forbids = forbids_earning,
       .run = earn},
      {.name = "spend",
       .summary = "Record money that the crew spends in the story",
       .when = When::always,
       .operand = a_sum(),
       .forbids = forbids_spending,
       .run = spend},
      {.name = "remark",
       .summary = "Add to the planet log's notes on this system",
       .when = When::in_a_system,
       .operand = text(&Orders::remark, "text", "TEXT", "What to write"),
       .run = add_remark},
      {.name = "downtime",
       .summary = "Spend a day of the jump on something",
       .when = When::in_a_jump,
       .run = spend_downtime},
      {.name = "wait",
       .summary = "Let a day pass, or some hours",
       .when = When::always,
       .operand = if_given(number(&Orders::hours, "hours", 1, 100'000, "How many hours")),
       .run = let_time_pass},
  };
}

Procedures story_procedures() {
  return {
      {.name = "dark-side",
       .summary = "Roll the secret price of the interstellar drive",
       .when = When::always,
       .examples = {{"", "An undercurrent for a campaign"}},
       .run = roll_dark_side},
      {.name = "check",
       .summary = "Roll any skill against any difficulty",
       .when = When::always,
       .operand = if_given(a_skill()),
       .offer = "Roll the crew's {}",
       .parameters =
           combined(a_difficulty(), dice(&Orders::enemy, "enemy", 1, "An opponent's dice, which must be matched"),
                    opposing_ship(), wing_flag(), ship_flags().formation, roll_parameters()),
       .examples = {{"--skill 4D+2 --difficulty difficult --character-points 1", "A hard roll, with help"},
                    {"gunnery --skill 4D --difficulty 18 --formation box --wing", "A wingman's shot"}},
       .assume = assume_the_usual_skill,
       .forbids = forbids_skill_check,
       .run = skill_check},
  };
}

}  // namespace starlane::opend6
