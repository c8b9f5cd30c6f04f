#include "games/star_trader/transit/encounters.hpp"

#include <algorithm>

#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/geography/polity_rolls.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/port/news.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

bool is_authority(const Vessel& vessel) {
  return vessel.contact == Contact::patrol || vessel.contact == Contact::military;
}

/// The cheapest slots, a lot for each, whose base prices add up to `sum`. It is empty if the whole hold falls short.
std::vector<Lot> slots_worth(Credits sum, const Ship& ship) {
  std::vector<Lot> lots = ship.hold;
  std::ranges::stable_sort(lots, {}, base_of);
  std::vector<Lot> slots;
  Credits total;
  for (const Lot& lot : lots) {
    for (int slot = 0; slot < lot.slots; ++slot) {
      slots.push_back(lot);
      total += base_of(lot);
      if (total >= sum) return slots;
    }
  }
  return {};
}

void hand_over_cheapest_slot(Ship& ship) {
  const auto cheapest = std::ranges::min_element(ship.hold, {}, base_of);
  const Cargo cargo = cheapest->cargo;
  // The first lot of a cargo is unloaded first, and lots of exotic cargo differ in price.
  std::iter_swap(cheapest, std::ranges::find(ship.hold, cargo, &Lot::cargo));
  unload(ship, cargo, 1, {});
}

std::string describe_slots(const std::vector<Lot>& slots) {
  const bool is_one_kind = slots.front().cargo == slots.back().cargo;
  return formatted("{} of {}", slots.size() == 1 ? "a slot" : counted(slots.size(), "slot"),
                   is_one_kind ? name_of(slots.front().cargo) : "cargo");
}

void face_demand(Trader& trader, const Vessel& vessel, Referee& referee) {
  referee.ruling("an aggressive ship demands 5 times d6 credits or a slot of cargo");
  const int roll = referee.roll(6, "the demand");
  const auto raised = raised_demand(trader, vessel, roll);
  const Credits sum = raised.value_or(constants().fees.demand * roll);
  const std::vector<Lot> slots = slots_worth(raised.value_or(Credits{}), trader.ship);
  trader.parley = {.demand = sum, .demander = vessel};
  for (const Lot& slot : slots) trader.parley.cargo_demanded += base_of(slot);
  const std::string_view in_kind = raised ? "its worth in cargo" : "a slot of cargo";
  referee.tell(Voice::warning, "demand", "They demand {} or {}.", sum, in_kind);
  Question demand{key_of(Choice::demand), formatted("The {} wants {} or {}.", vessel.name, sum, in_kind)};
  if (trader.credits >= sum) {
    const Credits due = payment_due(trader);
    const bool leaves_too_little = trader.credits >= due && trader.credits - sum < due;
    demand.options.push_back(
        {"pay",
         formatted("Pay {} of your {}{}", sum, trader.credits,
                   leaves_too_little ? formatted(", leaving less than the {} due on tick {}", due, next_month(trader))
                                     : "")});
  }
  if (!slots.empty()) {
    demand.options.push_back(
        {"cargo", formatted("Hand over {} (base {})", describe_slots(slots), trader.parley.cargo_demanded)});
  }
  if (demand.options.empty()) referee.tell(Voice::bad, "demand_unmet", "You have neither.");
  demand.options.push_back({"refuse", raised ? "Refuse, and face " + strength_of(vessel) : "Refuse, and be attacked"});
  const std::string& answer = demand.options[referee.ask(demand)].key;
  if (answer == "pay") {
    trader.transact(-sum, referee, "extorted", "You pay {}, and they let you go.", sum);
    narrate(trader, referee, tell_parting, vessel, Parting::took_money);
  } else if (answer == "cargo") {
    for (std::size_t slot = 0; slot < slots.size(); ++slot) hand_over_cheapest_slot(trader.ship);
    referee.tell(Voice::bad, "extorted", "They take {}, and let you go.", describe_slots(slots));
    narrate(trader, referee, tell_parting, vessel, Parting::took_cargo);
  } else {
    start_combat(trader, {vessel}, referee);
  }
}

void face_suspicion(Trader& trader, const Vessel& vessel, Referee& referee) {
  referee.ruling("suspicious authorities inspect; others turn aggressive on a 1-2");
  if (is_authority(vessel)) {
    inspect(trader, vessel.faction, referee);
  } else if (referee.roll(6, "their suspicion") <= constants().at_most.escalation) {
    referee.tell(Voice::warning, "escalated", "They do not like your answers.");
    face_demand(trader, vessel, referee);
  } else {
    referee.tell("passed", "They ask a few questions, and go on their way.");
  }
}

/// Returns the polity at the end of the leg just flown, or else the one at its start.
std::optional<Faction> territory_of(const Trader& trader, const World& world) {
  const auto ahead = polity_at(trader, world, trader.location);
  return ahead || trader.trail.empty() ? ahead : polity_at(trader, world, trader.trail.back());
}

}  // namespace

