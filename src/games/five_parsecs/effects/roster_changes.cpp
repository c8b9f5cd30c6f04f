#include "games/five_parsecs/effects/roster_changes.hpp"

#include <algorithm>

#include "games/five_parsecs/state/details.hpp"
#include "oracle/prompts.hpp"

namespace starlane::five_parsecs {
namespace {

/// Returns a member's id, or nothing if the item is left behind.
std::optional<std::string> ask_carrier(RuleContext& context, const Item& item) {
  Question question{.key = "carrier", .prompt = formatted("The Stash is full. Who takes {}?", item.name)};
  for (const Member& member : context.state.crew) question.options.push_back({member.id, member.name});
  question.options.push_back({"leave", "Leave it behind"});
  const std::size_t chosen = context.referee.ask(question);
  return chosen < context.state.crew.size() ? std::optional(question.options[chosen].key) : std::nullopt;
}

std::vector<Holding> items_at_risk(RuleContext& context, const Effect& effect, const std::string& who) {
  std::vector<Holding> among = holdings(context.state);
  const bool breaks = effect.kind == EffectKind::break_item;
  std::erase_if(among, [&](const Holding& holding) {
    return (breaks && holding.item.broken) || (!who.empty() && holding.holder != who);
  });
  if (among.empty() || (slug(effect.value) == "all" && !who.empty())) return among;
  for (const Holding& holding : among) {
    if (folded(holding.item.name) == folded(effect.value) || key_of(holding.item) == effect.value) return {holding};
  }
  return {ask_holding(context, "item", breaks ? "Which item breaks?" : "Which item is lost?", among)};
}

}  // namespace

void enlist(RuleContext& context, Member member) {
  State& state = context.state;
  if (state.crew_size() >= max_crew) {
    context.referee.tell(Voice::warning, "roster_full", "The roster holds {} at most.", max_crew);
    return;
  }
  if (member.name.empty()) {
    const std::string offered = person_name(context.referee, context.setting.rulebook);
    const std::string answer =
        ask_name(context, "recruit",
                 "Who joins? Details may follow the name: Kaya Orr engineer captain savvy=1 class=Pilot", {offered});
    const Member described = parse_recruit(state, answer);
    const bool only_a_name = described.name == answer;
    if (!only_a_name) member = described;
    member.name = described.name.empty() ? offered : described.name;
  }
  // A player's own table of names may have a blank row.
  if (trimmed(member.name).empty()) member.name = "Unnamed";
  member.id = new_member_id(state, member.name);
  if (state.battle && (state.step > Step::end_phase || !member.is_fit())) member.fate = Fate::benched;
  context.referee.tell(Voice::good, "enlisted", "{} joins the crew, as '{}'.", member.name, member.id);
  if (const std::string stray = stray_words_in(member.name); !stray.empty() && !state.is_quick()) {
    context.referee.tell(Voice::warning, "odd_name",
                         "'{}' was taken as part of the name; 'describe {} name=NAME' changes it.", stray, member.id);
  }
  state.crew.push_back(std::move(member));
  if (state.crew.back().is_captain) appoint_captain(context, state.crew.back().id);
}

void appoint_captain(RuleContext& context, const std::string& id) {
  for (Member& member : context.state.crew) member.is_captain = member.id == id;
  context.referee.tell("captain", "{} is the captain.", holder_name(context.state, id));
}

void remove_member(RuleContext& context, const std::string& id) {
  const std::vector<Item> carried = items_of(context.state, id);
  if (member_with(context.state, id)->is_captain)
    context.referee.tell(Voice::warning, "no_captain", "The crew has lost its captain; 'captain WHO' names another.");
  std::erase_if(context.state.crew, [&](const Member& member) { return member.id == id; });
  if (!carried.empty()) context.referee.ruling("the crew keeps what they carried");
  for (const Item& item : carried) gain_item(context, item);
  if (context.state.crew.empty() && context.state.step != Step::muster) {
    context.referee.tell(Voice::bad, "game_over", "Nobody is left. The campaign is over.");
  }
}

void gain_item(RuleContext& context, const Item& item, const std::string& who) {
  std::optional<std::string> holder = member_with(context.state, who) != nullptr ? who : std::string(stash_id);
  if (holder == stash_id && !stash_has_room(context.state, item)) holder = ask_carrier(context, item);
  if (!holder) {
    context.referee.tell("item_left", "You leave {} behind.", item.name);
    return;
  }
  items_of(context.state, *holder).push_back(item);
  context.referee.tell(Voice::good, "item", "{} goes to {}.", label_of(item), holder_name(context.state, *holder));
}

void remove_item(State& state, const Holding& holding) {
  std::vector<Item>& items = items_of(state, holding.holder);
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(holding.index));
}

void break_or_lose_items(RuleContext& context, const Effect& effect, const std::string& who) {
  std::vector<Holding> harmed = items_at_risk(context, effect, who);
  if (harmed.empty()) context.referee.tell("no_item", "There is no item for that to happen to.");
  // Goes backwards, so that removing an item does not shift the others.
  std::ranges::reverse(harmed);
  for (const Holding& holding : harmed) {
    if (effect.kind == EffectKind::break_item) {
      items_of(context.state, holding.holder)[holding.index].broken = true;
      context.referee.tell(Voice::bad, "item_broken", "{} is broken.", holding.item.name);
    } else {
      remove_item(context.state, holding);
      context.referee.tell(Voice::bad, "item_lost", "{} is lost.", holding.item.name);
    }
  }
}

Ship ask_ship(RuleContext& context) {
  Ship ship;
  ship.name = ask_name(context, "ship_name", "What is the ship called?",
                       {ship_name(context.referee, context.setting.rulebook)});
  ship.hull = context.referee.ask_number("hull", "How many Hull Points does it have when undamaged?", 0, max_amount);
  ship.debt = Credits{context.referee.ask_number("debt", "How many credits do you owe on it?", 0, max_amount)};
  return ship;
}

}  // namespace starlane::five_parsecs
