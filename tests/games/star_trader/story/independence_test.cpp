#include "../fixture.hpp"
#include "core/referees.hpp"
#include "document/write.hpp"
#include "games/star_trader/game.hpp"
#include "games/star_trader/state/save.hpp"
#include "games/star_trader/story/memory.hpp"

namespace starlane::star_trader {
namespace {

/// Records every die, pick and question, and answers at random.
class RecordingReferee : public SeededReferee {
 public:
  RecordingReferee(int number, bool listening)
      : SeededReferee(Seed("dice").with(number), listening), answers_(Seed("answers").with(number)) {}

  std::size_t pick(std::size_t count) override {
    calls += formatted("p{} ", count);
    return SeededReferee::pick(count);
  }

  std::string calls;
  Words scenes;

 protected:
  int throw_die(int sides, std::string_view purpose) override {
    calls += formatted("d{} ", sides);
    return SeededReferee::throw_die(sides, purpose);
  }
  std::string answer(const Question& question) override {
    calls += question.key + ' ';
    return answers_.one_of(question.options).key;
  }
  void hear(Event&& event) override {
    if (event.kind.ends_with("_scene")) scenes.push_back(std::move(event.text));
  }

 private:
  Random answers_;
};

std::string rules_state_of(const Campaign& campaign) { return to_yaml(rules_part_of(campaign.state())); }

void play_move(Campaign& campaign, const Words& move, Referee& referee) {
  if (!move.empty()) campaign.perform(move, referee);
  while (campaign.has_step()) campaign.step(referee);
}

Words random_move(const Campaign& campaign, Random& whims) {
  std::vector<Move> moves = campaign.candidates();
  const std::string wanted = whims.one_of(Words{"travel", "travel", "accept", "hire", ""});
  const auto is_other = [&](const Move& move) { return move.words.front() != wanted; };
  if (!std::ranges::all_of(moves, is_other)) std::erase_if(moves, is_other);
  return whims.one_of(moves).words;
}

}  // namespace

TEST_CASE("the story takes no die or pick, changes no rule, and is not made for a referee who is not listening") {
  const int number = GENERATE(range(0, 6));
  const Setting setting{number % 2 == 0 ? small_map("00X3S4--1K") : nullptr, {}, std::to_string(number)};
  RecordingReferee heard(number, true);
  RecordingReferee silent(number, false);
  const auto narrated = game().start(setting, {}, heard);
  const auto plain = game().start(setting, {}, silent);
  const Node untold = plain->state()["story"];
  Random whims(Seed("moves").with(number));
  Words move;
  for (int count = 0; count < 150; ++count) {
    play_move(*narrated, move, heard);
    play_move(*plain, move, silent);
    REQUIRE(heard.calls == silent.calls);
    REQUIRE(rules_state_of(*narrated) == rules_state_of(*plain));
    if (plain->over()) break;
    move = random_move(*plain, whims);
  }
  CHECK(plain->state()["story"] == untold);
  CHECK(heard.scenes.size() > 10);
  for (const std::string& scene : heard.scenes) CHECK(scene.find_first_of("{}[]|") == std::string::npos);
}

TEST_CASE("the story forgets the least notable, and never the crew aboard or a client who is waiting") {
  StoryMemory story;
  story.shipmates.push_back({.name = "Aboard"});
  story.clients = {{.name = "Waiting"}, {.name = "Failed", .failures = 1}};
  story.jobs.push_back({.client = "Waiting"});
  story.ships_met.push_back({.name = "Enemy", .parting = Parting::beaten});
  story.arrivals[{99, 99}] = 5;
  for (int count = 0; count < 60; ++count) {
    const std::string name = std::to_string(count);
    story.shipmates.push_back({.name = name, .farewell = Farewell::dismissed});
    story.clients.push_back({.name = name});
    story.ships_met.push_back({.name = name});
    story.arrivals[{count, 0}] = 1;
    forget_the_excess(story);
  }
  CHECK(story.shipmates.size() == 1 + 5);
  CHECK(story.clients.size() == 10);
  CHECK(story.ships_met.size() == 10);
  CHECK(story.arrivals.size() == 40);
  CHECK(story.shipmates.front().name == "Aboard");
  for (const char* name : {"Waiting", "Failed", "59"}) CHECK(story.client_called(name) != nullptr);
  for (const char* name : {"Enemy", "59"}) CHECK(story.ship_called(name) != nullptr);
  CHECK(story.arrivals.contains({99, 99}));
}

}  // namespace starlane::star_trader
