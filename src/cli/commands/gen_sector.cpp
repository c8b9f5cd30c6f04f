#include "cli/commands/flags/common_flags.hpp"
#include "cli/commands/flags/region_flags.hpp"
#include "cli/sector/foreign_files.hpp"
#include "cli/sector/sector_output.hpp"
#include "cli/sector/system_report.hpp"
#include "cli/shell_words.hpp"
#include "generators/detail/detail.hpp"
#include "generators/profile.hpp"
#include "render/text_map.hpp"
#include "sector/editing/sector_patch.hpp"
#include "sector/sector_file.hpp"
#include "sector/setting_file.hpp"

namespace starlane::cli {
namespace {

Formats gen_sector_formats() {
  return {{Format::text, Format::yaml, Format::json, Format::tsv, Format::csv, Format::markdown, Format::bare}};
}

void generate_lone_systems(const Arguments& arguments) {
  arguments.refuse({"extend", "at", "code", "region", "hidden", "density", "polities", "lanes", "features"},
                   "needs a map, and --size system makes none");
  const Rulebook rulebook = rulebook_of(table_search(arguments));
  const RegionRequest request = request_from(arguments, "");
  const ProfileRules rules(rulebook, request.preset);
  const NameStyle style = request.style();
  const auto roll = [&](CommandReferee& referee, Format format) {
    System system{.name = request.name, .profile = rules.roll_profile(referee)};
    if (format == Format::bare) return Report{.bare = to_string(system.profile)};
    if (system.name.empty() && !request.own_names.empty()) system.name = referee.pick_from(request.own_names);
    if (system.name.empty()) system.name = style.make([&](std::size_t count) { return referee.pick(count); });
    return system_report(nullptr, system, arguments.has("detail"));
  };
  print_rolls(roll_options(arguments), roll);
}

/// The command that makes the same region again, into a file.
std::string command_to_keep(const Arguments& arguments, const Region& region, const std::string& seed) {
  Words words{"starlane gen-sector"};
  for (const auto& [flag, values] : arguments.given) {
    if (flag == "format" || flag == "output" || flag == "seed" || flag == "explain") continue;
    if (values.empty()) words.push_back("--" + flag);
    for (const std::string& value : values) words.push_back(formatted("--{} {}", flag, quoted_for_shell(value)));
  }
  const std::string name = slug(region.title());
  const std::string file = arguments.text("extend").value_or((name.empty() ? "sector" : name) + ".yaml");
  return formatted("{} --seed {} -o {}", joined(words), quoted_for_shell(seed), quoted_for_shell(file));
}

/// Lists the polities with capitals and the features, which the text map does not show.
void add_setting_summary(Page& page, const Region& region) {
  for (const Polity& polity : region.polities) {
    if (!polity.capital) continue;
    page.gap().line(formatted("{}, ruled from {} ({}). {}", polity.name, region.name_at(*polity.capital),
                              region.short_id_at(*polity.capital), polity.notes));
  }
  if (!region.features.empty()) page.gap();
  for (const MapFeature& feature : region.features) {
    page.line(formatted("{} ({} at {}). {}", feature.name, id_of(feature.kind),
                        region.short_id_at(feature.hexes[feature.hexes.size() / 2]), feature.notes));
  }
}

class SectorJob {
 public:
  explicit SectorJob(const Arguments& arguments)
      : arguments_(arguments),
        output_(output_request(arguments), gen_sector_formats()),
        rulebook_(rulebook_of(table_search(arguments))),
        referee_(dice_options(arguments), false) {}

  void run() {
    if (const auto path = arguments_.text("extend")) {
      output_.allow_updating(*path);
      extend(read_sector_text(*path));
    } else {
      arguments_.refuse({"at"}, "goes with --extend");
      seed_ = referee_.seed();
      region_ = generate_region(with_callbacks(request_from(arguments_, seed_)), rulebook_);
      for (System& system : region_.systems) system.hidden.whole = arguments_.has("hidden");
      if (arguments_.has("detail")) store_details(region_);
      rename_clashing_keys(region_, warn);
      write(std::nullopt);
    }
    output_.finish();
    referee_.finish();
  }

 private:
  RegionRequest with_callbacks(RegionRequest request) {
    request.observer = &referee_;
    request.rolled_by_hand = referee_.rolls_by_hand();
    request.progress = [this](int done, int total) { progress_.update(done, total); };
    request.warn = warn;
    // Names need version 2 of the sector file, which would rename any of the GM's keys that clash with it.
    const Format format = output_.format();
    request.names_subsectors = format != Format::csv && format != Format::tsv && !has_clashing_keys(region_);
    return request;
  }

