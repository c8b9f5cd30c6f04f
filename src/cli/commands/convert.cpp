#include "cli/commands/flags/common_flags.hpp"
#include "cli/sector/obsidian.hpp"
#include "cli/sector/sector_output.hpp"
#include "generators/detail/detail.hpp"

namespace starlane::cli {
namespace {

Formats convert_formats() {
  return {{Format::yaml, Format::json, Format::tsv, Format::csv, Format::markdown, Format::obsidian}, Format::yaml};
}

void run_convert(const Arguments& arguments) {
  Output output(output_request(arguments), convert_formats());
  const bool is_vault = output.format() == Format::obsidian;
  const std::string folder = arguments.text("output").value_or("-");
  if (is_vault && folder == "-") throw BadInput("--format obsidian writes a folder; name it with -o DIR");
  if (!is_vault)
    arguments.refuse({"subsector"}, "is for --format obsidian; 'starlane list --subsector' lists the systems of one");
  if (output.format() == Format::markdown)
    arguments.refuse({"detail"}, "cannot be shown in a Markdown table; try --format obsidian");
  // A sector may be converted in place, but --player would then erase its secrets.
  const SectorSource source = required_sector(arguments);
  if (!source.for_players) output.allow_updating(source.path);
  Region region = read_sector(source);
  if (is_vault) {
    const auto letters = arguments.text("subsector");
    return export_to_obsidian(region, {folder, source.path, arguments.has("detail"),
                                       letters ? find_subsectors(region, *letters) : std::vector<Subsector>{}});
  }
  if (arguments.has("detail")) store_details(region);
  write_sector(output, region);
  output.finish();
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = "Write a sector in another format, or as an Obsidian folder",
      .operands = "[FILE]",
      .most_operands = 1,
      .details = Page().line("Reads YAML, JSON, TSV and CSV. For --format obsidian, -o names a folder; exporting to it "
                             "again keeps whatever you wrote there, and several sectors can share it."),
      .flags = flags({{{.name = "detail", .help = "Include each system's stars, worlds and stations"},
                       {"subsector", "LETTERS",
                        "Add only these subsectors to a vault, such as C or A,B; in a region, such as CAS-C"}},
                      sector_flags(),
                      output_flags(convert_formats())}),
      .examples = {{"starlane gen-sector --name Cassian --seed 42 --subsector C -o cassian.yaml", "Make a subsector"},
                   {"starlane convert cassian.yaml -o cassian.csv", "For a spreadsheet"},
                   {"starlane convert cassian.yaml --player -o players.yaml", "A copy without the secrets"},
                   {"starlane convert cassian.yaml --format obsidian -o vault", "A note for each system, with maps"}},
      .run = run_convert,
  };
}

}  // namespace starlane::cli
