#include "foreign/foreign_file.hpp"
#include "foreign/traveller/writer.hpp"
#include "fuzz/fuzzers.hpp"
#include "generators/detail/detail.hpp"
#include "generators/name_list.hpp"
#include "sector/describe.hpp"
#include "sector/editing/follow.hpp"
#include "sector/editing/sector_patch.hpp"
#include "sector/imported/world_text.hpp"
#include "sector/query.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_file.hpp"
#include "sector/sector_table.hpp"

namespace starlane::test {
namespace {

void fuzz_profile(std::string_view bytes) {
  const Profile profile = parse_profile(bytes);
  expect(try_parse_profile(to_string(profile)) == profile, "a profile comes back the same");
  expect(!profile_sentence(profile).empty(), "a profile can be put in words");
}

/// A `--where`, and on the next line a `--sort`.
void fuzz_filter(std::string_view bytes) {
  static const Region region = read_region({"s", "systems: [{id: R-S-A0101, name: A, sep: 22M?A3X}]"}, {});
  const std::size_t line_end = bytes.find('\n');
  Query query(region, Hex{});
  query.where(std::string(bytes.substr(0, line_end)));
  if (line_end != std::string_view::npos) query.sort_by(std::string(bytes.substr(line_end + 1)));
  expect(query.run().size() <= 1, "a filter adds no system");
}

void fuzz_sector(std::string_view bytes) {
  const auto ignore = [](std::string_view /*text*/) {};
  const TextFile file = decode_text("sector", std::string(bytes));
  const Region region = read_region(file, ignore);
  write_sector_table(players_view(region), ',', ignore, ignore);
  if (region.systems.empty()) return;

  Region edited = region;
  edited.systems.front().notes = edited.systems.front().notes.empty() ? "new" : "";
  edited.systems.front().hidden.whole = !edited.systems.front().hidden.whole;
  if (edited.systems.size() > 1) edited.systems.pop_back();
  edited.index_systems();
  follow_network(region, edited);
  const std::string patched = patched_sector(file, region, edited);
  expect_no_refusal("an edited file opens", [&] {
    expect(read_region({"edited", patched}, ignore).systems.size() == edited.systems.size(), "an edit loses nothing");
  });
}

void use_foreign_sector(const TextFile& file, const std::optional<TextFile>& metadata) {
  const auto ignore = [](std::string_view /*text*/) {};
  const auto format = foreign_format_of(file);
  if (!format) throw BadInput("this is in no foreign format");
  const Region region = read_foreign_sector(file, *format, metadata, ignore);
  std::string yaml;
  DocumentStream stream(DocumentStream::Syntax::yaml, [&](std::string_view bytes) { yaml += bytes; });
  write_region(region, stream);
  expect_no_refusal("an imported sector can be described, opened as YAML and exported", [&] {
    imported_facts(region.systems.front().imported);
    detail_of(&region, region.systems.front(), WithHook::no);
    const Region copy = read_region({"copy", yaml}, ignore);
    expect(copy.systems.size() == region.systems.size(), "converting loses no system");
    players_view(copy);
    traveller_files(copy, copy.sectors.front(), ignore);
  });
}

/// Traveller's three layouts, Sectors Without Number, and a list of hexes.
void fuzz_foreign_sector(std::string_view bytes) {
  use_foreign_sector(decode_sector_text("sector", std::string(bytes)), std::nullopt);
}

void fuzz_traveller_metadata(std::string_view bytes) {
  use_foreign_sector({"sector", "Hex\tUWP\tA\n0101\tB564500-B\tLy\n0201\tC000312-9\tLy\n"},
                     decode_text("xml", std::string(bytes)));
}

/// The first byte picks the kind of file.
void fuzz_names(std::string_view bytes) {
  if (bytes.empty()) return;
  const char* file = bytes.front() == 'y' ? "names.yaml" : "names.txt";
  if (bytes.front() == 'c') file = "names.csv";
  const auto names = read_names(decode_text(file, std::string(bytes.substr(1))));
  if (const auto* style = std::get_if<NameStyle>(&names))
    expect(!Namer(*style).next(Seed("1")).empty(), "a style gives a name");
}

}  // namespace

std::vector<Fuzzer> sector_fuzzers() {
  return {{"profile", fuzz_profile},
          {"filter", fuzz_filter},
          {"sector", fuzz_sector},
          {"names", fuzz_names},
          {"foreign_sector", fuzz_foreign_sector},
          {"traveller_metadata", fuzz_traveller_metadata}};
}

}  // namespace starlane::test
