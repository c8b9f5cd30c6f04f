#include <algorithm>
#include <set>

#include "core/referees.hpp"
#include "fixture.hpp"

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
class CountingPlayer : public SeededReferee {
 public:
  CountingPlayer(int seed, bool seeks_jobs) : SeededReferee(Seed(std::to_string(seed))), seeks_jobs_(seeks_jobs) {
    // Entering the crew is not counted, but the `next` that ends the Muster is.
    table_.state.pace = Pace::quick;
    table_.state.dice = {};
    for (const char* words : {"enlist Ed", "enlist Flo", "record 20 debt, item Rope"}) table_.move(words);
  }

  /// Each input belongs to the turn in which it is typed.
  std::map<int, int> inputs_by_turn(int turns) {
    State& state = table_.state;
    RuleContext context{state, table_.setting, *this};
    while (state.turn <= turns) {
      REQUIRE(++inputs_[state.turn] < 100);
      const Plan plan = plan_move(state, table_.setting, words_of(command_for(state)));
      REQUIRE(plan.verdict.refusal.empty());
      plan.act(context);
      while (has_more_to_do(state)) do_next_step(context);
    }
    return inputs_;
  }

 protected:
  std::string answer(const Question& question) override {
    ++inputs_[table_.state.turn];
    return answer_to(question);
  }

 private:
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
    if (now.step != Step::battlefield) return "again";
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

  Tabletop table_;
  std::map<int, int> inputs_;
  bool seeks_jobs_;
  std::set<std::pair<BookTable, int>> rows_read_;
};

/// For each turn, the inputs that it took with each seed, fewest first.
std::vector<std::vector<int>> count_inputs(int seeds, int turns, bool seeks_jobs) {
  std::vector<std::vector<int>> counts(static_cast<std::size_t>(turns));
  for (int seed = 1; seed <= seeds; ++seed) {
    const std::map<int, int> inputs = CountingPlayer(seed, seeks_jobs).inputs_by_turn(turns);
    int turn = 0;
    for (std::vector<int>& count : counts) count.push_back(inputs.at(++turn));
  }
  for (std::vector<int>& turn : counts) std::ranges::sort(turn);
  return counts;
}

}  // namespace

TEST_CASE("With no tables, a first turn takes at most 35 inputs, and the median fifth turn 12") {
  const auto counts = count_inputs(101, 5, false);
  CHECK(counts.front().back() <= 35);
  CHECK(counts.back().at(50) <= 12);
}

TEST_CASE("The inputs of each turn, as the manual gives them", "[.inputs]") {
  const bool seeks_jobs = GENERATE(false, true);
  std::string table = seeks_jobs ? "Seeking jobs" : "Exploring";
  int turn = 0;
  for (const std::vector<int>& counts : count_inputs(101, 10, seeks_jobs))
    table += formatted("\nturn {}: median {}, worst {}", ++turn, counts.at(50), counts.back());
  WARN(table);
}

}  // namespace starlane::five_parsecs
