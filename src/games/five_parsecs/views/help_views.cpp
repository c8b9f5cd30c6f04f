
#include "document/fields.hpp"
#include "games/five_parsecs/book/entered_rows.hpp"
#include "games/five_parsecs/book/kept_rows.hpp"
#include "games/five_parsecs/book/prices.hpp"
#include "games/five_parsecs/book/wanted_tables.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/views/views.hpp"

namespace starlane::five_parsecs {
namespace {

Words faults_of(const Setting& setting, const std::string& name, std::optional<BookTable> rolled) {
  Words faults;
  const Table* table = setting.rulebook.players_table(name);
  if (table == nullptr) return faults;
  for (const TableRow& row : table->rows) {
    for (const std::string& fault : rolled ? unknown_columns(*rolled, row) : Words{})
      faults.push_back(formatted("In {}, the row for {}: {}", name, row.least, fault));
    try {
      effects_in(row.columns);
      column_number(row, "cost");
      column_number(row, "limit");
    } catch (const BadInput& fault) {
      faults.push_back(formatted("In {}, the row for {}: {}", name, row.least, fault.what()));
    }
  }
  return faults;
}

std::string_view form_of(EffectKind kind) {
  if (kind == EffectKind::score) return " ABILITY +N";
  if (kind == EffectKind::remind) return " N TEXT";
  if (takes_amount(kind)) return " N";
  return takes_name(kind) ? " NAME" : "";
}

}  // namespace

Report steps_view(const State& state, const Setting& /*setting*/, const VerbArguments& /*arguments*/) {
  Node steps = Node::list();
  std::vector<Spans> rows;
  for (const Step step : every<Step>()) {
    if (step == Step::muster && state.step != step) continue;
    const StepRule& rule = rule_of(step);
    const bool now = step == state.step;
    const Tone tone = step < state.step ? Tone::faint : Tone::plain;
    steps.push(Node::map({{"id", step}, {"number", rule.number}, {"title", rule.title}, {"current", now}}));
    rows.push_back({{rule.number, tone},
                    {rule.title, now ? Tone::strong : tone},
                    {id_of(step), Tone::faint},
                    {now ? "you are here" : "", Tone::accent}});
  }
  Report report{.data = Node::map({{"steps", std::move(steps)}}), .bare = std::string(id_of(state.step))};
  report.page.grid({"Step", "Title", "Id", "Now"}, std::move(rows));
  return report;
}

Report tables_view(const State& state, const Setting& setting, const VerbArguments& /*arguments*/) {
  Node tables = Node::list();
  Words missing;
  Words all_faults;
  std::vector<Spans> rows;
  for (const Table& wanted : wanted_tables()) {
    const auto rolled = find_enum<BookTable>(wanted.name.substr(wanted.name.find('/') + 1));
    const Table* entered = entered_table(setting, wanted.name);
    const Words faults = faults_of(setting, wanted.name, rolled);
    const auto kept = rolled ? std::ssize(kept_rows(state, *rolled)) : 0;
    std::string dice;
    if (rolled) dice = entered != nullptr ? entered->dice : state.dice.tables[*rolled];
    tables.push(Node::map({{"name", wanted.name},
                           {"title", wanted.title},
                           {"entered", entered != nullptr},
                           {"dice", dice},
                           {"faults", to_node(faults)},
                           {"kept_rows", kept}}));
    const Span otherwise = kept > 0 ? Span(counted(kept, "kept row"), Tone::good) : Span("you are asked");
    rows.push_back({wanted.name, wanted.title, dice, entered != nullptr ? Span("your table", Tone::good) : otherwise});
    if (entered == nullptr) missing.push_back(wanted.name);
    all_faults.insert(all_faults.end(), faults.begin(), faults.end());
  }
  Report report{.data = Node::map({{"tables", std::move(tables)}}), .bare = joined(missing, "\n")};
  report.page.grid({"Table", "Title", "Dice", "Results from"}, std::move(rows)).gap();
  for (const std::string& fault : all_faults) report.page.item({fault, Tone::bad});
  report.page.line("You can play without them. 'starlane tables blank' writes empty files to fill in from your book.");
  return report;
}

Report kept_rows_view(const State& state, const Setting& /*setting*/, const VerbArguments& /*arguments*/) {
  Node kept = Node::list();
  std::vector<Spans> rows;
  for (const BookTable table : every<BookTable>()) {
    for (const KeptRow& row : kept_rows(state, table)) {
      kept.push(Node::map({{"table", table}, {"roll", to_string(row.range)}, {"text", row.text}}));
      rows.push_back({id_of(table), to_string(row.range), row.text});
    }
  }
  Report report{.data = Node::map({{"rows", std::move(kept)}})};
  if (rows.empty()) {
    report.page.line(state.is_quick()
                         ? "None yet. Start an answer with the row's range; it is listed here once its step is over."
                         : "None yet. After 'set pace quick', start an answer with the row's range to keep it.");
    return report;
  }
  report.page.grid({"Table", "Roll", "Result"}, std::move(rows)).gap();
  report.page.line("'remove row TABLE N' drops one, and 'starlane tables learned' writes them to your table folder.");
  return report;
}

Report effects_view(const State& /*state*/, const Setting& /*setting*/, const VerbArguments& /*arguments*/) {
  Node effects = Node::list();
  std::vector<Spans> rows;
  for (const EffectKind kind : every<EffectKind>()) {
    const std::string form = formatted("{}{}", id_of(kind), form_of(kind));
    effects.push(Node::map({{"id", kind}, {"form", form}, {"meaning", meaning_of(kind)}}));
    rows.push_back({form, meaning_of(kind)});
  }
  Report report{.data = Node::map({{"effects", std::move(effects)}}), .bare = joined(every_id<EffectKind>(), "\n")};
  report.page.grid({"Effect", "Meaning"}, std::move(rows)).gap();
  report.page.line(
      "Put commas between them: 1d6 credits, rumor, item Rope. They also serve as columns of your tables.");
  return report;
}

}  // namespace starlane::five_parsecs
