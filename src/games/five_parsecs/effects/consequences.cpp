#include "games/five_parsecs/effects/consequences.hpp"

#include <algorithm>

#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/effects/belongings.hpp"
#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {
namespace {

std::string name_in(Desk& desk, const Effect& effect) {
  if (!effect.value.empty()) return effect.value;
  if (effect.kind == EffectKind::patron || effect.kind == EffectKind::rival) {
    return ask_name(desk, "name", "Who are they?", {person_name(desk.referee, desk.setting.rulebook)});
  }
  return ask_name(desk, "name", "What is the item called?", {"Unnamed item"});
}

void affect_member(Desk& desk, const Effect& effect, std::string& who) {
  if (who.empty() && !desk.state.crew.empty()) who = ask_member(desk, formatted("{}: who?", meaning_of(effect.kind)));
  Member* member = member_with(desk.state, who);
  if (member == nullptr) return;
  if (effect.kind == EffectKind::dead) {
    desk.referee.tell(Voice::bad, "crew_killed", "{} is dead.", member->name);
    remove_member(desk, who);
    return;
  }
  const int amount = amount_of(desk, effect);
  if (effect.kind == EffectKind::xp) {
    adjust(member->xp, amount);
    desk.referee.tell(Voice::good, "xp", "{}: {:+} XP, now {}.", member->name, amount, member->xp);
  } else if (effect.kind == EffectKind::luck) {
    adjust(member->scores[Ability::luck], amount);
    desk.referee.tell("luck", "{}: {:+} Luck, now {}.", member->name, amount, member->scores[Ability::luck]);
  } else {
    adjust(member->sick_bay, amount);
    desk.referee.tell(Voice::bad, "sick_bay", "{}: {} in Sick Bay.", member->name, counted(member->sick_bay, "turn"));
  }
}

void affect_ship(Desk& desk, const Effect& effect) {
  if (!desk.state.ship) {
    desk.referee.tell("no_ship", "You have no ship for that to happen to.");
    return;
  }
  Ship& ship = *desk.state.ship;
  if (effect.kind == EffectKind::ship_lost) {
    desk.referee.tell(Voice::bad, "ship_lost", "You no longer have {}.", ship.name);
    if (ship.debt > Credits{}) desk.referee.ruling("the debt goes with the ship");
    desk.state.ship.reset();
  } else if (effect.kind == EffectKind::debt) {
    adjust(ship.debt, Credits{amount_of(desk, effect)});
    desk.referee.tell("debt", "You owe {} on the ship.", ship.debt);
  } else {
    adjust(ship.damage, -amount_of(desk, effect));
    desk.referee.tell("hull", "{} has {} of damage.", ship.name, counted(ship.damage, "point"));
    if (ship.hull > 0 && ship.damage >= ship.hull) {
      desk.referee.tell(Voice::warning, "wrecked",
                        "No Hull Points are left. See your book; 'record ship-lost' if it is gone.");
    }
  }
}

void gain_quest(Desk& desk) {
  if (desk.state.quest) {
    gain_rumors(desk, 1);
    return;
  }
  desk.state.quest = Quest{};
  desk.referee.tell(Voice::good, "quest", "You have a Quest.");
}

void gain_offers(Desk& desk, int count) {
  desk.state.new_offers = std::clamp(desk.state.new_offers + count, 0, max_amount);
  desk.referee.tell("offer", "{} to look into at the next Job offers step.", counted(desk.state.new_offers, "offer"));
}

void gain_evidence(Desk& desk) {
  if (desk.state.battle) desk.state.battle->evidence = true;
  desk.referee.tell(Voice::warning, "evidence", "You have Invasion Evidence.");
}

void apply_effect(Desk& desk, const Effect& effect, std::string_view source, std::string& who) {
  using enum EffectKind;
  switch (effect.kind) {
    case credits: transact(desk, Credits{amount_of(desk, effect)}, "credits", source); break;
    case xp:
    case luck:
    case sick_bay:
    case dead: affect_member(desk, effect, who); break;
    case hull:
    case debt:
    case ship_lost: affect_ship(desk, effect); break;
    case rumor: gain_rumors(desk, amount_of(desk, effect)); break;
    case job: gain_offers(desk, amount_of(desk, effect)); break;
    case item:
    case consumable:
    case broken: gain_item(desk, {name_in(desk, effect), effect.kind == broken, effect.kind == consumable}, who); break;
    case break_item:
    case lose: harm_items(desk, effect, who); break;
    case patron: gain_patron(desk, {name_in(desk, effect), false}); break;
    case rival: gain_rival(desk, name_in(desk, effect)); break;
    case recruit: enlist(desk, parse_member({effect.value})); break;
    case quest: gain_quest(desk); break;
    case evidence: gain_evidence(desk); break;
    case invasion: invade(desk); break;
    // These are read by the step that rolled them.
    case turns:
    case invasion_threat:
    case one_time:
    case persistent:
    case caught:
    case liberated:
    case conquered: break;
  }
}

}  // namespace

