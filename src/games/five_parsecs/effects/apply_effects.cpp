#include "games/five_parsecs/effects/apply_effects.hpp"

#include <algorithm>

#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/effects/roster_changes.hpp"
#include "games/five_parsecs/state/details.hpp"
#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {
namespace {

std::string name_in(RuleContext& context, const Effect& effect) {
  if (!effect.value.empty()) return effect.value;
  if (effect.kind == EffectKind::patron || effect.kind == EffectKind::rival) {
    return ask_name(context, "name", "Who are they?", {person_name(context.referee, context.setting.rulebook)});
  }
  return ask_name(context, "name", "What is the item called?", {"Unnamed item"});
}

/// An item's name may be followed by a weapon's profile, which is kept for every item of that name.
std::string item_name_in(RuleContext& context, const Effect& effect) {
  std::string typed = name_in(context, effect);
  const auto [name, details] = parse_details(typed);
  const auto is_of_a_weapon = [](const Detail& detail) { return find_enum<WeaponDetail>(detail.key).has_value(); };
  if (name.empty() || details.empty() || !std::ranges::all_of(details, is_of_a_weapon)) return typed;
  Weapon& weapon = context.state.weapons[key_for(name)];
  weapon = with_details(weapon, details);
  return name;
}

void change_score(RuleContext& context, Member& member, ScoreChange change) {
  adjust(member.scores[change.ability], change.amount);
  context.referee.tell("score", "{}: {:+} {}, now {}.", member.name, change.amount, capitalised(id_of(change.ability)),
                       member.scores[change.ability]);
}

/// Story points are one of the player's own counters, which the rules can read but not change.
void point_out_story_points(RuleContext& context, std::string_view phrase) {
  const Words words = words_of(phrase);
  const auto points = words.size() == 3 ? parse_integer(words.front()) : std::nullopt;
  if (!points || !slug(words[1] + " " + words[2]).starts_with("story-point")) return;
  context.referee.tell(Voice::warning, "story_points", "Count that with 'counter story points {:+}'.", *points);
}

void affect_member(RuleContext& context, const Effect& effect, std::string& who) {
  if (who.empty() && !context.state.crew.empty())
    who = ask_member(context, formatted("{}: who?", meaning_of(effect.kind)));
  Member* member = member_with(context.state, who);
  if (member == nullptr) return;
  if (effect.kind == EffectKind::dead) {
    context.referee.tell(Voice::bad, "crew_killed", "{} is dead.", member->name);
    remove_member(context, who);
    return;
  }
  if (effect.kind == EffectKind::score) return change_score(context, *member, parse_score_change(effect.value).value());
  const int amount = amount_of(context, effect);
  if (effect.kind == EffectKind::xp) {
    adjust(member->xp, amount);
    context.referee.tell(Voice::good, "xp", "{}: {:+} XP, now {}.", member->name, amount, member->xp);
  } else if (effect.kind == EffectKind::luck) {
    adjust(member->scores[Ability::luck], amount);
    context.referee.tell("luck", "{}: {:+} Luck, now {}.", member->name, amount, member->scores[Ability::luck]);
  } else {
    adjust(member->sick_bay, amount);
    context.referee.tell(Voice::bad, "sick_bay", "{}: {} in Sick Bay.", member->name,
                         counted(member->sick_bay, "turn"));
  }
}

void affect_ship(RuleContext& context, const Effect& effect) {
  if (!context.state.ship) {
    context.referee.tell("no_ship", "You have no ship for that to happen to.");
    return;
  }
  Ship& ship = *context.state.ship;
  if (effect.kind == EffectKind::ship_lost) {
    context.referee.tell(Voice::bad, "ship_lost", "You no longer have {}.", ship.name);
    if (ship.debt > Credits{}) context.referee.ruling("the debt goes with the ship");
    context.state.ship.reset();
  } else if (effect.kind == EffectKind::debt) {
    adjust(ship.debt, Credits{amount_of(context, effect)});
    context.referee.tell("debt", "You owe {} on the ship.", ship.debt);
  } else {
    adjust(ship.damage, -amount_of(context, effect));
    context.referee.tell("hull", "{} has {} of damage.", ship.name, counted(ship.damage, "point"));
    if (ship.hull > 0 && ship.damage >= ship.hull) {
      context.referee.tell(Voice::warning, "wrecked",
                           "No Hull Points are left. See your book; 'record ship-lost' if it is gone.");
    }
  }
}

void gain_quest(RuleContext& context) {
  if (context.state.quest) {
    gain_rumors(context, 1);
    return;
  }
  context.state.quest = Quest{};
  context.referee.tell(Voice::good, "quest", "You have a Quest.");
}

void gain_offers(RuleContext& context, int count) {
  context.state.new_offers = std::clamp(context.state.new_offers + count, 0, max_amount);
  context.referee.tell("offer", "{} to look into at the next Job offers step.",
                       counted(context.state.new_offers, "offer"));
}

void gain_evidence(RuleContext& context) {
  if (context.state.battle) context.state.battle->evidence = true;
  context.referee.tell(Voice::warning, "evidence", "You have Invasion Evidence.");
}

void apply_effect(RuleContext& context, const Effect& effect, std::string_view source, std::string& who) {
  using enum EffectKind;
  switch (effect.kind) {
    case credits: transact(context, Credits{amount_of(context, effect)}, "credits", source); break;
    case xp:
    case luck:
    case score:
    case sick_bay:
    case dead: affect_member(context, effect, who); break;
    case hull:
    case debt:
    case ship_lost: affect_ship(context, effect); break;
    case rumor: gain_rumors(context, amount_of(context, effect)); break;
    case job: gain_offers(context, amount_of(context, effect)); break;
    case item:
    case consumable:
    case broken:
      gain_item(context, {item_name_in(context, effect), effect.kind == broken, effect.kind == consumable}, who);
      break;
    case break_item:
    case lose: break_or_lose_items(context, effect, who); break;
    case patron: gain_patron(context, {name_in(context, effect), false}); break;
    case rival: gain_rival(context, name_in(context, effect)); break;
    case recruit: enlist(context, parse_member(effect.value)); break;
    case remind: add_reminder(context, parse_delay(effect.value).value()); break;
    case quest: gain_quest(context); break;
    case evidence: gain_evidence(context); break;
    case invasion: invade(context); break;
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

void apply_outcome(RuleContext& context, const Outcome& outcome, std::string_view source, std::string who) {
  if (!outcome.words.empty()) context.referee.tell("noted", "Noted: {}", joined(outcome.words, ", "));
  for (const std::string& phrase : outcome.words) point_out_story_points(context, phrase);
  for (const Effect& effect : outcome.effects) {
    if (effect.kind == EffectKind::patron && outcome.has(EffectKind::persistent)) {
      gain_patron(context, {name_in(context, effect), true});
    } else if (effect.kind != EffectKind::dead) {
      apply_effect(context, effect, source, who);
    }
  }
  // Death comes last, so that the rest of the result still finds the character and what they carried.
  if (outcome.has(EffectKind::dead)) apply_effect(context, {EffectKind::dead, ""}, source, who);
}

int amount_of(RuleContext& context, const Effect& effect) {
  using enum EffectKind;
  if (const auto number = parse_integer(effect.value)) return static_cast<int>(*number);
  if (!effect.value.empty()) {
    const int total = roll_expression(effect.value, id_of(effect.kind), context.referee);
    return std::clamp(total, -max_amount, max_amount);
  }
  const bool may_lose = effect.kind == credits || effect.kind == luck || effect.kind == hull || effect.kind == debt;
  const std::string prompt =
      formatted("{}: how many?{}", meaning_of(effect.kind), may_lose ? " A loss is negative." : "");
  std::vector<Option> suggestions{{"1", "1"}, {"2", "2"}};
  if (may_lose) suggestions.push_back({"-1", "-1"});
  return ask_amount(context, "amount", prompt, std::move(suggestions), may_lose ? -max_amount : 0, max_amount);
}

void gain_rumors(RuleContext& context, int count) {
  State& state = context.state;
  int& rumors = state.quest ? state.quest->rumors : state.rumors;
  adjust(rumors, count);
  context.referee.tell(Voice::good, "rumor", "You now have {}.",
                       counted(rumors, state.quest ? "Quest Rumor" : "Rumor"));
}

void gain_patron(RuleContext& context, const Patron& patron) {
  std::vector<Patron>& patrons = context.state.here().patrons;
  auto known =
      std::ranges::find_if(patrons, [&](const Patron& old) { return folded(old.name) == folded(patron.name); });
  if (known == patrons.end()) known = patrons.insert(known, patron);
  known->persistent = known->persistent || patron.persistent;
  context.referee.tell(Voice::good, "patron", "{} is among your Patrons{}.", patron.name,
                       known->persistent ? ", on any world" : " here");
}

void gain_rival(RuleContext& context, const std::string& name) {
  context.state.here().rivals.push_back(name);
  context.referee.tell(Voice::bad, "rival", "New Rival on {}: {}.", context.state.here().name, name);
}

void add_reminder(RuleContext& context, const Delay& delay) {
  const Reminder& added = context.state.reminders.emplace_back(Reminder{context.state.turn + delay.turns, delay.text});
  context.referee.tell("reminder_set", "You will be reminded on turn {}: {}", added.turn, added.text);
}

void invade(RuleContext& context) {
  State& state = context.state;
  if (state.here().war == War::peace) state.here().war = War::invaded;
  if (state.flight == Flight::none) state.flight = Flight::must_flee;
  context.referee.tell(Voice::bad, "invaded", "{} is being invaded. You must flee next turn.", state.here().name);
}

}  // namespace starlane::five_parsecs
