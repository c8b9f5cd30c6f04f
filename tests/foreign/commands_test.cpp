#include "foreign/foreign_text.hpp"
#include "support/catch.hpp"

namespace starlane::test {
namespace {

void copy_fixtures(const Shell& shell) {
  shell.out(formatted("cp '{}'/* .", source_path("tests/foreign/fixtures")));
  shell.write("list.csv", "hex,name\n0101,Ash\n");
}

}  // namespace

TEST_CASE("every command calls a Traveller world by its own hex") {
  const Shell shell;
  copy_fixtures(shell);
  const Node system = shell.run("starlane system 1910 -s lantern.tab").data();
  CHECK(system["hex"].as_text() == "1910");
  CHECK(system["uwp"].as_text() == "A788999-D");
  CHECK_THAT(shell.out("starlane system 1910 -s lantern.tab --format text"),
             says("7 billion") && says("Tallow & Flame"));
  CHECK(shell.out("starlane list lantern.tab --where subsector=b -q") == "HOM-LAN-0910\n");
  CHECK_THAT(shell.out("starlane map lantern.tab --subsector C"),
             says(">1910<") && says(">A788999-D<") && !says(">0310<"));
  CHECK_THAT(shell.out("starlane map lantern.tab --subsector C --profiles sep"),
             says(">00C5H0-") && !says(">A788999-D<"));
  for (const char* command :
       {"map --subsector C --format text", "map --subsector C --format html", "visit 1910", "port 1910",
        "route 0101 1910", "list --format csv", "map --subsector C --atlas | pdftotext - -"}) {
    INFO(command);
    CHECK_THAT(shell.out(formatted("STARLANE_SECTOR=lantern.tab starlane {}", command)),
               says("1910") && !says("C0310"));
  }
}

TEST_CASE("a sector's own data survives an edit and a save") {
  const Shell shell;
  copy_fixtures(shell);
  shell.out("starlane convert lantern.tab -o l.yaml && starlane edit l.yaml set 0101 notes=Home");
  shell.out(
      "starlane play new -s l.yaml --start 0101 --seed 1 --save game.yaml && starlane convert game.yaml -o back.tab");
  CHECK(shell.out("sort back.tab") == shell.out("sort lantern.tab"));
  CHECK(shell.read("back.xml") == shell.read("lantern.xml"));
  shell.out("starlane convert l.yaml -o l.csv && starlane edit l.csv set 1910 name=Deep");
  CHECK(shell.run("starlane system Deep -s l.csv").data()["hex"].as_text() == "1910");
  shell.out("starlane gen-sector --extend l.yaml --at=-2,2 --subsector A --code NEW --seed 1 -o l.yaml");
  CHECK_THAT(shell.out("starlane list l.yaml --near LAN-1910 --within 20 -q"), says("HOM-NEW-0"));
}

TEST_CASE("no command writes into a foreign file") {
  const Shell shell;
  copy_fixtures(shell);
  const std::string before = shell.out("cksum *");
  for (const std::string file : {"lantern.tab", "ember.json", "list.csv"}) {
    for (const char* command :
         {"edit $f set 0101 name=X", "advance $f", "visit 0101 -s $f --keep", "gen-sector --extend $f -o new.yaml"}) {
      const Ran ran = shell.run(formatted("f={}; starlane {}", file, command));
      INFO(file << ": " << command);
      CHECK(ran.status == 1);
      CHECK_THAT(ran.err, says("'starlane convert " + file + " -o "));
    }
    CHECK(shell.run(formatted("starlane convert {0} -o {0}", file)).status == 2);
  }
  CHECK(shell.run("starlane convert lantern.tab --format traveller -o lantern.txt").status == 2);
  CHECK(shell.out("cksum *") == before);
  shell.out("starlane convert ember.json -o lantern.tab");
  CHECK(shell.read("lantern.xml.bak") == fixture("lantern.xml"));
}

}  // namespace starlane::test
