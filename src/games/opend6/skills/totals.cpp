#include "games/opend6/skills/totals.hpp"

#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

/// At the table, a Character Point is offered only if all that are left have this chance of changing the result.
constexpr double least_useful_chance = 0.1;

/// A roll before any choice is made about it.
struct FirstTotal {
  int total = 0;
  std::optional<Check::BothTotals> critical;
  /// The faces in words. This is empty if a player called the total.
  std::string faces;

  bool was_called() const { return faces.empty(); }
  std::string source() const {
    if (!was_called()) return faces;
    return critical ? "at the table; wild 1" : "at the table";
  }
};

FirstTotal first_total_of(CalledTotal called, std::optional<int> highest) {
  FirstTotal first{called.total};
  if (!called.wild_one) return first;
  first.critical = {called.total, highest ? std::optional(called.total - 1 - *highest) : std::nullopt};
  return first;
}

/// `what` is the roll as the GM would ask a player for it.
FirstTotal throw_or_ask(RuleContext& context, DieCode dice, int points, const std::string& purpose,
                        const std::string& what) {
  DieCodeRoll roll;
  const auto throw_dice = [&] { roll = roll_die_code(dice, context.referee, purpose, points); };
  if (auto* taker = dynamic_cast<TotalTaker*>(&context.referee)) {
    const std::string bought = points > 0 ? " and " + counted(points, "Character Point") : "";
    const std::string prompt = formatted("{}: total of {}{}? Add w after a wild 1.", what, to_string(dice), bought);
    if (const auto called = taker->total_or_dice(context.state.table_play ? prompt : "", throw_dice))
      return first_total_of(*called, dice.dice == 1 ? std::optional(0) : std::nullopt);
  } else {
    throw_dice();
  }
  FirstTotal first{.total = roll.total(), .faces = to_string(roll)};
  if (roll.critical_failure()) first.critical = {roll.total(), roll.total_if_dropped()};
  return first;
}

FirstTotal first_total_for(RuleContext& context, const Check& check, std::optional<CalledTotal> called) {
  if (called) return first_total_of(*called, context.orders.highest);
  const std::string purpose = lower_case(check.title);
  return throw_or_ask(context, check.dice, check.character_points, purpose,
                      check.roller.empty() ? check.title : formatted("{}, {}", check.roller, purpose));
}

void drop_two_dice(Check& check, Referee& referee) {
  auto& [kept, dropped] = *check.critical;
  if (!dropped) dropped = kept - 1 - referee.ask_number("highest_die", "What is the highest of the other dice?", 1, 6);
  check.total = *dropped;
}

void tell_critical(const Check& check, Critical critical, Referee& referee) {
  const auto [kept, dropped] = *check.critical;
  if (critical == Critical::drop) {
    referee.tell(Voice::bad, "critical_failure",
                 "A wild 1: it and the highest die are dropped. With them, the total would be {}.", kept);
  } else {
    referee.tell(Voice::bad, "critical_failure", "A wild 1: add a complication, or drop two dice{}.",
                 dropped ? formatted(" and count {}", *dropped) : "");
  }
}

void ask_about_wild_one(Check& check, Referee& referee) {
  const auto outcome = [&](int total) {
    if (!check.difficulty) return std::to_string(total);
    return formatted("{}, which {}", total, total >= *check.difficulty ? "succeeds" : "fails");
  };
  const auto [kept, dropped] = *check.critical;
  const Question question{"wild_one",
                          "The wild die shows 1. What does it do?",
                          {{"complication", formatted("Keep {}, and add a complication", outcome(kept))},
                           {"drop", "Drop it and the highest die" + (dropped ? ", for " + outcome(*dropped) : "")}}};
  if (referee.ask(question) == 0) {
    referee.tell(Voice::bad, "critical_failure", "A wild 1: the total stands, with a complication.");
    return;
  }
  drop_two_dice(check, referee);
  referee.tell(Voice::bad, "critical_failure", "A wild 1: it and the highest die are dropped, leaving {}.",
               check.total);
}

void settle_total(RuleContext& context, Check& check, const FirstTotal& first, bool may_ask) {
  Referee& referee = context.referee;
  const std::optional<Critical> ordered = context.orders.critical;
  check.total = first.total;
  check.critical = first.critical;
  if (check.critical && ordered == Critical::drop) drop_two_dice(check, referee);
  referee.tell("roll", "{} {} ({}).", check.roller.empty() ? "Rolled" : check.roller + " rolled", check.total,
               first.source());
  if (!check.critical) return;
  if (may_ask && !ordered) {
    ask_about_wild_one(check, referee);
  } else {
    tell_critical(check, ordered.value_or(Critical::complication), referee);
  }
}

/// The question is not worth asking when only a run of sixes could help.
bool points_could_help(int points, int short_by, bool at_the_table, int lesser_failure) {
  constexpr int most_counted = 20;
  if (points == 0) return false;
  if (!at_the_table) return short_by <= 6 * (points + 1);
  const int needed = short_by - lesser_failure;
  return needed <= points || chance_of_meeting({}, needed, std::min(points, most_counted)) >= least_useful_chance;
}

int character_point_die(Referee& referee, bool is_called) {
  if (is_called) {
    return referee.ask_number("character_point_die", "What does the extra die add? A 6 is rolled again and added.", 1,
                              largest_total);
  }
  DieCodeRoll extra;
  add_character_point(extra, referee);
  return extra.total();
}

void offer_character_points(RuleContext& context, Check& check, bool was_called, int lesser_failure) {
  Referee& referee = context.referee;
  int& points = points_held_by(context.state, check.roller).character;
  const bool at_the_table = context.state.table_play || was_called;
  const std::string holder = check.roller.empty() ? "" : check.roller + " has ";
  while (!check.succeeded() && points_could_help(points, -check.result_points(), at_the_table, lesser_failure)) {
    const std::string prompt =
        formatted("{} short. Spend a Character Point ({}{} left)?", -check.result_points(), holder, points);
    if (!referee.ask_yes_no("character_point", prompt)) return;
    --points;
    ++check.character_points;
    const int added = character_point_die(referee, was_called);
    check.total += added;
    if (check.critical) check.critical->kept += added;
    if (check.critical && check.critical->dropped) *check.critical->dropped += added;
    referee.tell("character_point", "A Character Point brings the total to {}.", check.total);
  }
}

}  // namespace

void roll_for_npc(RuleContext& context, Check& check, std::optional<CalledTotal> called) {
  settle_total(context, check, first_total_for(context, check, called), false);
}

void roll_for_crew(RuleContext& context, Check& check, std::optional<CalledTotal> called, int lesser_failure) {
  const FirstTotal first = first_total_for(context, check, called);
  settle_total(context, check, first, context.state.table_play || first.was_called());
  offer_character_points(context, check, first.was_called(), lesser_failure);
}

int roll_for_opponent(RuleContext& context, DieCode dice, const std::string& name) {
  const std::string who = name.empty() ? "The opponent" : name;
  const FirstTotal first = throw_or_ask(context, dice, 0, name.empty() ? "the opponent" : name, who);
  context.referee.tell("opponent", "{} rolls {} ({}).", who, first.total, first.source());
  return first.total;
}

}  // namespace starlane::opend6
