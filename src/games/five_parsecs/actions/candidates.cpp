#include <algorithm>

#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/tables.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/world/world.hpp"

// What each step of the turn puts on the menu. `plan_move` decides which of these moves are legal.

namespace starlane::five_parsecs {
namespace {

using Menu = MoveList<StepVerb>;

constexpr std::size_t worlds_on_the_menu = 5;

void offer_muster(Menu& menu, const State& state) {
  menu.add("next", {}, formatted("Begin turn {}", state.turn));
  menu.add("muster");
  menu.add("quick-start");
  menu.add("enlist", {}, "Add one character");
  menu.add("give");
}

void offer_travel(Menu& menu, const State& state, const Setting& setting) {
  menu.add("next", {}, formatted("Stay on {}", state.here().name));
  for (const Destination& near : nearest_systems(state, setting, worlds_on_the_menu)) {
    if (near.world.war != War::peace) continue;
    const std::string how_far =
        state.here().hex ? ", " + counted(distance(*state.here().hex, *near.world.hex), "hex", "hexes") + " away" : "";
    menu.add("travel", {{"world", near.key}}, formatted("Go to {}{}", near.world.name, how_far));
  }
  menu.add("travel", {}, setting.region ? "Go to a world off the map" : "Go to a new world", setting.region != nullptr);
  for (const auto& [key, world] : state.worlds) {
    const bool minor = world.war != War::peace || menu.size() > worlds_on_the_menu + 1;
    menu.add("travel", {{"world", key}}, formatted("Go back to {}", world.name), minor);
  }
}

void offer_bills(Menu& menu, const State& state) {
  menu.add("next", {}, "Pay nothing more");
  if (state.ship) {
    menu.add("pay", {}, formatted("Pay towards the {} owed on the ship", state.ship->debt));
    menu.add("repair", {}, formatted("Mend the hull, at {} a point", constants().hull.credits_a_point));
  }
  for (const Member& member : state.crew)
    menu.add("heal", {{"who", member.id}}, formatted("One turn less in Sick Bay, for {}", constants().medical_care));
}

void offer_tasks(Menu& menu, const State& state) {
  const auto has_task = [](const Member& member) { return member.task.has_value(); };
  menu.add("next", {}, std::ranges::any_of(state.crew, has_task) ? "Resolve the tasks" : "Do no tasks");
  const auto offer = [&](const Member& member, bool minor) {
    for (const Task task : every<Task>()) {
      if (member.task != task)
        menu.add("task", {{"task", task}, {"who", Node::list({member.id})}},
                 formatted("Send {} to {}", member.name, task_phrase(task)), minor);
    }
  };
  if (const auto idle = std::ranges::find_if(state.crew, is_idle); idle != state.crew.end()) offer(*idle, false);
  menu.add("again", {}, "The same tasks as last time");
  for (const Member& member : state.crew) offer(member, true);
}

void offer_battles(Menu& menu, const State& state) {
  for (const Job& job : state.jobs) menu.add("fight", {{"mission", "job"}, {"which", job.number}}, describe(job));
  if (state.quest)
    menu.add("fight", {{"mission", "quest"}}, state.quest->finale ? "The Quest's finale" : "Pursue the Quest");
  for (const std::string& rival : state.here().rivals)
    menu.add("fight", {{"mission", "rival"}, {"which", key_for(rival)}}, "A showdown with " + rival);
  menu.add("fight", {{"mission", "opportunity"}}, "An opportunity mission");
  menu.add("lie-low", {}, "No battle this turn");
}

void offer_results(Menu& menu) {
  menu.add("result", {}, "The battle is over");
  for (const Ending ending : every<Ending>()) menu.add_minor("result", {{"result", ending}}, describe(ending));
}

void offer_fates(Menu& menu, const State& state, bool minor) {
  menu.add("fell", {}, "Someone is a casualty", minor);
  menu.add("knocked-out", {}, "Someone is only knocked out", minor);
  menu.add("fled", {}, "Someone fled", minor);
  for (const Member& member : state.crew) {
    const bool stands = member.fate == Fate::standing;
    menu.add_minor(stands ? "fell" : "standing", {{"who", Node::list({member.id})}},
                   member.name + (stands ? " is a casualty" : " is in the fight after all"));
  }
}

void offer_battlefield(Menu& menu, const State& state) {
  menu.add("next", {}, "The table is ready: go through the rounds");
  offer_results(menu);
  menu.add("bench", {}, "Leave someone out");
  offer_fates(menu, state, true);
}

void offer_phase(Menu& menu, const State& state) {
  const Step step = state.step;
  const std::string_view following = rule_of(static_cast<Step>(static_cast<int>(step) + 1)).title;
  menu.add("next", {},
           step == Step::end_phase ? formatted("On to round {}", state.battle->round + 1)
                                   : formatted("On to the next phase: {}", following));
  offer_results(menu);
  menu.add("initiative");
  menu.add("reactions");
  menu.add("event", {}, {}, step != Step::end_phase);
  menu.add("round", {}, {}, step == Step::end_phase);
  offer_fates(menu, state, step == Step::initiative);
}

void offer_aftermath(Menu& menu, const State& state) {
  menu.add("next", {}, "That is everyone: on to the post-battle steps");
  offer_fates(menu, state, false);
  menu.add("result", {}, formatted("Correct this: {}", describe(ending_of(*state.battle))));
}

void offer_shop(Menu& menu) {
  const auto& prices = constants().shop;
  menu.add("sell", {}, formatted("Sell an item, for {}", prices.sale));
  for (const BookTable table : shop_tables)
    menu.add("buy", {{"what", table}}, formatted("A {} roll, for {}", use_of(table).title, prices.table_roll));
  for (const std::string& weapon : prices.basic_weapons)
    menu.add("buy", {{"what", slug(weapon)}}, formatted("{}, for {}", weapon, prices.basic_weapon));
  menu.add("buy", {{"what", "ship"}}, "Acquire a ship");
}

/// The moves of later steps, which pass over the steps between.
void offer_early_moves(Menu& menu, const State& state) {
  if (state.step == Step::travel || state.step == Step::upkeep)
    menu.add("again", {}, "Go straight on to the same tasks as last time");
  if (state.step == Step::equipment) {
    menu.add("trade", {}, formatted("Another Trade roll, for {}", constants().tasks.extra_trade));
    offer_battles(menu, state);
  }
  if (state.step == Step::experience || state.step == Step::training) {
    menu.add("apply", {}, formatted("Apply for a course, for a fee of {}", constants().training.fee));
    offer_shop(menu);
  }
  if (state.step >= Step::experience) menu.add("again", {}, "End the turn, stay here, and repeat the tasks");
}

}  // namespace

std::vector<Move> candidates(const State& state, const Setting& setting) {
  Menu menu(move_verbs());
  if (state.is_quick() && (state.step == Step::experience || state.step == Step::training)) menu.add("end-turn");
  switch (state.step) {
    case Step::muster: offer_muster(menu, state); break;
    case Step::travel: offer_travel(menu, state, setting); break;
    case Step::upkeep: offer_bills(menu, state); break;
    case Step::tasks: offer_tasks(menu, state); break;
    case Step::equipment:
      menu.add("next", {}, "Keep the equipment as it is");
      menu.add("give");
      break;
    case Step::choose_battle: offer_battles(menu, state); break;
    case Step::battlefield: offer_battlefield(menu, state); break;
    case Step::initiative:
    case Step::reactions:
    case Step::actions:
    case Step::snap_fire:
    case Step::end_phase: offer_phase(menu, state); break;
    case Step::battle_end: offer_aftermath(menu, state); break;
    case Step::experience:
      menu.add("next", {}, "Keep the XP");
      for (const Member& member : state.crew)
        menu.add("upgrade", {{"who", member.id}}, formatted("{} has {} XP", member.name, member.xp));
      break;
    case Step::training:
      menu.add("next", {}, state.this_turn.applied ? "Go on" : "Nobody applies");
      menu.add("apply", {}, formatted("Apply for a course, for a fee of {}", constants().training.fee));
      break;
    case Step::purchases:
      menu.add("next", {}, "Done shopping");
      offer_shop(menu);
      break;
    default: menu.add("next", {}, "Go on"); break;
  }
  if (state.is_quick()) offer_early_moves(menu, state);
  return menu.take();
}

}  // namespace starlane::five_parsecs
