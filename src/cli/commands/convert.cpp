#include "cli/commands/flags/common_flags.hpp"
#include "cli/sector/foreign_files.hpp"
#include "cli/sector/obsidian.hpp"
#include "cli/sector/sector_output.hpp"
#include "generators/detail/detail.hpp"

namespace starlane::cli {
namespace {

Formats convert_formats() {
  return {{Format::yaml, Format::json, Format::tsv, Format::csv, Format::markdown, Format::obsidian, Format::traveller},
          Format::yaml};
}

const Sector& sector_to_export(const Arguments& arguments, const Region& region) {
  if (const auto name = arguments.text("in-sector")) return find_sector(region, *name);
  if (region.sectors.empty()) throw Refused("this map has no sector to write");
  if (region.sectors.size() == 1) return region.sectors.front();
  throw BadInput(formatted("a Traveller file holds one sector, and this map has {}; choose one, as in --in-sector {}",
                           region.sectors.size(), region.sectors.front().code));
}

void run_convert(const Arguments& arguments) {
  Output output(output_request(arguments), convert_formats());
  const bool is_vault = output.format() == Format::obsidian;
  const std::string path = arguments.text("output").value_or("-");
  if (is_vault && path == "-") throw BadInput("--format obsidian writes a folder; name it with -o DIR");
  if (!is_vault)
    arguments.refuse({"subsector"}, "is for --format obsidian; 'starlane list --subsector' lists the systems of one");
  if (output.format() == Format::markdown)
    arguments.refuse({"detail"}, "cannot be shown in a Markdown table; try --format obsidian");
  const bool is_traveller = output.format() == Format::traveller;
  if (is_traveller) arguments.refuse({"detail"}, "cannot be held in Traveller's files");
  if (!is_traveller) arguments.refuse({"in-sector"}, "is for --format traveller");
  // A sector may be converted in place, but --player would then erase its secrets.
  const SectorSource source = required_sector(arguments);
  if (!source.for_players) output.allow_updating(source.path);
  Region region = read_sector(source);
  if (is_vault) {
    const auto letters = arguments.text("subsector");
    return export_to_obsidian(region, {path, source.path, arguments.has("detail"),
                                       letters ? find_subsectors(region, *letters) : std::vector<Subsector>{}});
  }
  if (is_traveller) return export_to_traveller(output, path, region, sector_to_export(arguments, region));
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
      .details = Page().line("Reads YAML, JSON, TSV and CSV, and the files of Traveller and Sectors Without Number. "
                             "For --format obsidian, -o names a folder; exporting to it "
                             "again keeps whatever you wrote there, and several sectors can share it."),
      .flags = flags({{{.name = "detail", .help = "Include each system's stars, worlds and stations"},
                       {"subsector", "LETTERS",
                        "Add only these subsectors to a vault, such as C or A,B; in a region, such as CAS-C"},
                       {"in-sector", "NAME", "For --format traveller, the sector of a region to write"}},
                      sector_flags(),
                      output_flags(convert_formats())}),
      .examples = {{"starlane gen-sector --name Cassian --seed 42 --subsector C -o cassian.yaml", "Make a subsector"},
                   {"starlane convert cassian.yaml -o cassian.csv", "For a spreadsheet"},
                   {"starlane convert cassian.yaml --player -o players.yaml", "A copy without the secrets"},
                   {"starlane convert cassian.yaml -o cassian.tab", "For Traveller Map, with cassian.xml beside it"},
                   {"starlane convert cassian.yaml --format obsidian -o vault", "A note for each system, with maps"}},
      .run = run_convert,
  };
}

}  // namespace starlane::cli
