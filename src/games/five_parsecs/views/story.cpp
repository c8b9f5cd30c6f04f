#include "games/five_parsecs/views/story.hpp"

#include "engine/story/story_state.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {

std::vector<Person> people_of(const State& state) {
  std::vector<Person> people;
  for (const Member& member : state.crew) people.push_back({.name = member.name, .role = "crew"});
  for (const auto& [key, world] : state.worlds) {
    const KnownPlace place{world.name, world.hex};
    for (const Patron& patron : world.patrons)
      put_at(people.emplace_back(Person{.name = patron.name, .role = "Patron"}), place);
    for (const std::string& rival : world.rivals)
      put_at(people.emplace_back(Person{.name = rival, .role = "Rival"}), place);
  }
  return people;
}

std::vector<Thread> threads_of(const State& state) {
  std::vector<Thread> threads;
  if (state.quest) threads.push_back({.name = "The Quest", .notes = state.quest->finale ? "The finale is next." : ""});
  for (const Job& job : state.jobs)
    threads.push_back({.name = formatted("Job {} for {}", job.number, job.patron.name), .notes = describe(job) + "."});
  return threads;
}

Report world_report(const State& state, const KnownPlace& place) {
  Report report;
  for (const auto& [key, world] : state.worlds) {
    if (world.hex != place.hex || (!place.hex && world.name != place.name)) continue;
    report.data = Node::map({{"war", world.war}, {"notes", world.notes}});
    if (world.war != War::peace) report.page.line({formatted("This world is {}.", id_of(world.war)), Tone::bad});
    if (!world.notes.empty()) report.page.line(world.notes);
  }
  return report;
}

StoryRole story_role_of(const Event& event) {
  static const Words turning_points =
      words_of("crew_killed game_over invaded lucky_escape quest quest_finale quest_finished ship_lost");
  static const Words scenes = words_of(
      "arrived battle caught enemy escaped item_lost job_failed job_lapsed noted opening_world patron "
      "quest_closer recovered result rival rival_attack sick_bay war_news");
  if (has_word(turning_points, event.kind)) return StoryRole::turning_point;
  return has_word(scenes, event.kind) ? StoryRole::scene : StoryRole::routine;
}

}  // namespace starlane::five_parsecs
