#include <algorithm>

#include "cli/commands/parsing/command.hpp"
#include "cli/sector/marked_sector.hpp"
#include "sector/regions.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_table.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

/// A command line in which `players` stands for `starlane ... -s FILE --player`.
struct PlayersCommand {
  std::string line;
  bool may_fail = false;
};

std::vector<PlayersCommand> players_commands() {
  std::vector<PlayersCommand> commands{
      {"players convert --detail"},
      {"players convert --detail --format obsidian -o vault && find vault -type f | sort | tee names && "
       "while read -r name; do cat \"$name\"; done <names"},
      {"players convert -o out.tab && cat out.tab out.xml"},
      {"players advance --history"},
      {"players list --where hidden=true"},
      {"for key in secret pinned capital feature person thread; do players list --where $key=true -q; done"},
      {"players list --where knowledge=charted,unexplored --sort secret,pinned,capital,person"},
      {"players list --people --threads --features --polities --near $home --within 3 -q"},
      {"for list in polities people threads features routes subsectors history; do players list --$list --format csv; "
       "done"},
      {"players map --atlas --entries none | pdftotext - -"},
      {"players list --near $home --within 4 --sort name"},
      {"players map --format text"},
      {"players map --format svg"},
      {"players map --format html --theme poster"},
      {"players map --around $partly --radius 2 -o map.png && cksum map.png"},
      {"players map --around $partly --format pdf | pdftotext - -"},
      {"players map --atlas --entries all | pdftotext - -"},
      {"players system $home --format svg"},
      {"players system $home --format pdf | pdftotext - -"},
      {"players system $partly --detail --format text"},
      {"players port $home --seed 1 --format text"},
      {"players encounter $home --seed 1"},
      {"players visit $home --seed 1 --format text"},
      {"for seed in 1 2 3 4; do players visit $home --seed $seed; players visit $partly --seed $seed; done", true},
      {"players roll job --at $home --seed 1 -n 20"},
      {"for name in system port world goods subsector neighbour destination polity capital rival ally person thread "
       "feature; do printf '{{@%s}} {{@%s2}} ' $name $name; done >all.txt && "
       "players roll all.txt --at $home --seed 1 -n 20 && players roll all.txt --at $partly --seed 1 -n 20"},
      {"players opend6 flight --from $home --to $partly --rating 1 --seed 1"},
      {"players simulate --games 1 --ticks 4 --seed 1 --start $home --save bot.yaml && cat bot.yaml"},
      {"players play new --seed 1 --start $home --save trader.yaml && cat trader.yaml"},
      {"players play new --game five-parsecs --seed 1 --save crew.yaml && cat crew.yaml"},
      {"players play new --game opend6 --seed 1 --save ship.yaml && cat ship.yaml"},
      // Star Trader would not do here: it may give a port to Avaros, which it chooses from the GM's whole map.
      {"starlane play new --game opend6 -s \"$file\" --seed 1 --save gm.yaml >/dev/null 2>&1 && "
       "starlane map --save gm.yaml --player --format svg && starlane map gm.yaml --player --format html"},
      {"players route $home $partly --ship courier --explain --format text", true},
      {"players route $home $wholly --roll --seed 1", true},
      {"players map --path $home,$wholly", true},
      {"players port $partly", true},
      {"players system $wholly", true},
      // A part of the mark would draw a suggestion of any name that holds it.
      {"players system qxj", true},
      {"players list --where polity=qxj", true},
      {"players list --where person=qxj", true},
      {"players list --where feature=qxj", true},
      {"players list --where capital=qxj", true},
      {"players list --where qxj=1", true},
      {"players route $home $partly --avoid qxj", true}};
  for (const std::string format : {"yaml", "json", "csv", "tsv", "markdown"}) {
    commands.push_back({"players convert --format " + format});
  }
  for (const std::string format : {"text", "yaml", "json", "csv", "tsv", "markdown"}) {
    commands.push_back({"players list --format " + format});
  }
  for (const std::string format : {"text", "yaml", "json", "markdown"}) {
    commands.push_back({"players system $home --detail --format " + format});
    commands.push_back(
        {"players list --polities --people --threads --features --routes --subsectors --history --format " + format});
  }
  return commands;
}

std::string as_csv(const Region& region) {
  std::string text;
  write_sector_table(
      region, ',', [&](std::string_view bytes) { text += bytes; }, [](const std::string& /*warning*/) {});
  return text;
}

