#include <algorithm>

#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

Facts facts_of_shipmate(const Narrator& narrator, const Shipmate& mate) {
  Facts facts = narrator.facts();
  add_shipmate(facts, mate, narrator);
  return facts;
}

/// Adds someone to the story's crew, and returns how that person comes aboard.
std::string add_to_crew(Narrator& narrator, const Crew& member) {
  Shipmate mate{.name = member.name, .post = member.role, .months_unpaid = member.unpaid, .is_owed = member.unpaid > 0};
  const Passage entry = narrator.draw("crew/traits", facts_of_shipmate(narrator, mate));
  mate.trait = part_of(entry, "id");
  narrator.story.shipmates.push_back(std::move(mate));
  return part_of(entry);
}

Shipmate& shipmate_for(Narrator& narrator, const Crew& member) {
  if (narrator.story.aboard(member.role) == nullptr) add_to_crew(narrator, member);
  return *narrator.story.aboard(member.role);
}

void tell_of_shipmate(Narrator& narrator, std::string_view list, const Shipmate& mate) {
  narrator.tell("crew_scene", {narrator.line(list, facts_of_shipmate(narrator, mate))});
}

}  // namespace

void add_shipmate(Facts& facts, const Shipmate& mate, const Narrator& narrator) {
  add_words(facts, "name", given_name_of(mate.name));
  add_words(facts, "full_name", mate.name);
  facts.add("post", std::string(id_of(mate.post)));
  facts.add(formatted("is-{}", id_of(mate.post)));
  facts.add("is-" + mate.trait);
  facts.add(id_of(mate.regard()));
  if (mate.farewell) facts.add(id_of(*mate.farewell));
  if (mate.months_paid >= 3) add_words(facts, "service", counted_in_words(mate.months_paid, "month"));
  add_if(facts, "new", mate.months_paid < 3);
  add_if(facts, "once-unpaid", mate.months_unpaid > 0);
  add_if(facts, "often-unpaid", mate.months_unpaid > 1);
  add_if(facts, "trained", mate.courses > 0);
  add_if(facts, "saved", mate.was_saved);
  add_if(facts, "fought", mate.fights > 0);
  for (const Shipmate& other : narrator.story.shipmates) {
    if (other.name == mate.name) continue;
    if (!other.farewell) facts.add("other", given_name_of(other.name));
    if (other.farewell == Farewell::killed) facts.add("dead", given_name_of(other.name));
    if (other.farewell && other.post == mate.post) facts.add("predecessor", given_name_of(other.name));
  }
}

void catch_up_crew(Narrator& narrator) {
  const Ship& ship = narrator.trader.ship;
  std::erase_if(narrator.story.shipmates,
                [&](const Shipmate& mate) { return !mate.farewell && ship.crew_member(mate.post) == nullptr; });
  for (const Crew& member : ship.crew) shipmate_for(narrator, member).name = member.name;
}

void tell_hiring(Narrator& narrator, const Crew& member) {
  narrator.tell("crew_scene", {add_to_crew(narrator, member)});
}

void tell_training(Narrator& narrator, const Crew& member) {
  Shipmate& mate = shipmate_for(narrator, member);
  tell_of_shipmate(narrator, "crew/training", mate);
  ++mate.courses;
}

void tell_crew_saved(Narrator& narrator, const Crew& member) {
  Shipmate& mate = shipmate_for(narrator, member);
  tell_of_shipmate(narrator, "crew/saved", mate);
  mate.was_saved = true;
}

void tell_farewell(Narrator& narrator, const Crew& member, Farewell how) {
  Shipmate mate = shipmate_for(narrator, member);
  Facts facts = facts_of_shipmate(narrator, mate);
  facts.add(id_of(how));
  const Passage trait = prose_list("crew/traits").with_id(mate.trait, facts, narrator.random());
  narrator.tell("crew_scene", {narrator.line("crew/farewell", facts), part_of(trait, "leaves")});

  if (how == Farewell::quit) ++mate.months_unpaid;
  mate.farewell = how;
  mate.left_at = narrator.trader.location;
  auto& shipmates = narrator.story.shipmates;
  std::erase_if(shipmates, [&](const Shipmate& other) { return other.post == mate.post && !other.farewell; });
  shipmates.push_back(std::move(mate));
}

void tell_payday(Narrator& narrator) {
  const std::vector<Crew>& crew = narrator.trader.ship.crew;
  bool has_told = false;
  for (const Crew& member : crew) {
    Shipmate& mate = shipmate_for(narrator, member);
    const bool is_unpaid = member.unpaid > 0;
    if (is_unpaid || mate.is_owed) {
      tell_of_shipmate(narrator, is_unpaid ? "crew/unpaid" : "crew/paid-again", mate);
      has_told = true;
    }
    ++(is_unpaid ? mate.months_unpaid : mate.months_paid);
    mate.is_owed = is_unpaid;
  }
  if (has_told) return;
  if (narrator.trader.stripped) {
    narrator.tell("captain_scene", {narrator.line("captain/month-ashore", narrator.facts())});
  } else if (crew.empty() || narrator.chance(1, 6)) {
    if (narrator.chance(2, 3)) narrator.tell("captain_scene", {narrator.line("captain/month", narrator.facts())});
  } else if (narrator.chance(crew.size() + 1, crew.size() + 2)) {
    tell_of_shipmate(narrator, "crew/month", shipmate_for(narrator, narrator.random().one_of(crew)));
  }
}

}  // namespace starlane::star_trader
