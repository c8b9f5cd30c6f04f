#include "cli/commands/flags/common_flags.hpp"
#include "cli/sector/sector_edit.hpp"
#include "cli/visit/visit_report.hpp"

namespace starlane::cli {
namespace {

SectorSource sector_to_visit(const Arguments& arguments) {
  const auto source = optional_sector(arguments);
  if (!source) throw BadInput("a visit needs a map; give a sector or a save with -s FILE or STARLANE_SECTOR");
  if (!arguments.has("keep")) return *source;
  if (arguments.defaults.is_safe) throw BadInput("--keep changes the sector file, which is not allowed here");
  if (source->for_players) throw BadInput("--keep stores the GM's secrets, so it cannot go with --player");
  if (!is_regular_file(source->path) && (source->path == "-" || file_exists(source->path)))
    throw BadInput("--keep changes the sector file, so -s must name a file");
  return *source;
}

std::string what_a_visit_kept(const Visit& visit, bool has_changes) {
  if (visit.is_new_job) {
    return formatted("Kept: {}the thread '{}'.", visit.is_new_patron ? "the patron, and " : "",
                     job_thread_name(visit.job.patron));
  }
  return has_changes ? "Kept: the crew has been here." : "There is nothing new to keep.";
}

void run_visit(const Arguments& arguments) {
  const SectorSource source = sector_to_visit(arguments);
  const DiceOptions dice = dice_options(arguments);
  std::optional<SectorEdit> file;
  if (arguments.has("keep"))
    file.emplace(EditTarget{.path = source.path, .asks_a_person = dice.real_dice && dice.real_dice->asks_for_each()});
  // A campaign knows more than its sector does, and the visit must be the one that was seen without --keep.
  const auto region =
      file && !file->edits_a_save() ? std::make_shared<const Region>(file->before()) : shared_sector(source);
  const System& system = find_system(*region, arguments.operands.front());
  const Rulebook rulebook = rulebook_of(table_search(arguments));
  Output output(output_request(arguments), report_formats());

  CommandReferee referee(dice);
  const VisitSheet sheet = roll_visit(region, system, rulebook, Seed(referee.seed()), referee);
  Report report{visit_data(sheet), visit_page(sheet), sheet.visit.job.text};
  if (file) {
    keep_visit(file->after(), sheet.visit);
    const bool has_changes = !file->prepare().empty();
    output.flush();
    file->save({"visit", arguments.operands.front(), "--keep", "--seed", referee.seed()});
    report.page.line({what_a_visit_kept(sheet.visit, has_changes), Tone::faint});
    if (system.hidden.whole) warn("this system is still hidden from the players; 'starlane edit FILE reveal' shows it");
  }
  referee.annotate(report, output.format());
  output.finish_with(report);
  referee.finish();
}

}  // namespace

Command visit_command() {
  return {
      .name = "visit",
      .group = Group::oracle,
      .summary = "Give one screen for a crew that has just arrived at a system",
      .operands = "SYSTEM",
      .least_operands = 1,
      .most_operands = 1,
      .details = Page().line("It shows what the crew sees, the port, a patron with a job, a rumour, and who is nearby. "
                             "A job that was kept is offered again until you remove its thread."),
      .flags =
          flags({{{.name = "keep", .help = "Store the patron and the job in the file, and mark the system visited"}},
                 sector_flags(),
                 dice_flags(),
                 {tables_flag()},
                 output_flags(report_formats())}),
      .examples = {{"starlane gen-sector --seed 1 -o reach.yaml", "A map to visit"},
                   {"starlane visit A0209 -s reach.yaml --keep", "Arrive, and remember the patron and the job"},
                   {"starlane visit A0209 -s reach.yaml --player", "The same job, without its twist"}},
      .run = run_visit,
      .next_words = next_system_words,
  };
}

}  // namespace starlane::cli
