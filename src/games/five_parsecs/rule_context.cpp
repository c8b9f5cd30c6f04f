#include "games/five_parsecs/rule_context.hpp"

#include <algorithm>
#include <set>

namespace starlane::five_parsecs {

void adjust(int& value, std::int64_t change) {
  value = static_cast<int>(std::clamp<std::int64_t>(value + change, 0, max_value));
}

void adjust(Credits& sum, Credits change) { sum = std::clamp(sum + change, Credits{}, Credits{max_value}); }

void transact(RuleContext& context, Credits change, std::string_view kind, std::string_view what) {
  const Credits before = context.state.credits;
  adjust(context.state.credits, change);
  const Credits made = context.state.credits - before;
  if (made == Credits{}) {
    context.referee.tell(kind, "{}.", what);
  } else {
    context.referee.record_payment(made, kind, "{}: {}{}.", what, made > Credits{} ? "+" : "", made);
  }
  if (made < change)
    context.referee.tell(Voice::warning, "purse_full", "The purse holds at most {}.", Credits{max_value});
  if (made > change) {
    context.referee.tell(Voice::warning, "short", "You are {} short. If your book sets a penalty, 'record' it.",
                         made - change);
  }
}

int affordable(const State& state, Credits price, std::int64_t most) {
  return static_cast<int>(std::clamp<std::int64_t>(most, 0, state.credits.amount() / price.amount()));
}

void drop_early_move(RuleContext& context, std::string_view why) {
  if (context.state.early_move.empty()) return;
  context.referee.tell(Voice::warning, "move_dropped", "'{}' was not done: {}.", joined(context.state.early_move), why);
  context.state.early_move.clear();
}

std::string ask_key(RuleContext& context, const Question& question) {
  return question.options[context.referee.ask(question)].key;
}

int ask_amount(RuleContext& context, std::string key, std::string prompt, std::vector<Option> suggestions, int least,
               int most) {
  return context.referee.ask_number(
      {std::move(key), std::move(prompt), std::move(suggestions), Question::Kind::number, least, most});
}

std::string ask_name(RuleContext& context, std::string key, std::string prompt, const Words& offered) {
  Question question{.key = std::move(key), .prompt = std::move(prompt), .kind = Question::Kind::text};
  std::set<std::string> seen;
  for (const std::string& name : offered) {
    if (seen.insert(key_for(name)).second) question.options.push_back({key_for(name), name});
  }
  const std::string answer(trimmed(context.referee.ask_text(question)));
  for (const Option& option : question.options) {
    if (option.key == answer) return option.label;
  }
  return answer.empty() ? offered.front() : answer;
}

std::string ask_member(RuleContext& context, std::string prompt) {
  Question question{.key = "who", .prompt = std::move(prompt)};
  for (const Member& member : context.state.crew) question.options.push_back({member.id, member.name});
  return ask_key(context, question);
}

Holding ask_holding(RuleContext& context, std::string key, std::string prompt, const std::vector<Holding>& among) {
  Question question{.key = std::move(key), .prompt = std::move(prompt)};
  std::vector<Holding> offered;
  std::set<std::string> seen;
  for (const Holding& holding : among) {
    const std::string option = formatted("{}.{}", holding.holder, key_of(holding.item));
    if (!seen.insert(option).second) continue;
    const std::string holder = holder_name(context.state, holding.holder);
    question.options.push_back({option, formatted("{}, from {}", label_of(holding.item), holder)});
    offered.push_back(holding);
  }
  return offered[context.referee.ask(question)];
}

int buy_bonus(RuleContext& context, std::string key, std::string_view situation, int useful) {
  const int most = affordable(context.state, Credits{1}, useful);
  if (most == 0) return 0;
  const std::string prompt = formatted("{} How many credits do you spend, at +1 each?", situation);
  const int bonus = context.referee.ask_number(std::move(key), prompt, 0, most);
  if (bonus > 0) transact(context, -Credits{bonus}, "bonus_bought", formatted("You buy +{} on the roll", bonus));
  return bonus;
}

}  // namespace starlane::five_parsecs
