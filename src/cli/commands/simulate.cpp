#include <thread>

#include "cli/collect_words.hpp"
#include "cli/commands/flags/common_flags.hpp"
#include "cli/pictures/picture.hpp"
#include "engine/save_file.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "simulate/merge.hpp"
#include "simulate/report.hpp"
#include "simulate/run.hpp"

namespace starlane::cli {
namespace {

constexpr int simulate_usual_games = 200;
constexpr int simulate_most_threads = 1024;

std::vector<Flag> simulate_study_flags() {
  return flags({
      {{"games", "N", "How many games for each ship and bot; 200 unless given"},
       {"first", "N", "The number of the first game, to split a study into runs"},
       {"ticks", "N", "How long each game lasts; 240 unless given"},
       {.name = "ship",
        .value = "SHIP",
        .help = "A Trader unless given",
        .choices = every_id_and<simulate::ShipType>("all"),
        .repeats = true},
       {.name = "bot",
        .value = "BOT",
        .help = "Who plays; the advised bot unless given",
        .choices = every_id_and<simulate::BotKind>("all"),
        .repeats = true},
       {.name = "house",
        .value = "RULE",
        .help = "A departure from the book",
        .choices = collect_words(star_trader::house_rule_choices(), &Option::key),
        .repeats = true},
       {"preset", "PRESET", "Generate each game's sector of this kind", every_id<Preset>()},
       {"density", "DENSITY", "Generate each game's sector this dense", every_id<Density>()},
       {.name = "no-sector", .help = "Play without a map"},
       {"start", "SYSTEM", "With a sector file: an open port to start from"},
       {"threads", "N", "How many cores to use; all unless given"},
       {"save", "FILE", "Write the first game out as a save of 'starlane play'"},
       {.name = "force", .help = "Replace the save that is there"},
       seed_flag(),
       tables_flag()},
      sector_flags(),
  });
}

/// The values of a repeated or comma-separated flag, without repeats and in the book's order.
template <NamedEnum E>
std::vector<E> simulate_choices(const Arguments& arguments, std::string_view flag, std::vector<E> usual) {
  if (!arguments.has(flag)) return usual;
  EnumMap<E, bool> chosen;
  for (const std::string& word : arguments.all_listed(flag)) {
    if (slug(word) == "all") {
      chosen.values.fill(true);
    } else {
      chosen[parse_enum<E>(word, formatted("--{}", flag))] = true;
    }
  }
  std::vector<E> values;
  for (const E value : every<E>()) {
    if (chosen[value]) values.push_back(value);
  }
  return values;
}

simulate::Experiment simulate_experiment(const Arguments& arguments) {
  const bool shapes_one = shapes_new_sector(arguments);
  simulate::Study study{.seed = arguments.text("seed").value_or(fresh_seed())};
  study.ticks = arguments.number("ticks", 1, simulate::most_ticks).value_or(study.ticks);
  study.bots = simulate_choices(arguments, "bot", study.bots);
  study.ships = simulate_choices(arguments, "ship", study.ships);
  study.house_rules = star_trader::parse_house_rules(arguments.all_listed("house"), "--house");

  const auto source = shapes_one || arguments.has("no-sector") ? std::nullopt : optional_sector(arguments);
  std::optional<Region> region = source ? std::optional(read_sector(*source)) : std::nullopt;
  if (region || arguments.has("no-sector")) {
    study.sector = region ? simulate::SectorKind::given : simulate::SectorKind::none;
  } else {
    study.preset = arguments.choice<Preset>("preset").value_or(Preset::book);
    study.density = arguments.choice<Density>("density").value_or(Density::standard);
  }
  if (const auto start = arguments.text("start")) {
    if (!region) throw BadInput("--start needs a sector file, since each new sector has other ports");
    study.start = to_string(region->id_at(star_trader::starting_port(*region, *start)));
  }
  return simulate::experiment_for(std::move(study), rulebook_of(table_search(arguments)), std::move(region));
}

void simulate_into_save(const Arguments& arguments, const simulate::Experiment& experiment, int number) {
  const std::string path = *arguments.text("save");
  const std::vector<simulate::Entrant> entrants = entrants_of(experiment.study);
  if (entrants.size() > 1) throw BadInput("--save writes one game, so it needs one ship and one bot");
  refuse_to_replace_input(path, "--save");
  for (const char* flag : {"output", "plot"}) {
    if (is_same_file(arguments.text(flag).value_or("-"), path))
      throw BadInput(formatted("--save and --{} name one file", flag));
  }
  const Play play = campaign_of_game(experiment, entrants.front(), number);
  const SaveFile file(path);
  const FolderLock lock(path, warn);
  if (!arguments.has("force")) file.refuse_to_replace();
  file.write(play);
  say(formatted("Game {} is saved as {}.", number, path));
}

simulate::Findings simulate_games(const Arguments& arguments) {
  if (!arguments.operands.empty())
    throw BadInput(formatted("'{}' is not a flag; files go with --merge or -s", arguments.operands.front()));
  const int first = arguments.number("first", 1, simulate::most_games).value_or(1);
  const int games =
      arguments.number("games", 1, simulate::most_games).value_or(arguments.has("save") ? 1 : simulate_usual_games);
  const simulate::Range range{first, first + games - 1};
  if (range.last > simulate::most_games) {
    throw BadInput(formatted("a study's games are numbered up to {}", with_thousands(simulate::most_games)));
  }
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int threads = arguments.number("threads", 1, simulate_most_threads).value_or(cores);

  const simulate::Experiment experiment = simulate_experiment(arguments);
  refuse_to_replace_input(arguments.text("output").value_or("-"), "-o");
  refuse_to_replace_input(arguments.text("plot").value_or("-"), "--plot");
  if (arguments.has("save")) simulate_into_save(arguments, experiment, first);
  Progress progress("Playing");
  return run_study(experiment, range, threads, [&](int done) { progress.update(done, games); });
}

simulate::Findings simulate_merged(const Arguments& arguments, Output& output) {
  for (const Flag& flag : simulate_study_flags())
    arguments.refuse({flag.name}, "cannot go with --merge, which plays no games");
  if (arguments.operands.empty() && is_terminal(Stream::input)) throw BadInput("--merge needs the files of the runs");
  std::optional<simulate::Findings> merged;
  for (const std::string& path : arguments.operands.empty() ? Words{"-"} : arguments.operands) {
    output.allow_updating(path);
    merge_runs(read_text_file(path), merged);
  }
  return std::move(merged).value();
}

void run_simulate(const Arguments& arguments) {
  // Both outputs and the theme are checked before any game is played.
  Output output(output_request(arguments), sheet_formats());
  std::optional<Output> plot;
  render::Theme theme;
  if (const auto path = arguments.text("plot")) {
    const std::string report_path = arguments.text("output").value_or("-");
    if (*path == report_path || is_same_file(*path, report_path)) throw BadInput("--plot needs a file of its own");
    plot.emplace(OutputRequest{path}, Formats{{Format::svg, Format::pdf, Format::png}, Format::svg, Format::svg});
    theme = theme_of(arguments.text("theme"), plot->format());
  }
  if (!plot) arguments.refuse({"theme"}, "goes with --plot");
  if (!plot || plot->format() != Format::pdf) arguments.refuse({"paper"}, "goes with --plot FILE.pdf");
  if (!arguments.has("save")) arguments.refuse({"force"}, "goes with --save");
  const auto paper = paper_of(arguments);

  const simulate::Findings findings =
      arguments.has("merge") ? simulate_merged(arguments, output) : simulate_games(arguments);
  const bool names_its_seed =
      output.format() != Format::bare && output.format() != Format::csv && output.format() != Format::tsv;
  if (!names_its_seed && !arguments.has("seed") && !arguments.has("merge")) say("Seed " + findings.study.seed);
  output.finish_with(report_of(findings));
  if (plot) write_picture(*plot, draw_charts(charts_of(findings), theme), {.paper = paper});
}

}  // namespace

Command simulate_command() {
  return {
      .name = "simulate",
      .group = Group::play,
      .summary = "Have bots play many games of Star Trader, and report how they went",
      .operands = "[RUN]...",
      .most_operands = no_limit,
      .details =
          Page().line("Each game is played on a new sector unless you give one. The advised bot does what 'starlane "
                      "play advise' says. The shuttle bot keeps to two ports, and the random bot moves at random."),
      .flags = flags({simulate_study_flags(),
                      {{.name = "merge", .help = "Play nothing; add up the RUN files, or standard input"},
                       {"plot", "FILE", "Also draw the results, as SVG, PDF or PNG"},
                       theme_flag(),
                       paper_flag()},
                      output_flags(sheet_formats())}),
      .examples = {{"starlane simulate --ship all --games 10 --seed 7 --plot ships.svg", "Compare the ships"},
                   {"starlane simulate --seed 7 --first 3 --ticks 60 --save game3.yaml",
                    "Keep one game, to read or play on"},
                   {"starlane simulate --seed 7 --games 5 -o a.json", "Games 1 to 5"},
                   {"starlane simulate --seed 7 --games 5 --first 6 -o b.json", "Games 6 to 10"},
                   {"starlane simulate --merge a.json b.json", "All ten, as if run at once"}},
      .run = run_simulate,
  };
}

}  // namespace starlane::cli
