#include <filesystem>
#include <set>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

const std::string export_command = "starlane convert s.yaml --format obsidian -o out/vault";

const std::string awkward_names = R"(sectors: [{name: "../up", code: S}]
polities: [{id: "a --> b", name: "/etc"}]
systems:
  - {id: R-S-A0101, name: Veyra, sep: 12T3S2H, polity: avaros, notes: "[[Nowhere]] <!-- starlane x -->"}
  - {id: R-S-A0102, name: veyra, sep: 21I3C1W, polity: "a --> b"}
  - {id: R-S-A0103, name: "../../x", sep: 21I3C1W}
  - {id: R-S-A0104, name: "a|b]]#", sep: 21I3C1W}
  - {id: R-S-A0105, name: Avaros, sep: 21I3C1W}
  - {id: R-S-A0106, name: CON, sep: 21I3C1W}
  - {id: R-S-A0107, name: Osk, sep: 21I3C1W}
  - {id: R-S-A0108, sep: 21I3C1W}
)";

Words files_under(const Shell& shell, const std::string& folder) {
  Words paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shell.path(folder))) {
    if (entry.is_regular_file())
      paths.push_back(folder + "/" + entry.path().lexically_relative(shell.path(folder)).string());
  }
  return paths;
}

void check_links(const Shell& shell) {
  std::set<std::string> targets;
  for (const std::filesystem::path path : files_under(shell, "out/vault")) {
    CHECK(targets.insert(lower_case((path.extension() == ".md" ? path.stem() : path.filename()).string())).second);
  }
  for (const std::string& path : files_under(shell, "out/vault")) {
    const std::string text = path.ends_with(".md") ? shell.read(path) : "";
    for (std::size_t at = text.find("[["); at != std::string::npos; at = text.find("[[", at + 1)) {
      const std::string target = text.substr(at + 2, text.find("]]", at) - at - 2);
      INFO(path << ": " << target);
      CHECK(targets.contains(lower_case(target)));
    }
  }
}

}  // namespace

TEST_CASE("every link resolves, and no name leaves the folder") {
  const Shell shell;
  shell.write("s.yaml", awkward_names);
  shell.out(export_command);
  // Eight systems, two polities, and a sector and a subsector with their maps.
  CHECK(files_under(shell, "out").size() == 14);
  CHECK(files_under(shell, "out/vault/Systems").size() == 8);
  check_links(shell);
  CHECK(shell.run(export_command).err.empty());
  CHECK(files_under(shell, "out").size() == 14);
}

TEST_CASE("exporting again renews its own words and keeps the GM's") {
  const Shell shell;
  shell.write("s.yaml", awkward_names);
  shell.out(export_command);
  const std::string osk = "out/vault/Systems/Osk.md";
  const std::string veyra = "out/vault/Systems/Veyra.md";
  const std::string avaros = "out/vault/Systems/Avaros.md";
  shell.write(osk, replaced(shell.read(osk), "---\n<!--", "---\nAbove.\n<!--") + "Below.\n");
  const std::string rewritten = replaced(shell.read(veyra), "## Routes", "Inside.\n## Routes");
  shell.write(veyra, rewritten);
  shell.write(avaros, replaced(shell.read(avaros), "tags:", "mood: grim\ntags:"));
  shell.write("out/vault/Cassian.md", "Mine.");

  shell.out("starlane edit s.yaml set --all hz=5 && starlane edit s.yaml rename osk Orm");
  CHECK_THAT(shell.run(export_command).err, says("Systems/Veyra.md"));
  CHECK_FALSE(shell.exists(osk));
  CHECK_THAT(shell.read("out/vault/Systems/Orm.md"),
             says("Above.\n") && says("Below.\n") && says("# Orm") && says("hz: 5"));
  // Only the mark, which records the profile, is new.
  CHECK(shell.read(veyra) == replaced(rewritten, "sep=12T3S2H", "sep=15T3S2H"));
  CHECK_THAT(shell.read(avaros), says("mood: grim") && says("5 lethal"));
  CHECK(shell.read("out/vault/Cassian.md") == "Mine.");
  check_links(shell);
}

TEST_CASE("a system that is hidden later leaves the players' folder") {
  const Shell shell;
  shell.write("s.yaml", awkward_names);
  shell.out(export_command + " --player && starlane edit s.yaml hide osk && " + export_command + " --player");
  CHECK(shell.run("grep -rl -e Osk -e A0107 out").out.empty());
  check_links(shell);
}

TEST_CASE("--subsector adds only its own notes to a vault, and keeps the others up to date") {
  const Shell shell;
  shell.write("s.yaml", R"(format: starlane-sector/2
sectors: [{name: Cassian, code: S, subsectors: ABC}]
systems:
  - {id: R-S-A0801, name: Veyra, sep: 12T3S2H, polity: avaros, secret: A pirate base}
  - {id: R-S-B0101, name: Osk, sep: 21I3S1W, polity: elyros}
  - {id: R-S-C0505, name: Lull, sep: 21I3C1W}
people: [{name: Ines, at: Veyra}, {name: Teck, at: Osk}, {name: Rover}]
)");
  const auto notes_in = [&](const std::string& folder) { return shell.out("echo $(ls out/vault/" + folder + ")"); };
  shell.out(export_command + " --subsector A");
  CHECK(notes_in("Systems") == "Veyra.md\n");
  CHECK(notes_in("People") == "Ines.md Rover.md\n");
  CHECK(notes_in("Polities") == "Avaros.md\n");
  CHECK(notes_in("Maps") == "Cassian A.svg Cassian Sector.svg\n");
  CHECK_THAT(shell.read("out/vault/Systems/Veyra.md"), says("Osk") && says("A pirate base"));
  check_links(shell);

  shell.out(export_command + " --subsector B --player");
  CHECK(notes_in("Systems") == "Osk.md Veyra.md\n");
  CHECK_THAT(shell.read("out/vault/Systems/Veyra.md"), says("[[Osk]]") && !says("A pirate base"));
  check_links(shell);

  CHECK(shell.run(export_command + " --subsector D").status != 0);
  CHECK_THAT(shell.run("starlane convert s.yaml --subsector A").err, says("is for --format obsidian"));
}

}  // namespace starlane::test
