#include "games/star_trader/story/cast.hpp"

#include <algorithm>

#include "engine/story/story_state.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/story/prose.hpp"
#include "games/star_trader/transit/encounters.hpp"

namespace starlane::star_trader {
namespace {

/// A person or a thread can be at a system of the map or a port that was rolled, but not in empty space.
template <class Item>
Item placed(Item item, std::optional<Hex> hex, const Trader& trader, const World& world) {
  if (hex && port_at(trader, world, *hex))
    put_at(item, {name_at(trader, world, *hex), world.region ? hex : std::nullopt});
  return item;
}

Person person_of(const Shipmate& mate) {
  constexpr EnumMap<Farewell, std::string_view> farewells{
      {" Was dismissed.", " Left over unpaid wages.", "", " Went ashore when you lost the ship."}};
  return {.name = mate.name,
          .role = formatted("your {}{}", mate.farewell ? "former " : "", id_of(mate.post)),
          .notes = formatted("{}{}", describe(mate), mate.farewell ? farewells[*mate.farewell] : "")};
}

Person person_of(const Client& client, const StoryMemory& story) {
  constexpr EnumMap<JobResult, std::string_view> results{{"went well", "went badly", "failed", "was abandoned"}};
  Words notes{"A client."};
  if (client.successes + client.failures > 1)
    notes.push_back(formatted("You have done {} and failed {}.", counted(client.successes, "job"), client.failures));
  if (client.last_result)
    notes.push_back(formatted("The last job, {}, {}.", client.last_job, results[*client.last_result]));
  for (const JobStory& job : story.jobs) {
    if (job.client == client.name) notes.push_back(formatted("Is waiting for you to {}.", job.errand));
  }
  return {.name = client.name, .role = client.occupation, .notes = joined(notes)};
}

Person person_of(const KnownShip& ship, const Trader& trader, const World& world) {
  constexpr EnumMap<Parting, std::string_view> partings{
      {"It passed you", "It met you as a friend", "It took your money", "It took some of your cargo", "You outran it",
       "You drove it off", "It destroyed your ship", "You destroyed it"}};
  const Vessel vessel{.contact = ship.type, .faction = ship.flag, .minor_owner = ship.minor_flag};
  const bool is_fought = trader.combat && trader.combat->enemy.name == ship.name;
  const bool is_placed = !is_fought && is_on_the_map(trader, world, ship.near);
  return {.name = ship.master,
          .role = "captain of the " + ship.name,
          .notes = formatted("The ship is {}, with {}. {}{}. You have met {}.", describe(vessel, trader.polities),
                             ship.mark, is_fought ? "You are fighting it" : partings[ship.parting],
                             is_placed ? " near " + name_at(trader, world, ship.near) : "",
                             ship.meetings == 1 ? "once" : counted_in_words(ship.meetings, "time"))};
}

}  // namespace

std::string describe(const Shipmate& mate) {
  Words memories;
  if (mate.months_paid > 0) memories.push_back("paid for " + counted_in_words(mate.months_paid, "month"));
  if (mate.months_unpaid > 0) memories.push_back("left unpaid for " + counted_in_words(mate.months_unpaid, "month"));
  if (mate.courses > 0) memories.push_back("sent on " + counted_in_words(mate.courses, "course"));
  if (mate.fights > 0) memories.push_back("brought through " + counted_in_words(mate.fights, "fight"));
  if (mate.was_saved) memories.emplace_back("saved by the Medical Bay");
  if (memories.empty()) return capitalised(mate.trait) + (mate.farewell ? "." : ", and new to the ship.");
  return formatted("{}, and {}: {}.", capitalised(mate.trait), id_of(mate.regard()), listed(memories));
}

std::string describe(const JobStory& job) {
  return formatted("For {}, {}: {}. {}", job.client, with_article(job.occupation), job.errand, job.reason);
}

std::vector<Person> people_in(const StoryMemory& story, const Trader& trader, const World& world) {
  std::vector<Person> people;
  for (const Shipmate& mate : story.shipmates) {
    if (mate.farewell != Farewell::killed)
      people.push_back(placed(person_of(mate), mate.farewell ? mate.left_at : trader.location, trader, world));
  }
  for (const Client& client : story.clients)
    people.push_back(placed(person_of(client, story), client.seen_at, trader, world));
  for (const KnownShip& ship : story.ships_met) {
    if (ship.parting != Parting::destroyed)
      people.push_back(placed(person_of(ship, trader, world), ship.near, trader, world));
  }
  const auto is_the_rival = [&](const Person& person) { return person.name == trader.rival; };
  if (!trader.rival.empty() && std::ranges::none_of(people, is_the_rival))
    people.push_back({.name = trader.rival, .role = "your rival"});
  return people;
}

std::vector<Thread> threads_in(const StoryMemory& story, const Trader& trader, const World& world) {
  std::vector<Thread> threads;
  for (const Mission& mission : trader.missions) {
    const auto job = std::ranges::find(story.jobs, mission.number, &JobStory::mission);
    if (job == story.jobs.end()) continue;
    std::string name = capitalised(job->subject);
    if (std::ranges::count(threads, name, &Thread::name) > 0) name += formatted(" ({})", mission.number);
    threads.push_back(
        placed(Thread{.name = std::move(name), .notes = describe(*job)}, mission.destination, trader, world));
  }
  if (const Loan& loan = trader.loan; loan.is_outstanding()) {
    constexpr int tenths = 10;
    const auto paid = std::max(loan.principal - loan.debt, Credits{}).amount() * tenths / loan.principal.amount();
    threads.push_back({.name = "The loan on the " + trader.ship.name,
                       .clock = Clock{static_cast<int>(paid), tenths},
                       .notes = formatted("You owe {} to {}.", loan.debt,
                                          loan.lender ? trader.polities.prose_name(*loan.lender) : "a local lender")});
  }
  if (const Stage* stage = next_stage(trader)) {
    const Ambition& ambition = *trader.ambition;
    threads.push_back(placed(Thread{.name = constants_of(ambition.kind).title,
                                    .clock = Clock{ambition.done, static_cast<int>(ambition.stages.size())},
                                    .notes = formatted("Next you must {}.", describe_next_stage(trader, world))},
                             stage->at, trader, world));
  }
  return threads;
}

}  // namespace starlane::star_trader
