#include "cli/output.hpp"
#include "cli/sector_input.hpp"
#include "cli/system_report.hpp"

namespace starlane::cli {
namespace {

Formats system_formats() { return {{Format::text, Format::yaml, Format::json, Format::markdown, Format::bare}}; }

void run_system(const Arguments& arguments) {
  Output output(arguments, system_formats());
  const ChosenSystem chosen = choose_system(arguments, joined(arguments.operands));
  const Region* region = chosen.region ? &*chosen.region : nullptr;
  Report report = system_report(region, chosen.system);
  output.emit(report);
  output.finish();
}

}  // namespace

Command system_command() {
  return {
      .name = "system",
      .summary = "Explain a system or a profile in plain words",
      .operands = "SYSTEM",
      .least_operands = 1,
      .most_operands = any_number,
      .dashed_operands = true,
      .details = Page().line("SYSTEM is an id (OUT-CAS-C0304), its tail (C0304), a name, or a profile, which needs no "
                             "sector. With -o FILE.svg, .pdf or .png, the system is drawn."),
      .flags = flags({{{.name = "detail", .help = "Add its stars, worlds, stations and a hook"}},
                      sector_flags(),
                      output_flags(system_formats())}),
      .examples = {{"starlane system 32M2A3X-4K", "What a profile means"}},
      .run = run_system,
  };
}

}  // namespace starlane::cli
