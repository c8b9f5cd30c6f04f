#include "games/opend6/actions/procedure.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {

TEST_CASE("opend6 flight gives the days") {
  const Shell shell;
  CHECK(shell.out("starlane opend6 flight --base-days 5 --rating 0.5 -q") == "10\n");
  CHECK(shell.run("starlane opend6 flight --base-days 5 --rating 2").data()["days"].as_real() == 2.5);
}

TEST_CASE("a one-shot shows the sum, the chance and the roll") {
  const std::string text = Shell().out("starlane opend6 stunt break --speed high --skill 1D+12 --dice 4 --format text");
  for (const char* part : {"High speed", "+5", "Difficulty", "15", "66.7%", "Rolled 16", "Success by 1"}) {
    CHECK_THAT(text, says(part));
  }
}

TEST_CASE("mistakes in a one-shot are named") {
  const auto [words, cause] = GENERATE(table<std::string, std::string>({
      {"flight --base-days 5 --rating 0", "'rating' takes a number"},
      {"flight --base-days nan", "base-days"},
      {"flight", "name a destination"},
      {"flight --from a --to b", "need a sector"},
      {"scan --skill 4Q", "expected a die code"},
      {"stunt overshoo", "did you mean 'overshoot'"},
      {"scan --hasty", "--hasty does not belong to scan"},
      {"fligth", "did you mean 'flight'"},
  }));
  const Ran ran = Shell().run("starlane opend6 " + words);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says(cause));
}

TEST_CASE("each procedure has help of its own, whose examples work") {
  const Shell shell;
  for (const opend6::Procedure& procedure : procedures(opend6::Scope::one_shot)) {
    const std::string command = "starlane opend6 " + procedure.name + " ";
    const std::string help = shell.out(command + "--help");
    for (const Parameter& parameter : procedure.parameters) CHECK_THAT(help, says("--" + parameter.name));
    CHECK((help.find("--hasty") != std::string::npos) == (procedure.name == "navigate"));
    REQUIRE_FALSE(procedure.examples.empty());
    for (const auto& [words, purpose] : procedure.examples) CHECK_FALSE(shell.out(command + words).empty());
  }
}

TEST_CASE("a mistake leaves the OpenD6 save untouched") {
  const Shell shell;
  shell.out("starlane play new --game opend6 --seed 1");
  const std::string save = shell.read("starlane-save.yaml");
  const std::map<std::string, int> mistakes{
      {"set rating 0", 1}, {"set piloting 0D", 1}, {"set piloting 4Q", 2}, {"stunt loop", 2}, {"scan skill=D", 2}};
  for (const auto& [words, status] : mistakes) {
    const Ran ran = shell.run("starlane play " + words);
    INFO(words);
    CHECK(ran.status == status);
    CHECK(shell.read("starlane-save.yaml") == save);
  }
  shell.out("starlane play set rating 2 && starlane play set piloting 6D+1");
  const Node status = shell.run("starlane play status").data();
  CHECK(status["rating"].as_real() == 2);
  CHECK(status["skills"]["piloting"].as_text() == "6D+1");
}

TEST_CASE("an OpenD6 total is taken with a move, or at its question") {
  const Shell shell;
  shell.out("starlane play new --game opend6 --seed 1");
  CHECK_THAT(shell.out("starlane play scan --total 14"), says("Success by 4"));
  for (const std::string answer : {"--total 14", "answer 14", "total 14"}) {
    CHECK(shell.run("starlane play scan --dice ask").data()["question"]["key"].as_text() == "die");
    CHECK_THAT(shell.out("starlane play " + answer), says("Success by 4"));
  }
  shell.out("starlane play scan --dice 3");
  CHECK_THAT(shell.run("starlane play total 14").err, says("needs its face"));

  shell.out("starlane play undo && starlane play character Bo sensors=4D && starlane play set dice ask");
  CHECK(shell.run("starlane play check sensors enemy=1D").data()["question"]["key"].as_text() == "total");
  CHECK_THAT(shell.out("starlane play auto"), says("Bo, sensors: total of 4D?"));
  CHECK(shell.run("starlane play answer fourteen").status == 2);
  CHECK(shell.run("starlane play 99w").data()["question"]["key"].as_text() == "wild_one");
  CHECK_THAT(shell.out("starlane play drop && starlane play 6"), says("leaving 92"));
}

TEST_CASE("an OpenD6 ship file serves the one-shot commands") {
  const Shell shell;
  shell.out(
      "starlane play new --game opend6 --ship scout && starlane play ship No && "
      "starlane play character Ada piloting=5D && starlane play ship-file -o no.yaml");
  const Node turn = shell.run("starlane opend6 stunt turn-90 --ship-file no.yaml --odds").data();
  CHECK(turn["die_code"].as_text() == "7D+1");
  CHECK(turn["by"].as_text() == "Ada");
  CHECK_THAT(shell.out("starlane opend6 stunt turn-90 --ship-file no.yaml --maneuverability 0D --odds"), says("5D+1"));

  const auto [lines, cause] = GENERATE(table<std::string, std::string>({
      {"name: X\nmvoe: 3\n", "bad.yaml:3: unknown key 'mvoe'; did you mean 'move'?"},
      {"hull: 40D\n", "bad.yaml:2: 'hull' takes a die code"},
      {"characters:\n- name: Bo\n- name: bo\n", "bad.yaml:4: the name Bo is taken"},
  }));
  shell.write("bad.yaml", "format: starlane-ship/1\n" + lines);
  const Ran ran = shell.run("starlane opend6 scan --ship-file bad.yaml");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says(cause));
}

TEST_CASE("a replaced table of port costs is announced once") {
  const Shell shell;
  shell.out("mkdir mine");
  shell.write("mine/prices.yaml", R"(format: starlane-table/1
replaces: opend6/port-costs
dice: d5
rows:
  - {roll: 1, id: fees, text: 1 credit}
  - {roll: 2, id: lodging, text: 2 credits}
  - {roll: 3, id: meal, text: 3 credits}
  - {roll: 4, id: night-out, text: 4 credits}
  - {roll: 5, id: lavish-night, text: 5 credits}
)");
  const std::string format = GENERATE("text", "yaml");
  CHECK(shell.out("starlane opend6 port --tables mine --format " + format + " 2>&1 | grep -c 'table replaces'") ==
        "1\n");
}

TEST_CASE("the gazetteer prints as CSV and Markdown, whatever the names") {
  const Shell shell;
  shell.out("starlane play new --game opend6 --seed 1 --start No && starlane play chart '=a|b' base-days=3");
  CHECK(replaced(shell.out("starlane play gazetteer --format csv"), "\r", "") ==
        "System,'=a|b,No\n'=a|b,,3 days\nNo,3 days,\n");
  CHECK_THAT(shell.out("starlane play gazetteer --format markdown"), says("a\\|b"));
}

}  // namespace starlane::test
