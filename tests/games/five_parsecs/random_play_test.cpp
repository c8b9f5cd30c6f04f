#include "support/random_play.hpp"

#include "fixture.hpp"
#include "games/five_parsecs/book/tables.hpp"
#include "games/five_parsecs/game.hpp"
#include "generators/region.hpp"

namespace starlane::five_parsecs {
namespace {

/// Made-up rows that between them carry every effect, under every table's name.
Rulebook busy_tables() {
  Tabletop tabletop;
  for (const BookTable table : every<BookTable>()) {
    tabletop.enter(std::string(id_of(table)), R"(
rows:
  - {text: a, credits: 2d6, xp: 3, rumor: 2}
  - {text: b, item: Rope, consumable: Flare, broken: Lamp, turns: 2}
  - {text: c, rival: Ants, patron: Baker, persistent: yes, job: 1}
  - {text: d, hull: -4, debt: 9, luck: 1, evidence: yes, invasion_threat: yes}
  - {text: e, sick_bay: 1, break: all, caught: yes, one_time: yes}
  - {text: f, dead: yes, recruit: Zed, lose: yes, liberated: yes}
  - {text: g, ship_lost: yes, quest: yes, conquered: yes, credits: -5}
  - {text: h, invasion: yes, weight: 1}
  - {text: i, weight: 4}
)");
  }
  return tabletop.setting.rulebook;
}

/// At both paces, with and without a sector, and with and without the player's tables.
test::RandomPlay mixed_batch(int games, int moves) {
  const auto region = std::make_shared<const Region>(generate_region({.seed = "7", .subsectors = 1}, {}));
  return {.game = game(),
          .setting =
              [region, tables = busy_tables()](int n) {
                return Setting{n % 2 == 0 ? region : nullptr, n % 4 < 2 ? Rulebook() : tables, std::to_string(n)};
              },
          .setup = [](int n) { return Setup{{"pace", {n % 3 == 2 ? "quick" : "stepwise"}}}; },
          .games = games,
          .moves = moves,
          .idle_verbs = {"task", "enlist", "standing"}};
}

}  // namespace

TEST_CASE("Random campaigns keep their books straight") {
  const test::Coverage coverage = test::play_at_random(mixed_batch(36, 500));
  for (const Verb& verb : game().verbs()) {
    const bool open_ended = has_word(words_of("record lookup remove remind describe captain weapon"), verb.name);
    INFO(verb.name);
    if (verb.kind == Verb::Kind::move && !open_ended) CHECK(coverage.verbs.contains(verb.name));
  }
  for (const char* kind :
       {"turn_ended", "caught", "escaped", "war_news", "rival_attack", "job_offered", "crew_killed", "course"}) {
    INFO(kind);
    CHECK(coverage.event_kinds.contains(kind));
  }
}

TEST_CASE("A campaign reloaded at every question is the same campaign") { test::check_reloading(mixed_batch(4, 100)); }

}  // namespace starlane::five_parsecs
