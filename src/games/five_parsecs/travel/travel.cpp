#include "games/five_parsecs/travel/travel.hpp"

#include <algorithm>

#include "engine/known_systems.hpp"
#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"
#include "generators/names.hpp"

namespace starlane::five_parsecs {
namespace {

/// A name can be a world's key only if looking it up finds this same system.
bool leads_to(const Region& region, const std::string& word, Hex hex) {
  try {
    return find_hex(region, word) == hex;
  } catch (const BadInput&) {
    return false;
  }
}

Destination system_as_world(const State& state, const Region& region, const System& system) {
  for (const auto& [key, world] : state.worlds) {
    if (world.hex == system.hex) return {key, world};
  }
  const std::string name = known_name_of(region, system);
  const bool plain = leads_to(region, slug(name), system.hex) && !state.worlds.contains(slug(name));
  return {slug(plain ? name : to_string(region.id_at(system.hex))), {.name = name, .hex = system.hex}};
}

Credits ask_fare(RuleContext& context) {
  if (const auto known = known_fare(context.state)) return *known;
  if (context.state.is_quick()) {
    const bool has_ship = context.state.ship.has_value();
    const std::string_view how = has_ship ? "with" : "without";
    const std::string prompt = formatted("Asked once: how many credits does a trip cost {} a ship?", how);
    const int fare = ask_amount(context, "fare", prompt, {{"0", "Nothing"}}, 0, max_amount);
    (has_ship ? context.state.book.fare_with_ship : context.state.book.fare_without_ship) = fare;
    context.referee.tell("remembered", "Remembered; 'set book.fare_{}_ship N' changes it.", how);
    return Credits{fare};
  }
  const int most = affordable(context.state, Credits{1}, max_amount);
  if (most == 0) {
    context.referee.tell(Voice::warning, "no_fare",
                         "You have no credits for a fare. If your book demands one, 'undo'.");
    return {};
  }
  const int usual = std::min(most, context.state.book.fare);
  const Option offer{std::to_string(usual), usual > 0 ? "As last time" : "Nothing"};
  int& fare = context.state.book.fare;
  fare = ask_amount(context, "fare", "How many credits does the trip cost, by your book?", {offer}, 0, most);
  return Credits{fare};
}

/// Persistent Patrons come along with their offers; the others stay.
void leave_world(RuleContext& context, World& from, World& to) {
  Words left;
  for (const Patron& patron : from.patrons) {
    if (patron.persistent) {
      std::erase_if(to.patrons, [&](const Patron& same) { return folded(same.name) == folded(patron.name); });
      to.patrons.push_back(patron);
    } else {
      left.push_back(patron.name);
    }
  }
  std::erase_if(from.patrons, [](const Patron& patron) { return patron.persistent; });
  if (!left.empty()) context.referee.tell("patrons_left", "Patrons left behind: {}.", listed(left));
  if (!from.rivals.empty()) context.referee.tell("rivals_left", "Rivals left behind: {}.", listed(from.rivals));
  const auto lapsed = std::erase_if(context.state.jobs, [](const Job& job) { return !job.patron.persistent; });
  if (lapsed > 0)
    context.referee.tell("job_lapsed", "You pass up {}.", counted(static_cast<std::int64_t>(lapsed), "job offer"));
}

}  // namespace

Destination first_world(const State& state, const Setting& setting, Referee& referee) {
  const System* best = setting.region ? likeliest_start(*setting.region) : nullptr;
  return best != nullptr ? system_as_world(state, *setting.region, *best) : new_world(state, referee);
}

Destination new_world(const State& state, Referee& referee) {
  const std::string stem = random_place_name(referee);
  std::string name = stem;
  for (int number = 2; state.worlds.contains(key_for(name)); ++number) name = formatted("{} {}", stem, number);
  return {key_for(name), {.name = name}};
}

Destination world_named(const State& state, const std::string& name) {
  for (const auto& [key, world] : state.worlds) {
    if (key != state.location && folded(world.name) == folded(name)) return {key, world};
  }
  std::string key = key_for(name);
  for (int number = 2; state.worlds.contains(key); ++number) key = formatted("{}-{}", key_for(name), number);
  return {key, {.name = name}};
}

Destination find_destination(const State& state, const Setting& setting, const std::string& typed) {
  for (const auto& [key, world] : state.worlds) {
    if (key == slug(typed) || folded(world.name) == folded(typed)) return {key, world};
  }
  if (!setting.region) return world_named(state, typed);
  return system_as_world(state, *setting.region, find_known_system(*setting.region, typed));
}

std::vector<Destination> nearest_systems(const State& state, const Setting& setting, std::size_t count) {
  if (!setting.region) return {};
  const Hex from = state.here().hex.value_or(state.trail.empty() ? Hex{} : state.trail.back());
  std::vector<Destination> found;
  for (const System* system : known_systems_near(*setting.region, from, count)) {
    found.push_back(system_as_world(state, *setting.region, *system));
  }
  return found;
}

void start_at(State& state, const Destination& destination) {
  // Contacts that were entered first belong to the opening world, whatever it turns out to be called.
  World world = state.worlds[state.location];
  state.worlds.erase(state.location);
  world.name = destination.world.name;
  world.hex = destination.world.hex;
  state.location = destination.key;
  state.worlds.emplace(destination.key, world);
  state.trail.clear();
  if (world.hex) state.trail.push_back(*world.hex);
}

void flee_invasion(RuleContext& context) {
  State& state = context.state;
  const bool fought_already = state.flight == Flight::caught;
  if (fought_already) context.referee.ruling("a crew that was caught gets away on the next turn without a roll");
  const Outcome outcome = fought_already ? Outcome{} : roll_outcome(context, BookTable::flee_invasion);
  apply_outcome(context, outcome, "Fleeing the invasion");
  if (!outcome.has(EffectKind::caught)) {
    state.flight = Flight::escaped;
    context.referee.tell(Voice::good, "escaped", "You have a way off {}, and must take it.", state.here().name);
    return;
  }
  state.flight = Flight::caught;
  context.referee.tell(Voice::bad, "caught", "The invaders reach you first. There is no time for the world steps.");
  if (anyone_fit(state)) begin_battle(context, {.mission = Mission::invasion});
}

std::optional<Credits> known_fare(const State& state) {
  const std::optional<int> fare = state.ship ? state.book.fare_with_ship : state.book.fare_without_ship;
  return fare ? std::optional(Credits{*fare}) : std::nullopt;
}

void travel_to(RuleContext& context, const Destination& destination) {
  State& state = context.state;
  const Credits fare = ask_fare(context);
  transact(context, -fare, "departed", formatted("You travel to {}", destination.world.name));
  const auto [arrival, is_new] = state.worlds.emplace(destination.key, destination.world);
  leave_world(context, state.here(), arrival->second);
  state.location = destination.key;
  state.flight = state.here().war == War::peace ? Flight::none : Flight::must_flee;
  state.this_turn.travelled = true;
  state.this_turn.first_visit = is_new;
  if (state.here().hex) state.trail.push_back(*state.here().hex);
}

void arrive(RuleContext& context) {
  World& world = context.state.here();
  if (context.state.this_turn.first_visit) {
    Outcome outcome = roll_outcome(context, BookTable::new_world, world.name);
    world.notes = joined(outcome.words, ", ");
    outcome.words.clear();
    apply_outcome(context, outcome, "Arrival");
  }
  context.referee.tell("arrived", "You are on {}{}{}.", world.name, world.notes.empty() ? "" : ": ", world.notes);
  if (!world.rivals.empty())
    context.referee.tell(Voice::warning, "rivals_here", "Rivals here: {}.", listed(world.rivals));
}

}  // namespace starlane::five_parsecs
