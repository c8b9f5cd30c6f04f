
#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/book/kept_rows.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"
#include "games/five_parsecs/effects/roster_changes.hpp"
#include "games/five_parsecs/post_battle/post_battle.hpp"
#include "games/five_parsecs/turn.hpp"

// Moving on, and entering by hand what the book or an earlier campaign decided.

namespace starlane::five_parsecs {
namespace {

/// The kinds of thing that `remove` can take off the record.
enum class Entry { crew, item, rival, patron, job, quest, row, reminder };
constexpr auto enum_ids(Entry /*tag*/) {
  return ids("crew", "item", "rival", "patron", "job", "quest", "row", "reminder");
}

Plan plan_next(const Request& request) {
  if (std::string why = reason_to_stay(request.state); !why.empty()) return Plan::refused(std::move(why));
  return {end_step};
}

/// The crew member that the first word names, if any. A word that is not an exact id counts as a name only if the
/// other words are valid effects without it.
const Member* subject_of(const State& state, const Words& words) {
  if (words.size() < 2) return nullptr;
  if (const Member* member = member_with(state, slug(words.front()))) return member;
  const auto are_effects = [](const Words& typed) {
    return with_score_changes(parse_outcome(joined(typed))).words.empty();
  };
  if (parse_integer(words.front()) || are_effects(words) || !are_effects({words.begin() + 1, words.end()}))
    return nullptr;
  return &find_member(state, words.front());
}

/// Some effects, and the id of the member that they are for, if any.
struct Recording {
  std::string who;
  Outcome outcome = {};
};

/// Reads one phrase. "2 item Rope" is two ropes, and a bare name after an item is another item.
void add_phrase(Outcome& outcome, const Words& words) {
  constexpr int most_copies = 20;
  const std::string phrase = joined(words);
  const auto copies = words.size() > 2 ? parse_integer(words.front()) : std::nullopt;
  const std::vector<Effect> each =
      copies ? effects_spelt_in(joined({words.begin() + 1, words.end()})) : std::vector<Effect>{};
  std::vector<Effect> effects = with_score_changes(parse_outcome(phrase)).effects;
  if (!each.empty() && gives_item(each.front().kind) && *copies >= 1 && *copies <= most_copies)
    effects.assign(static_cast<std::size_t>(*copies), each.front());
  if (slug(phrase).find("story-point") != std::string::npos && effects.empty())
    throw BadInput("story points are a counter; type 'counter story points +1'");
  if (effects.empty() && !outcome.effects.empty() && gives_item(outcome.effects.back().kind))
    effects.push_back({outcome.effects.back().kind, phrase});
  if (effects.empty())
    throw BadInput(formatted("'{}' is no effect; try 'record 3 credits, rumor, item Rope', or see 'effects'", phrase));
  std::ranges::move(effects, std::back_inserter(outcome.effects));
}

void refuse_effects_of_a_step(const Outcome& outcome) {
  for (const Effect& effect : outcome.effects) {
    const bool marks_a_patron = effect.kind == EffectKind::persistent && outcome.has(EffectKind::patron);
    if (belongs_to_a_step(effect.kind) && !marks_a_patron) {
      throw BadInput(
          formatted("'{}' only answers the roll that asks for it; use 'set' to change it later", id_of(effect.kind)));
    }
  }
}

Plan plan_record(const Request& request) {
  const std::string typed = request.arguments.text("effects");
  std::vector<Recording> recordings;
  for (const std::string_view phrase : split(typed, ',')) {
    Words words = words_of(phrase);
    if (words.empty()) continue;
    const Member* subject = subject_of(request.state, words);
    if (subject != nullptr) words.erase(words.begin());
    if (subject != nullptr || recordings.empty()) recordings.push_back({subject != nullptr ? subject->id : ""});
    add_phrase(recordings.back().outcome, words);
  }
  if (recordings.empty()) throw BadInput("say what to record, as in 'record 3 credits, rumor, item Rope'");
  for (const Recording& recording : recordings) refuse_effects_of_a_step(recording.outcome);
  return {[recordings](RuleContext& context) {
    for (const Recording& each : recordings) apply_outcome(context, each.outcome, "Recorded by hand", each.who);
  }};
}

Plan plan_remind(const Request& request) {
  return {[delay = Delay{request.arguments["turns"].as_int(), request.arguments.text("text")}](RuleContext& context) {
    add_reminder(context, delay);
  }};
}

Plan plan_lookup(const Request& request) {
  const auto table = request.arguments["table"].as_enum<BookTable>();
  const std::string who = request.member_id();
  const int modifier = request.arguments.has("modifier") ? request.arguments["modifier"].as_int() : 0;
  if (table != BookTable::injury && table != BookTable::bot_injury)
    return {[=](RuleContext& context) { resolve(context, table, who, modifier); }};
  if (who.empty()) throw BadInput("say who is hurt: 'lookup injury NAME'");
  return {[=](RuleContext& context) { roll_injury(context, who, modifier); }};
}

/// Removes the entry whose name was typed from the list that `list_in` finds in a state.
Plan plan_removal(const State& state, auto list_in, auto name_of, const std::string& typed, std::string_view what) {
  Words keys;
  for (const auto& entry : list_in(state)) keys.push_back(key_for(std::invoke(name_of, entry)));
  const std::size_t index = match_key(typed, keys, what);
  return {[=](RuleContext& context) {
    auto& list = list_in(context.state);
    context.referee.tell("removed", "Struck off: {} {}.", what, std::invoke(name_of, list[index]));
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
  }};
}

Plan plan_row_removal(const State& state, const Words& words) {
  const auto total = words.size() > 1 ? parse_integer(words.back()) : std::nullopt;
  if (!total) throw BadInput("give the table and any roll in the row's range, as in 'remove row loot 43'");
  const auto table = parse_enum<BookTable>(joined({words.begin(), words.end() - 1}), "table");
  const auto row = kept_row_at(state, table, table_total(*total));
  if (!row) return Plan::refused(formatted("you have kept no row of {} for {}", use_of(table).title, *total));
  return {[table, row](RuleContext& context) {
    forget_row(context.state, table, row->range.least);
    context.referee.tell("removed", "Struck off: {} {}, {}.", use_of(table).title, to_string(row->range), row->text);
  }};
}

Plan plan_remove(const Request& request) {
  const State& state = request.state;
  const auto entry = request.arguments["entry"].as_enum<Entry>();
  const std::string name = entry == Entry::quest ? "" : request.arguments["name"].as_text();
  switch (entry) {
    case Entry::crew: {
      const Member& member = find_member(state, name);
      if (state.crew_size() == 1 && state.step != Step::muster)
        return Plan::refused("that would leave no crew; 'enlist' someone first");
      return {[member](RuleContext& context) {
        context.referee.tell("removed", "{} leaves the crew.", member.name);
        remove_member(context, member.id);
      }};
    }
    case Entry::item:
      return {[holding = find_holding(holdings(state), name)](RuleContext& context) {
        remove_item(context.state, holding);
        context.referee.tell("removed", "Struck off: {}, from {}.", holding.item.name,
                             holder_name(context.state, holding.holder));
      }};
    case Entry::rival:
      return plan_removal(state, [](auto& now) -> auto& { return now.here().rivals; }, std::identity(), name, "Rival");
    case Entry::patron:
      return plan_removal(state, [](auto& now) -> auto& { return now.here().patrons; }, &Patron::name, name, "Patron");
    case Entry::job: {
      const auto number_of = [](const Job& job) { return std::to_string(job.number); };
      return plan_removal(state, [](auto& now) -> auto& { return now.jobs; }, number_of, name, "job");
    }
    case Entry::row: return plan_row_removal(state, words_of(name));
    case Entry::reminder:
      return plan_removal(state, [](auto& now) -> auto& { return now.reminders; }, &Reminder::text, name, "reminder");
    case Entry::quest: break;
  }
  if (!state.quest) return Plan::refused("you have no Quest");
  return {[](RuleContext& context) {
    context.state.quest.reset();
    context.referee.tell("removed", "You give up the Quest.");
  }};
}

}  // namespace

std::vector<StepVerb> bookkeeping_moves() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  // Effects are also typed as answers and written in tables, so `parse_outcome` reads them.
  const Parameter effects{.name = "effects", .kind = text, .label = "[WHO] EFFECT[, EFFECT]..."};
  const Parameter table{"table", choice, required, every_id<BookTable>()};
  const Parameter modifier{.name = "modifier",
                           .kind = integer,
                           .presence = optional,
                           .position = Parameter::Position::last,
                           .label = "+N|-N",
                           .range = std::pair(-max_amount, max_amount)};
  const Parameter turns{.name = "turns", .kind = integer, .range = std::pair(1, max_amount), .fillers = {"in"}};
  const Parameter entry{
      .name = "entry", .kind = choice, .choices = every_id<Entry>(), .label = joined(every_id<Entry>(), "|")};
  return {
      {{"next", "Finish this step and go on"}, {}, plan_next},
      {{"record", "Enter what the book gave or took: 3 credits, item Rope", {effects}}, {}, plan_record},
      {{"lookup", "Make an extra roll on one of the book's tables", {table, {"who", word, optional}, modifier}},
       {},
       plan_lookup},
      {{"remind", "Have a reminder come back some turns from now", {turns, {"text", text}}}, {}, plan_remind},
      {{"remove", "Strike something off the record", {entry, {"name", text, optional}}}, {}, plan_remove},
  };
}

}  // namespace starlane::five_parsecs