std::vector<std::tuple<Hex, Hex, Tier>> sorted_links(const Region& region) {
  std::vector<std::tuple<Hex, Hex, Tier>> links;
  for (const Route& route : region.routes) links.emplace_back(route.ends().first, route.ends().second, route.tier);
  std::ranges::sort(links);
  return links;
}

TEST_CASE("secrets: no output for the players holds one, or depends on one") {
  const std::string file = GENERATE(as<std::string>(), "s.yaml", "s.csv");
  const std::array<Shell, 2> shells;
  const std::array sectors{marked_sector(file, 0), marked_sector(file, 1)};
  for (std::size_t version = 0; version < shells.size(); ++version) {
    const Region& region = sectors.at(version).region;
    shells.at(version).write(file, file == "s.csv" ? as_csv(region) : written(region));
  }
  REQUIRE(shells[0].read(file) != shells[1].read(file));
  const std::string preamble =
      formatted("file={} home={} partly={} wholly={}\nplayers() {{ starlane \"$@\" -s \"$file\" --player; }}\n", file,
                SectorGrid().tail_of(sectors[0].home), SectorGrid().tail_of(sectors[0].partly_hidden),
                SectorGrid().tail_of(sectors[0].wholly_hidden));
  CHECK_THAT(shells[0].out(preamble + "starlane system $home -s $file --detail"), says(std::string(secret_mark)));

  for (const PlayersCommand& command : players_commands()) {
    // Every command reads a table in the same way, so one of them is enough.
    if (file == "s.csv" && !command.line.starts_with("players convert")) continue;
    const Ran one = shells[0].run(preamble + command.line);
    const Ran other = shells[1].run(preamble + command.line);
    INFO(file << ": " << command.line << "\n" << one.err);
    CHECK((one.status == 0 || command.may_fail));
    CHECK_THAT(one.err, !says("unknown flag"));
    CHECK_THAT(lower_case(one.out + one.err), !says(std::string(secret_mark)));
    CHECK(one.out == other.out);
    CHECK(one.err == other.err);
  }
}

TEST_CASE("secrets: every command that takes --player is searched for them") {
  const std::vector<PlayersCommand> commands = players_commands();
  for (const cli::CommandEntry& entry : cli::command_entries()) {
    if (std::ranges::count(entry.make().flags, "player", &cli::Flag::name) == 0) continue;
    INFO(entry.name);
    CHECK(std::ranges::any_of(commands, [&](const PlayersCommand& command) {
      return command.line.starts_with(formatted("players {} ", entry.name));
    }));
  }
}

TEST_CASE("secrets: the GM's table shows the players no more than the GM's file does") {
  for (int seed = 0; seed < 10; ++seed) {
    INFO("seed " << seed);
    const Region region = marked_sector(std::to_string(seed), 0).region;
    const Region before = players_view(region);
    const Region after = players_view(region_in(as_csv(region), "s.csv"));
    REQUIRE_THAT(written(after), !says(std::string(secret_mark)));
    REQUIRE(std::ranges::includes(sorted_links(before), sorted_links(after)));
    for (const System& system : after.systems) {
      const System* known = before.system_at(system.hex);
      REQUIRE(known != nullptr);
      for (const Field field : every<Field>())
        REQUIRE((!system.profile.knows(field) || code_of(system.profile, field) == code_of(known->profile, field)));
    }
  }
}

TEST_CASE("secrets: the players' file of any sector depends on none, and reads back") {
  for (int seed = 0; seed < 10; ++seed) {
    INFO("seed " << seed);
    const Region seen = players_view(marked_sector(std::to_string(seed), 0).region);
    const Region other = players_view(marked_sector(std::to_string(seed), 1).region);
    const std::string yaml = written(seen);
    const std::string csv = as_csv(seen);
    REQUIRE(yaml == written(other));
    REQUIRE(csv == as_csv(other));
    REQUIRE_THAT(yaml + csv, !says(std::string(secret_mark)) && !says("no-route") && !says("hidden:"));
    REQUIRE(written(region_in(yaml)) == yaml);
    REQUIRE(as_csv(region_in(csv, "s.csv")) == csv);
    REQUIRE(sorted_links(region_in(csv, "s.csv")) == sorted_links(seen));
  }
}

}  // namespace
}  // namespace starlane::test
