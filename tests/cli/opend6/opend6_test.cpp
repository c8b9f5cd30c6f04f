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
      {"stunt overshot", "did you mean 'overshoot'"},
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
    for (const opend6::Parameter& parameter : procedure.parameters) CHECK_THAT(help, says("--" + parameter.name));
    CHECK((help.find("--hasty") != std::string::npos) == (procedure.name == "navigate"));
    REQUIRE_FALSE(procedure.examples.empty());
    for (const auto& [words, purpose] : procedure.examples) CHECK_FALSE(shell.out(command + words).empty());
  }
}

TEST_CASE("a mistake leaves the OpenD6 save untouched") {
  const Shell shell;
  shell.out("starlane play new --game opend6 --seed 1");
  const std::string save = shell.read("starlane-save.yaml");
  for (const std::string words : {"set rating 0", "set piloting 4Q", "set piloting 0D", "stunt loop", "scan skill=D"}) {
    const Ran ran = shell.run("starlane play " + words);
    INFO(words);
    CHECK(ran.status == 2);
    CHECK(shell.read("starlane-save.yaml") == save);
  }
  shell.out("starlane play set rating 2 && starlane play set piloting 6D+1");
  const Node status = shell.run("starlane play status").data();
  CHECK(status["ship"]["rating"].as_real() == 2);
  CHECK(status["crew"]["skills"]["piloting"].as_text() == "6D+1");
}

TEST_CASE("the gazetteer prints as CSV and Markdown, whatever the names") {
  const Shell shell;
  shell.out("starlane play new --game opend6 --seed 1 --home No && starlane play chart '=a|b' base-days=3");
  CHECK(replaced(shell.out("starlane play gazetteer --format csv"), "\r", "") ==
        "System,'=a|b,No\n'=a|b,,3 days\nNo,3 days,\n");
  CHECK_THAT(shell.out("starlane play gazetteer --format markdown"), says("a\\|b"));
}

}  // namespace starlane::test