void apply_outcome(Desk& desk, const Outcome& outcome, std::string_view source, std::string who) {
  if (!outcome.words.empty()) desk.referee.tell("noted", "Noted: {}", joined(outcome.words, ", "));
  for (const Effect& effect : outcome.effects) {
    const bool marked_patron = effect.kind == EffectKind::patron && outcome.has(EffectKind::persistent);
    if (marked_patron) {
      gain_patron(desk, {name_in(desk, effect), true});
    } else if (effect.kind != EffectKind::dead) {
      apply_effect(desk, effect, source, who);
    }
  }
  // Death comes last, so that the rest of the result still finds the character and what they carried.
  if (outcome.has(EffectKind::dead)) apply_effect(desk, {EffectKind::dead, ""}, source, who);
}

int amount_of(Desk& desk, const Effect& effect) {
  using enum EffectKind;
  if (const auto number = parse_integer(effect.value)) return static_cast<int>(*number);
  if (!effect.value.empty()) {
    const int total = roll_written(effect.value, id_of(effect.kind), desk.referee);
    return std::clamp(total, -max_amount, max_amount);
  }
  const bool may_lose = effect.kind == credits || effect.kind == luck || effect.kind == hull || effect.kind == debt;
  const Question question{
      .key = "amount",
      .prompt = formatted("{}: how many?{}", meaning_of(effect.kind), may_lose ? " A loss is negative." : ""),
      .options = may_lose ? std::vector<Option>{{"1", "1"}, {"2", "2"}, {"-1", "-1"}}
                          : std::vector<Option>{{"1", "1"}, {"2", "2"}},
      .kind = Question::Kind::number,
      .least = may_lose ? -max_amount : 0,
      .most = max_amount};
  return desk.referee.ask_number(question);
}

void gain_rumors(Desk& desk, int count) {
  State& state = desk.state;
  int& rumors = state.quest ? state.quest->rumors : state.rumors;
  adjust(rumors, count);
  desk.referee.tell(Voice::good, "rumor", "You now have {}.", counted(rumors, state.quest ? "Quest Rumor" : "Rumor"));
}

void gain_patron(Desk& desk, const Patron& patron) {
  std::vector<Patron>& patrons = desk.state.here().patrons;
  auto known = std::find_if(patrons.begin(), patrons.end(),
                            [&](const Patron& old) { return folded(old.name) == folded(patron.name); });
  if (known == patrons.end()) known = patrons.insert(known, patron);
  known->persistent = known->persistent || patron.persistent;
  desk.referee.tell(Voice::good, "patron", "{} is among your Patrons{}.", patron.name,
                    known->persistent ? ", on any world" : " here");
}

void gain_rival(Desk& desk, const std::string& name) {
  desk.state.here().rivals.push_back(name);
  desk.referee.tell(Voice::bad, "rival", "New Rival on {}: {}.", desk.state.here().name, name);
}

void invade(Desk& desk) {
  State& state = desk.state;
  if (state.here().war == War::peace) state.here().war = War::invaded;
  if (state.flight == Flight::none) state.flight = Flight::must_flee;
  desk.referee.tell(Voice::bad, "invaded", "{} is being invaded. You must flee next turn.", state.here().name);
}

}  // namespace starlane::five_parsecs
