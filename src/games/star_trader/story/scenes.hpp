#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/story/memory.hpp"

// The moments at which a rule lets the story speak.

namespace starlane::star_trader {

/// Calls one of the functions below, if the move is being narrated. Bots and the adviser never are.
template <class Scene, class... Details>
void narrate(const Trader& trader, const Referee& referee, const Scene& scene, Details&&... details) {
  if (trader.narrator != nullptr && referee.listening()) scene(*trader.narrator, std::forward<Details>(details)...);
}

// captain_scenes.cpp
enum class NewShip { borrowed, claimed, traded_up };
constexpr auto enum_ids(NewShip /*tag*/) { return ids("borrowed", "claimed", "traded-up"); }
void tell_opening(Narrator& narrator);
void tell_missed_payment(Narrator& narrator);
void tell_loan_half_paid(Narrator& narrator);
void tell_loan_cleared(Narrator& narrator);
/// The crew and the missions must not have been cleared yet.
void tell_ship_lost(Narrator& narrator, LossCause cause);
void tell_new_ship(Narrator& narrator, NewShip how);
void tell_tow(Narrator& narrator);

// port_scenes.cpp
/// The port's record must still have the tick of the last docking.
void tell_docking(Narrator& narrator);
/// Describes a system that the captain has never seen, and otherwise does nothing.
void tell_first_sight(Narrator& narrator);
void note_departure(Narrator& narrator);
void tell_exotic_find(Narrator& narrator);
void tell_exotic_purchase(Narrator& narrator, const Lot& lot);
/// The cargo must still be in the hold.
void tell_sale(Narrator& narrator, const Sell& sale, Credits takings);

// job_scenes.cpp
/// Gives a story to each mission on the board that has none. Call it before anything that would change those stories.
void invent_postings(Narrator& narrator);
void replace_posting(Narrator& narrator, const Mission& posting);
/// `posting` has its number on the board, and `number` is the one that it has among the captain's missions.
void tell_job_taken(Narrator& narrator, const Mission& posting, int number);
void tell_job_outcome(Narrator& narrator, const Mission& mission, Outcome outcome);
void tell_job_aftermath(Narrator& narrator, const Mission& mission, MissionComplication complication);
void tell_job_abandoned(Narrator& narrator, const Mission& mission);
void tell_quarry_found(Narrator& narrator, const Mission& mission);
/// Every open job has failed with the ship.
void note_jobs_lost(Narrator& narrator);

// crew_scenes.cpp
void tell_hiring(Narrator& narrator, const Crew& member);
void tell_training(Narrator& narrator, const Crew& member);
void tell_crew_saved(Narrator& narrator, const Crew& member);
void tell_farewell(Narrator& narrator, const Crew& member, Farewell how);
/// The wages must have been paid or missed already.
void tell_payday(Narrator& narrator);

// ship_scenes.cpp
/// May give a newly rolled vessel the name of a known one of the same kind and flag. Nothing else about it changes.
void bring_back_ship(Narrator& narrator, Vessel& vessel);
void tell_meeting(Narrator& narrator, const Vessel& vessel, Disposition disposition);
void tell_parting(Narrator& narrator, const Vessel& vessel, Parting parting);

// epilogue.cpp
void tell_epilogue(Narrator& narrator);

}  // namespace starlane::star_trader
