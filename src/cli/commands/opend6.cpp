#include <algorithm>

#include "cli/commands/flags/common_flags.hpp"
#include "cli/terminal_totals.hpp"
#include "games/opend6/crew/ship_file.hpp"
#include "games/opend6/views/procedure_report.hpp"

namespace starlane::cli {
namespace {

using opend6::Procedure;
using opend6::Scope;

bool has_flag_named(const std::vector<Flag>& list, std::string_view name) {
  return std::ranges::count(list, name, &Flag::name) > 0;
}

/// The flags of one procedure, without those that every procedure has.
std::vector<Flag> opend6_own_flags(const Procedure& procedure) {
  std::vector<Flag> own;
  for (const Parameter& parameter : procedure.parameters) {
    own.push_back({parameter.name, parameter.label, parameter.help, parameter.choices});
    if (parameter.name == "manoeuvrability")
      own.push_back({"maneuverability", "CODE", "The same, as the rules spell it"});
  }
  own.push_back({"ship-file", "FILE", "Take the ship and its characters from this file"});
  if (procedure.takes_points())
    own.push_back({.name = "odds", .help = "Show the difficulty and chance, and do not roll"});
  return has_flag_named(own, "to") ? flags({own, sector_flags()}) : own;
}

void opend6_refuse_other_flags(const Procedure& procedure, const Arguments& arguments) {
  const std::vector<Flag> allowed = flags({opend6_own_flags(procedure), rolled_report_flags()});
  for (const auto& [name, values] : arguments.given) {
    if (has_flag_named(allowed, name)) continue;
    throw BadInput(formatted("--{0} does not belong to {1}; see 'starlane opend6 {1} --help'", name, procedure.name));
  }
}

opend6::Request opend6_request(const Procedure& procedure, const Arguments& arguments) {
  opend6::Request request = read_request(procedure, arguments.operands);
  if (const auto path = arguments.text("ship-file")) {
    opend6::ShipFile file = opend6::read_ship_file(read_text_file(*path));
    request.ship = std::move(file.ship);
    request.characters = std::move(file.characters);
  }
  if (arguments.has("maneuverability"))
    arguments.refuse({"manoeuvrability"}, "is the same as --maneuverability; give one");
  for (const opend6::BoundParameter& parameter : procedure.parameters) {
    const bool is_respelled = parameter.name == "manoeuvrability" && arguments.has("maneuverability");
    const std::string flag = is_respelled ? "maneuverability" : parameter.name;
    if (arguments.has(flag))
      parameter.store(request, parameter.read(opend6::respelled_choice(parameter, arguments.text(flag).value_or(""))));
  }
  return request;
}

void run_opend6(const Arguments& arguments) {
  const Procedure& procedure = find_procedure(Scope::one_shot, arguments.operands.front());
  opend6_refuse_other_flags(procedure, arguments);
  const opend6::Request request = opend6_request(procedure, arguments);
  Setting setting{.rulebook = rulebook_of(table_search(arguments))};
  if (const auto source = arguments.has("to") ? optional_sector(arguments) : std::nullopt)
    setting.region = shared_sector(*source);
  if (arguments.has("odds")) {
    return print(output_request(arguments), odds_report_of(procedure, rehearse_once(procedure, request, setting)),
                 report_formats());
  }
  const auto roll = [&](CommandReferee& referee, Format /*format*/) {
    TerminalTotals terminal(referee);
    Referee& chosen = arguments.text("dice") == "ask" ? static_cast<Referee&>(terminal) : referee;
    const opend6::Record record = run_once(procedure, request, setting, chosen);
    return report_of(procedure, record, referee.events());
  };
  print_rolls(roll_options(arguments), roll);
}

Example opend6_example(const Procedure& procedure, const std::pair<std::string, std::string>& example) {
  return {std::string(trimmed(formatted("starlane opend6 {} {}", procedure.name, example.first))), example.second};
}

Command opend6_procedure_help(const Procedure& procedure) {
  Command help{.name = "opend6 " + procedure.name,
               .summary = procedure.summary,
               .operands = procedure.verb.operands(),
               .flags = flags({opend6_own_flags(procedure), rolled_report_flags()})};
  if (const auto& operand = procedure.operand)
    help.details.facts({{{operand->label, Tone::accent}, operand->description()}});
  for (const auto& example : procedure.examples) help.examples.push_back(opend6_example(procedure, example));
  return help;
}

/// The command with only the flags that every procedure has.
Command opend6_overview() {
  Command command{.name = "opend6",
                  .group = Group::oracle,
                  .summary = "Run one OpenD6 starship procedure",
                  .operands = "PROCEDURE [OPERAND]",
                  .least_operands = 1,
                  .most_operands = no_limit,
                  .flags = rolled_report_flags(),
                  .run = run_opend6};
  std::vector<Spans> rows;
  for (const Procedure& procedure : procedures(Scope::one_shot)) {
    command.first_words.push_back(procedure.name);
    rows.push_back({{procedure.verb.usage(), Tone::accent}, procedure.summary});
  }
  command.details.facts(std::move(rows)).gap();
  command.details.line(
      "'starlane opend6 PROCEDURE --help' lists the flags of each. A skill is 3D unless --skill says.");
  for (const std::string_view name : {"flight", "navigate", "scan", "stunt"}) {
    const Procedure& procedure = find_procedure(Scope::one_shot, name);
    command.examples.push_back(opend6_example(procedure, procedure.examples.front()));
  }
  return command;
}

}  // namespace

Command opend6_command() {
  Command command = opend6_overview();
  for (const Procedure& procedure : procedures(Scope::one_shot)) {
    for (Flag& flag : opend6_own_flags(procedure)) {
      if (!has_flag_named(command.flags, flag.name)) command.flags.push_back(std::move(flag));
    }
  }
  command.help_for = [](const Words& operands) -> std::optional<Command> {
    if (operands.empty()) return opend6_overview();
    return opend6_procedure_help(find_procedure(Scope::one_shot, operands.front()));
  };
  return command;
}

}  // namespace starlane::cli