Vessel new_vessel(Contact contact, std::optional<Faction> faction, const World& world, Referee& referee) {
  const ContactConstants& listed = world.tables.contact_constants[contact];
  return {ship_name(referee, world.tables.rulebook), contact, faction, listed.hull, listed.drive_die, listed.guns};
}

std::string describe(const Vessel& vessel, const Polities& polities) {
  constexpr EnumMap<Contact, std::string_view> kinds{
      {"a pirate", "a patrol", "a rival trader", "a smuggler", "an unregistered vessel", "a warship"}};
  if (const MapPolity* owner = polities.minor({vessel.minor_owner}))
    return formatted("{} of {}", kinds[vessel.contact], owner->prose_name);
  if (vessel.faction) return formatted("{} of {}", kinds[vessel.contact], polities.prose_name(*vessel.faction));
  return vessel.contact == Contact::patrol ? "a local patrol" : std::string(kinds[vessel.contact]);
}

void mark_minor_owner(Vessel& vessel, const Port& port) {
  if (vessel.contact == Contact::patrol && port.has_minor_owner() && vessel.faction == port.polity)
    vessel.minor_owner = port.minor_owner->id.text;
}

std::string behaviour_of(const Encounter& encounter) {
  const bool authority = is_authority(encounter.vessel);
  switch (encounter.disposition) {
    case Disposition::hostile: return "It attacks at once.";
    case Disposition::aggressive:
      return formatted("It {}demands d6 × {} or a slot of cargo, and attacks if refused.",
                       authority ? "inspects the hold, " : "", constants().fees.demand);
    case Disposition::suspicious:
      if (authority) return "It inspects the hold.";
      return formatted("It asks questions, and turns aggressive on a d6 of {} or less.",
                       constants().at_most.escalation);
    case Disposition::cautious: return "It keeps its distance, and will trade news.";
    case Disposition::neutral: return "It passes by on business of its own.";
    case Disposition::friendly: break;
  }
  return favour_of(encounter.vessel.contact);
}

Encounter roll_encounter(const Trader& trader, const World& world, std::optional<Faction> territory, bool raid,
                         Referee& referee) {
  const Tables& tables = world.tables;
  const int advantage = (trader.ship.has(Module::cloaking_device) ? 1 : 0) - (raid ? 1 : 0);
  Disposition disposition = tables.disposition.roll(advantage, referee);
  const Contact contact = tables.contact.roll(referee);
  std::optional<Faction> faction;
  if (contact == Contact::patrol) faction = territory;
  if (contact == Contact::military) faction = roll_faction(world, referee);
  if (faction && trader.standing[*faction] == level::hostile) {
    referee.ruling("a patrol or warship of a polity at -3 is always hostile");
    disposition = Disposition::hostile;
  }
  Encounter encounter{disposition, new_vessel(contact, faction, world, referee)};
  strengthen_pirate(trader, encounter.vessel);
  return encounter;
}

Encounter roll_encounter_ahead(const Trader& trader, const World& world, bool raid, Referee& referee) {
  Encounter encounter = roll_encounter(trader, world, territory_of(trader, world), raid, referee);
  if (const auto port = port_at(trader, world, trader.location)) mark_minor_owner(encounter.vessel, *port);
  return encounter;
}

void announce(const Encounter& encounter, const Polities& polities, Referee& referee) {
  if (!referee.listening()) return;
  referee.tell(encounter.disposition <= Disposition::suspicious ? Voice::warning : Voice::plain, "encounter",
               "You meet {}, the {}. It is {}.", describe(encounter.vessel, polities), encounter.vessel.name,
               id_of(encounter.disposition));
}

void meet(Trader& trader, const World& world, const Encounter& encounter, Referee& referee) {
  const Vessel& vessel = encounter.vessel;
  announce(encounter, world.polities, referee);
  narrate(trader, referee, tell_meeting, vessel, encounter.disposition);
  switch (encounter.disposition) {
    case Disposition::hostile: start_combat(trader, {vessel}, referee); break;
    case Disposition::aggressive:
      if (is_authority(vessel)) inspect(trader, vessel.faction, referee);
      face_demand(trader, vessel, referee);
      break;
    case Disposition::suspicious: face_suspicion(trader, vessel, referee); break;
    case Disposition::cautious:
      referee.tell("passed", "You trade news from a safe distance.");
      read_news(trader, world, referee);
      break;
    case Disposition::neutral: referee.tell("passed", "It passes by."); break;
    case Disposition::friendly: receive_favour(trader, vessel.contact, referee); break;
  }
}

void run_encounter(Trader& trader, const World& world, bool raid, Referee& referee) {
  if (std::exchange(trader.forewarned, false)) {
    referee.tell(Voice::good, "avoided", "Thanks to the pirates' warning, you slip past another ship unseen.");
    return;
  }
  Encounter encounter = roll_encounter_ahead(trader, world, raid, referee);
  narrate(trader, referee, bring_back_ship, encounter.vessel);
  meet(trader, world, encounter, referee);
}

}  // namespace starlane::star_trader
