#include <algorithm>

#include "engine/play.hpp"
#include "fixture.hpp"
#include "games/five_parsecs/game.hpp"

namespace starlane::five_parsecs {
namespace {

/// The shape of a table in a made-up book. Its rows are equally likely.
struct StandIn {
  int sides;
  int rows;
  /// The rows take these results in turn, with their own number in place of `#`.
  Words results;
};

StandIn stand_in_for(BookTable table) {
  using enum BookTable;
  switch (table) {
    case trade:
    case loot: return {100, 25, {"Thing #", "2 credits", "Tool #"}};
    case exploration:
    case campaign_events: return {100, 25, {"Scene #", "Scene #, 1 credit", "Scene #, rumor", "Scene #"}};
    case character_events: return {100, 25, {"Scene #", "Scene #, 1 xp"}};
    case enemy: return {100, 25, {"Foe # numbers=2d3 speed=4"}};
    case deployment: return {100, 10, {"Ground #"}};
    case battlefield_finds: return {100, 10, {"nothing", "Scrap #", "1 credit"}};
    case injury: return {100, 10, {"nothing", "sick-bay 1"}};
    case time_frame: return {10, 5, {"1 turn", "2 turns"}};
    case danger_pay: return {10, 5, {"1 credit", "2 credits"}};
    default: return {10, 5, {"Entry #"}};
  }
}

/// Plays a crew of six who stay on one world, fight every turn, win with one casualty, and buy nothing.
/// An input is one line typed, whether it is a command or an answer.
class CountingPlayer {
 public:
  CountingPlayer(int seed, bool seeks_jobs)
      : play_(game(), {.seed = std::to_string(seed), .setup = {{"pace", {"quick"}}}}, opening_),
        seeks_jobs_(seeks_jobs) {
    // Entering the crew is not counted, but the `next` that ends the Muster is.
    for (const char* name : {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"}) play_.act({"enlist", name});
    play_.act(words_of("record 6 credits, 20 debt, item Rope"));
  }

  int inputs_of_a_turn() {
    const int turn = state().turn;
    int inputs = 0;
    for (; play_.question() || state().turn == turn; ++inputs) {
      REQUIRE(inputs < 100);
      if (play_.question()) {
        play_.answer(answer_to(*play_.question()));
      } else {
        play_.act(words_of(command_for(state())));
      }
    }
    return inputs;
  }

 private:
  State state() const { return read_state(play_.campaign().state()); }

  std::string task_command(const State& now) const {
    const auto is_new = [](const Member& member) { return member.is_fit() && !member.task && !member.last_task; };
    const auto count = std::ranges::count_if(now.crew, is_new);
    if (count == 6) return seeks_jobs_ ? "task patron ada bo" : "task explore ada bo";
    if (count == 4) return "task trade cy di";
    return count > 0 ? "task train rest" : "again";
  }

  std::string command_for(const State& now) const {
    if (now.step == Step::muster) return "next";
    if (now.step <= Step::tasks) return task_command(now);
    if (now.step <= Step::choose_battle)
      return now.jobs.empty() ? "fight opportunity" : formatted("fight job {}", now.jobs.front().number);
    if (now.step != Step::battlefield) return "end-turn";
    return "result won fell " + std::ranges::find(now.crew, Fate::standing, &Member::fate)->id;
  }

  std::string answer_to(const Question& question) {
    if (question.key.starts_with("xp_")) return "2";
    if (question.key == "rivalry_ends") return "yes";
    if (question.key == "patron_credits") return "0";
    INFO(question.prompt);
    REQUIRE(question.key == "row");
    const auto tables = every<BookTable>();
    const BookTable table = *std::ranges::find_if(tables, [&](BookTable each) {
      return question.prompt.find(formatted(" under {}.", use_of(each).title)) != std::string::npos;
    });
    const StandIn book = stand_in_for(table);
    if (book.sides != 100 && question.prompt.ends_with("give its dice instead.")) return formatted("d{}", book.sides);
    const int width = book.sides / book.rows;
    const int row = (std::stoi(words_of(question.prompt).at(2)) - 1) / width;
    // No row may be asked for twice.
    REQUIRE(rows_read_.emplace(table, row).second);
    const std::string& result = book.results[static_cast<std::size_t>(row) % book.results.size()];
    return formatted("{}-{} {}", (row * width) + 1, (row + 1) * width, replaced(result, "#", std::to_string(row)));
  }

  starlane::Outcome opening_;
  Play play_;
  bool seeks_jobs_;
  std::set<std::pair<BookTable, int>> rows_read_;
};

/// For each turn, the inputs that it took with each seed, fewest first.
std::vector<std::vector<int>> count_inputs(int seeds, int turns, bool seeks_jobs) {
  std::vector<std::vector<int>> counts(static_cast<std::size_t>(turns));
  for (int seed = 1; seed <= seeds; ++seed) {
    CountingPlayer player(seed, seeks_jobs);
    for (std::vector<int>& turn : counts) turn.push_back(player.inputs_of_a_turn());
  }
  for (std::vector<int>& turn : counts) std::ranges::sort(turn);
  return counts;
}

}  // namespace

TEST_CASE("With no tables, a first turn takes at most 35 inputs, and the median fifth turn 12") {
  const auto counts = count_inputs(7, 5, false);
  CHECK(counts.front().back() <= 35);
  CHECK(counts.back().at(3) <= 12);
}

TEST_CASE("The inputs of each turn, as the manual gives them", "[.inputs]") {
  const bool seeks_jobs = GENERATE(false, true);
  std::string table = seeks_jobs ? "Seeking jobs" : "Exploring";
  int turn = 0;
  for (const std::vector<int>& counts : count_inputs(21, 10, seeks_jobs))
    table += formatted("\nturn {}: median {}, worst {}", ++turn, counts.at(10), counts.back());
  WARN(table);
}

}  // namespace starlane::five_parsecs