  void extend(const TextFile& given) {
    if (is_save(given) && is_same_file(given.name, arguments_.text("output").value_or("-")))
      throw BadInput({given.name, 0},
                     "the map of a campaign cannot be extended in place; -o can name a new sector file");
    const TextFile file = sector_file_in(given);
    arguments_.refuse({"region"}, "cannot go with --extend; 'starlane edit FILE set region name=...' renames it");
    const Region before = read_region(file, warn);
    region_ = before;
    seed_ = arguments_.has("seed") ? referee_.seed() : before.seed.value_or(referee_.seed());
    for (const RegionRequest& request : extensions_of(before, arguments_, seed_)) {
      for (const Hex hex : extend_region(region_, with_callbacks(request), rulebook_)) {
        region_.system_at(hex)->hidden.whole = arguments_.has("hidden");
      }
    }
    if (region_.sectors.size() == before.sectors.size())
      arguments_.refuse({"name", "code"}, "is for a new sector, and this adds none; --at X,Y says where one goes");
    if (region_.systems.size() == before.systems.size() && region_.routes == before.routes &&
        region_.features.size() == before.features.size())
      warn("that part of the map is there already, so nothing was added");
    if (arguments_.has("detail")) store_details(region_);
    rename_clashing_keys(region_, warn);
    const bool keeps_format = !is_sector_table(file) && output_.format() == format_of_data(file);
    write(keeps_format ? std::optional(patched_sector(file, before, region_)) : std::nullopt);
  }

  /// With --extend, `patched` is the new text of the file, which keeps its comments and layout.
  void write(const std::optional<std::string>& patched) {
    const Format format = output_.format();
    const bool is_document = format == Format::yaml || format == Format::json;
    // The steps of --explain are printed separately, so that the sector file stays valid.
    Report steps;
    referee_.annotate(steps, format == Format::text && arguments_.has("explain") ? format : Format::bare);
    if (format == Format::text) {
      Page page = render::text_map(region_, output_.screen().width);
      add_setting_summary(page, region_);
      page.append(steps.page).gap().line(formatted("Seed {}. To keep this sector, run:", seed_));
      return output_.emit(
          {.page = page.drawing({{{"  " + command_to_keep(arguments_, region_, seed_), Tone::accent}}})});
    }
    if (patched) {
      output_.write(std::string_view(*patched).substr(patched->find_first_not_of('\n')));
    } else if (format == Format::bare) {
      for (const System& system : region_.systems) output_.write(to_string(system.profile) + '\n');
    } else {
      write_sector(output_, region_);
    }
    if (!arguments_.has("seed") && (!is_document || region_.seed != seed_)) say("Seed " + seed_);
  }

  const Arguments& arguments_;
  Output output_;
  Rulebook rulebook_;
  CommandReferee referee_;
  Progress progress_{"Generating"};
  std::string seed_;
  Region region_;
};

void run_gen_sector(const Arguments& arguments) {
  if (wants_one_system(arguments)) return generate_lone_systems(arguments);
  arguments.refuse({"repeat"}, "(-n) goes with --size system");
  SectorJob(arguments).run();
}

std::vector<Flag> gen_sector_flags() {
  return {
      {"name", "NAME", "The sector's name (default: a random one)"},
      {"code", "CODE", "Its code in ids (default: the name's first letters)"},
      {"region", "NAME", "The region's name (default: Outer Reach)"},
      {"size", "SIZE", "How much to make; WxH counts sectors", {"system", "subsector", "sector", "WxH"}},
      {"subsector", "LETTERS", "Make only these subsectors, such as C, A,B or CAS-C"},
      {"density", "DENSITY", "How many hexes hold a system", every_id<Density>()},
      {"preset", "PRESET", "'settled' is a house rule with more open ports", every_id<Preset>()},
      {"names", "STYLE", "A style of names, or a file of your own", name_style_names()},
      {"polities", "RULE", "A rule, a number of polities to invent, or a file of your own", every_id<PolityRule>()},
      {.name = "lanes", .help = "House rule: join the capitals and great ports by trunk routes"},
      {.name = "features", .help = "Add nebulae, rifts, regions, labels and war fronts"},
      {.name = "detail", .help = "Store each system's stars, worlds and stations, to edit"},
      {.name = "hidden", .help = "Start with every system hidden from the players"},
      {"extend", "FILE", "Add to this sector, keeping all that it holds"},
      {"at", "X,Y", "With --extend: where to add, counted in sectors"},
      tables_flag(),
      repeat_flag(),
  };
}

}  // namespace

Command gen_sector_command() {
  return {
      .name = "gen-sector",
      .summary = "Generate a system, a subsector, a sector or a region",
      .details = Page().line("On a terminal it draws the hexes. Piped, or with -o, it writes the sector file that the "
                             "other commands read."),
      .flags = flags({gen_sector_flags(), dice_flags(), output_flags(gen_sector_formats())}),
      .examples = {{"starlane gen-sector --name Cassian --seed 42 -o cassian.yaml", "A sector of 32 by 40 hexes"},
                   {"starlane gen-sector --subsector C --preset settled --names norse", "A busy subsector"},
                   {"starlane gen-sector --polities 3 --lanes --features -o mine.yaml", "A setting of its own"},
                   {"starlane gen-sector --extend cassian.yaml --size 2x1 -o cassian.yaml", "Add a sector to the east"},
                   {"starlane gen-sector --size system --dice 3,4,3,4,3,3,3,5,5,4,4,5,1 --explain",
                    "One system, from your own dice"}},
      .run = run_gen_sector,
  };
}

}  // namespace starlane::cli
