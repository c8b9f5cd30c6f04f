#include <algorithm>

#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

bool could_be(const KnownShip& ship, const Vessel& vessel) {
  return ship.type == vessel.contact && ship.flag == vessel.faction && ship.minor_flag == vessel.minor_owner &&
         ship.parting != Parting::destroyed;
}

/// Returns the vessel's record, which is new if the ship is a stranger, and moves it to the end of the list.
KnownShip& record_of(Narrator& narrator, const Vessel& vessel) {
  StoryMemory& story = narrator.story;
  const KnownShip* known = story.ship_called(vessel.name);
  KnownShip ship;
  if (known != nullptr && could_be(*known, vessel)) {
    ship = *known;
  } else {
    ship = {.name = vessel.name,
            .master = narrator.new_name(),
            .type = vessel.contact,
            .flag = vessel.faction,
            .minor_flag = vessel.minor_owner,
            .near = narrator.trader.location};
    Facts facts;
    facts.add(id_of(vessel.contact));
    add_if(facts, "official", vessel.contact == Contact::patrol || vessel.contact == Contact::military);
    ship.mark = narrator.line("ships/marks", facts);
  }
  ship.last_met = narrator.trader.tick;
  std::erase_if(story.ships_met, [&](const KnownShip& other) { return other.name == vessel.name; });
  return story.ships_met.emplace_back(std::move(ship));
}

Facts facts_of_ship(const Narrator& narrator, const KnownShip& ship) {
  Facts facts = narrator.facts();
  // An empty hex has only a number, which reads badly in a sentence.
  if (!port_at(narrator.trader, narrator.world, narrator.trader.location)) facts.known.erase("here");
  add_known_ship(facts, ship, narrator);
  return facts;
}

/// A stranger that does nothing to the captain gets a glance, and the rest a proper introduction.
Words meeting_with(Narrator& narrator, const KnownShip& ship, Disposition disposition) {
  Facts facts = facts_of_ship(narrator, ship);
  const std::string manners = formatted("ships/{}", id_of(disposition));
  const bool is_harmless = disposition == Disposition::cautious || disposition == Disposition::neutral;
  if (ship.meetings > 0 || !is_harmless) {
    const std::string sighting = narrator.line(ship.meetings > 0 ? "ships/known" : "ships/stranger", facts);
    return {sighting, narrator.line(manners, facts)};
  }
  facts.known["master"] = {"its captain"};
  facts.known["Master"] = {"Its captain"};
  const std::string glance = narrator.line("ships/glance", facts);
  if (narrator.chance(1, 3))
    return {glance, reason_for_ship(id_of(ship.type), ship.name, narrator.world.tables.rulebook)};
  return {glance, narrator.line(manners, facts)};
}

}  // namespace

void add_known_ship(Facts& facts, const KnownShip& ship, const Narrator& narrator) {
  add_words(facts, "vessel", ship.name);
  add_words(facts, "master", family_name_of(ship.master));
  add_words(facts, "master_name", ship.master);
  add_words(facts, "mark", ship.mark);
  add_words(facts, "kind",
            describe(Vessel{.contact = ship.type, .faction = ship.flag, .minor_owner = ship.minor_flag},
                     narrator.trader.polities));
  add_words(facts, "where", narrator.place_name(ship.near));
  facts.add(id_of(ship.type));
  add_if(facts, "official", ship.type == Contact::patrol || ship.type == Contact::military);
  add_if(facts, "known", ship.meetings > 0);
  add_if(facts, "familiar", ship.meetings >= 3);
  add_if(facts, "enemy", ship.is_an_enemy());
  if (ship.meetings > 0) facts.add(formatted("last-{}", id_of(ship.parting)));
}

void bring_back_ship(Narrator& narrator, Vessel& vessel) {
  constexpr int least_ticks_between = 3;
  constexpr int most_hexes_away = 12;
  const Trader& trader = narrator.trader;
  std::vector<const KnownShip*> candidates;
  for (const KnownShip& ship : narrator.story.ships_met) {
    const bool is_near = !narrator.world.region || distance(ship.near, trader.location) <= most_hexes_away;
    if (could_be(ship, vessel) && is_near && trader.tick - ship.last_met >= least_ticks_between)
      candidates.push_back(&ship);
  }
  // A ship with which the captain has a history is the likeliest to be back.
  const auto is_stranger = [](const KnownShip* ship) { return ship->parting == Parting::passed; };
  const bool has_history = !std::ranges::all_of(candidates, is_stranger);
  if (candidates.empty() || !narrator.chance(has_history ? 3 : 2, 5)) return;
  if (has_history) std::erase_if(candidates, is_stranger);
  vessel.name = narrator.random().one_of(candidates)->name;
}

void tell_meeting(Narrator& narrator, const Vessel& vessel, Disposition disposition) {
  KnownShip& ship = record_of(narrator, vessel);
  narrator.tell("ship_scene", meeting_with(narrator, ship, disposition));
  ++ship.meetings;
  if (disposition != Disposition::friendly) return;
  ship.parting = Parting::friendly;
  ship.near = narrator.trader.location;
}

void tell_parting(Narrator& narrator, const Vessel& vessel, Parting parting) {
  KnownShip& ship = record_of(narrator, vessel);
  // A ship that was fought for a mission or a rescue has had no meeting, and so has not been introduced.
  const bool is_introduced = ship.meetings > 0;
  ship.meetings = std::max(ship.meetings, 1);
  Facts facts = facts_of_ship(narrator, ship);
  facts.add(id_of(parting));
  const std::string introduction = is_introduced ? "" : narrator.line("ships/named-late", facts);
  const std::string ending = narrator.line("ships/ending", facts);
  const bool has_coda = ending.empty() || parting == ship.parting || narrator.chance(1, 2);
  narrator.tell("ship_scene", {introduction, ending, has_coda ? narrator.line("ships/parting", facts) : ""});
  ship.parting = parting;
  ship.near = narrator.trader.location;
  if (parting < Parting::outrun) return;
  for (Shipmate& mate : narrator.story.shipmates) mate.fights += mate.farewell ? 0 : 1;
}

}  // namespace starlane::star_trader
