#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/views/views.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {
namespace {

/// Joins each member's non-empty note, as in "kaya: train · bo: explore".
std::string crew_notes(const State& state, auto note) {
  Words notes;
  for (const Member& member : state.crew) {
    if (const std::string text = note(member); !text.empty()) notes.push_back(formatted("{}: {}", member.id, text));
  }
  return joined(notes, " · ");
}

std::string sick_note(const Member& member) {
  return member.is_fit() ? "" : formatted("{} in Sick Bay", counted(member.sick_bay, "turn"));
}

std::string task_note(const Member& member) {
  if (!member.is_fit()) return "Sick Bay";
  return std::string(member.task ? id_of(*member.task) : "free");
}

std::string fate_note(const Member& member) {
  if (member.fate == Fate::fled) return formatted("fled in round {}", member.fled_in_round);
  return member.fate == Fate::standing ? "" : replaced(id_of(member.fate), "-", " ");
}

std::string_view quick_hint(Step step) {
  switch (step) {
    case Step::travel:
    case Step::upkeep: return "'task' and 'again' go straight on to the crew tasks.";
    case Step::tasks: return "The tasks are resolved as soon as everyone has one.";
    case Step::battlefield: return "Fight, then give the result and any losses: 'result won fell WHO'.";
    default: return {};
  }
}

std::string_view battle_hint(Step step) {
  switch (step) {
    case Step::battlefield: return "Lay out the terrain and both sides. 'result' skips the rounds.";
    case Step::initiative: return "Before round 1, see whether your crew gets the jump on them.";
    case Step::reactions: return "Roll, and share the dice out among the crew.";
    case Step::actions: return "Move and fight with both sides, in the order that the dice gave.";
    case Step::snap_fire: return "Settle any shots that were held back.";
    case Step::end_phase: return "Tidy up the round, and see whether the battle goes on.";
    case Step::battle_end: return "Did anyone else fall or flee?";
    default: return {};
  }
}

void add_unless_empty(Page& page, const std::string& text, Tone tone = Tone::plain) {
  if (!text.empty()) page.line({text, tone});
}

void add_muster(Page& page, const State& state) {
  Words names;
  for (const Member& member : state.crew) names.push_back(member.name);
  if (names.empty()) return;
  page.line(formatted("Crew: {}. Ship: {}.", listed(names), ship_line(state)));
  page.line(
      {formatted("Add kit with 'record {} item Rope', and contacts with 'record rival NAME'.", state.crew.front().id),
       Tone::faint});
}

void add_bills(Page& page, const State& state) {
  if (state.ship) {
    const Credits interest = interest_on(state.ship->debt);
    page.line(ship_line(state) +
              (interest > Credits{} ? formatted("; {} interest is due after this step.", interest) : "."));
  }
  add_unless_empty(page, crew_notes(state, sick_note));
}

void add_equipment(Page& page, const State& state) {
  std::vector<Spans> rows;
  for (const Member& member : state.crew) {
    if (!member.items.empty()) rows.push_back({member.id, item_list(member.items)});
  }
  rows.push_back({"stash", item_list(state.stash)});
  page.facts(std::move(rows));
  if (state.ship) return;
  page.line({formatted("With no ship the Stash has {} places, and {} are taken.", constants().stash_without_ship,
                       stash_places(state.stash)),
             stash_overflows(state) ? Tone::bad : Tone::faint});
}

void add_battle(Page& page, const State& state) {
  const Battle& battle = *state.battle;
  if (state.step == Step::battlefield) {
    std::vector<Spans> rows{{"Battle", describe(battle)},
                            {"Deployment", battle.deployment},
                            {"Objective", battle.objective},
                            {"Enemy", battle.enemy}};
    // The numbers share the enemy's line, because a small screen has room for only five.
    if (!battle.enemy_numbers.empty()) rows.back().back().text += "; numbers " + battle.enemy_numbers;
    if (!battle.enemy_profile.empty()) rows.push_back({"Profile", battle.enemy_profile});
    if (battle.job && !battle.job->terms.empty()) rows.push_back({"Terms", joined(battle.job->terms, "; ")});
    if (battle.finale)
      rows.push_back({"Finale", formatted("+{} to their number; Fearless", constants().quest.finale_opponents)});
    page.facts(std::move(rows));
  }
  add_unless_empty(page, crew_notes(state, fate_note));
  if (!state.is_quick() || state.step != Step::battlefield) page.line({battle_hint(state.step), Tone::faint});
}

}  // namespace

Page situation_of(const State& state) {
  Page page;
  page.line_of({{step_heading(state), Tone::strong},
                {formatted(" · turn {} · {} · {}", state.turn, state.here().name, state.credits), Tone::accent}});
  if (state.step == Step::muster) add_muster(page, state);
  if (state.step == Step::upkeep) add_bills(page, state);
  if (state.step == Step::tasks) page.line(crew_notes(state, task_note));
  if (state.step == Step::equipment) add_equipment(page, state);
  if (state.step >= Step::battlefield && state.step <= Step::battle_end) add_battle(page, state);
  if (state.is_quick() && state.flight != Flight::escaped)
    add_unless_empty(page, std::string(quick_hint(state.step)), Tone::faint);
  if (!state.is_quick() && state.step == Step::muster)
    page.line({"For less typing, 'set pace quick' keeps the rows that you look up.", Tone::faint});
  for (const Reminder& due : state.reminders) {
    if (due.turn == state.turn) page.line({"Reminder: " + due.text, Tone::warning});
  }
  if (state.flight == Flight::escaped) page.line({"The invaders are coming: you must leave.", Tone::warning});
  if (state.flight == Flight::must_flee) page.line({"This world is being invaded: you flee next turn.", Tone::warning});
  return page;
}

}  // namespace starlane::five_parsecs
