#include "cli/play/screens.hpp"

#include <cmath>

#include "cli/collect_words.hpp"
#include "cli/events.hpp"
#include "cli/play/story_views.hpp"
#include "cli/play/verbs.hpp"
#include "engine/replay.hpp"

namespace starlane::cli {
namespace {

Node question_node(const Play& play) {
  if (!play.question()) return {};
  const Question& question = *play.question();
  Node options = Node::list();
  for (const Option& option : question.options) options.push(Node::map({{"key", option.key}, {"label", option.label}}));
  Node node = Node::map({{"key", question.key}, {"prompt", question.prompt}, {"options", options}});
  if (question.kind == Question::Kind::number) node.add("least", question.least).add("most", question.most);
  if (question.kind == Question::Kind::text) node.add("free_text", true);
  return node;
}

Page question_page(const Question& question) {
  Page page;
  Spans prompt{{question.prompt, Tone::strong}};
  if (question.key == die_question_key) {
    prompt.emplace_back(" Give the face, or several, or 'auto'.", Tone::faint);
    return page.line_of(std::move(prompt));
  }
  if (question.kind == Question::Kind::number)
    prompt.emplace_back(formatted(" ({} to {})", question.least, question.most), Tone::faint);
  if (question.kind == Question::Kind::text) prompt.emplace_back(" (in your own words, or one of these)", Tone::faint);
  page.line_of(std::move(prompt));

  std::vector<Spans> rows;
  const bool numbered = options_are_numbered(question);
  for (const Option& option : question.options) {
    const bool label_adds = slug(option.label) != slug(option.key);
    if (question.kind == Question::Kind::number && !label_adds) continue;
    // Where any words will do, a name can be typed as it is written.
    const bool shows_label = question.kind == Question::Kind::text && !label_adds;
    rows.push_back({{numbered ? formatted("{:>3}", rows.size() + 1) : "", Tone::accent},
                    {shows_label ? option.label : option.key, Tone::strong},
                    label_adds ? option.label : ""});
  }
  return page.facts(std::move(rows));
}

/// Sums of many small chances miss their total by a rounding error, so the values are rounded to 12 digits.
Node numbers_node(const std::map<std::string, double>& numbers) {
  Node node = Node::map();
  for (const auto& [name, number] : numbers) {
    const bool is_whole = std::abs(number - std::round(number)) < 1e-12;
    node.add(name, is_whole ? Node(std::llround(number)) : Node(std::round(number * 1e12) / 1e12));
  }
  return node;
}

void add_move_details(Node& entry, const Move& move, const Forecast& forecast) {
  Node arguments = Node::map();
  for (const Node& value : move.arguments.children()) arguments.add(replaced(value.key(), "-", "_"), value);
  entry.add("verb", move.words.front()).add("arguments", std::move(arguments));
  entry.add("cost", numbers_node(forecast.cost)).add("odds", numbers_node(forecast.odds));
}

/// The name of each item of a view, one on each line.
std::string first_column_of(const Report& report) {
  const Sheet sheet = report.as_sheet();
  Words lines;
  for (std::size_t row = 1; row < sheet.size() && !sheet[row].empty(); ++row) lines.push_back(sheet[row].front());
  return joined(lines, "\n");
}

}  // namespace

Report outcome_report(const Play& play, std::vector<Event> events, bool explains) {
  if (!explains) std::erase_if(events, [](const Event& event) { return is_explanation(event.voice); });
  Report report;
  report.data.add("events", node_of(events)).add("question", question_node(play));
  report.page = page_of(events);
  Words lines = collect_words(events, &Event::text);
  if (play.question()) lines.push_back(play.question()->prompt);
  report.bare = joined(lines, "\n");
  return report;
}

Report view_report(const Play& play, const Words& words) {
  Report report = play.campaign().view(words);
  if (words.front() != "status") {
    if (report.bare.empty()) report.bare = first_column_of(report);
    return report;
  }
  if (report.bare.empty()) report.bare = play.campaign().scene();
  Node status = Node::map({{"game", play.game().id}, {"over", play.campaign().over()}});
  for (const Node& entry : report.data.children()) status.set(entry.key(), entry);
  report.data = std::move(
      status.set("seed", play.save().seed).set("question", question_node(play)).set("counters", counters_node(play)));
  report.page.append(counters_page(play));
  report.sheet = sheet_of({&report.data, 1});
  if (play.question()) report.page.gap().append(question_page(*play.question()));
  return report;
}

Report actions_report(const Play& play, bool with_forecasts) {
  Report report;
  Node actions = Node::list();
  std::vector<Spans> rows;
  Words commands;
  for (const Move& move : play.actions()) {
    commands.push_back(joined(move.words));
    Node entry = Node::map({{"command", commands.back()}, {"summary", move.summary}}).styled(Node::Style::one_line);
    if (with_forecasts) add_move_details(entry, move, play.forecast(move.words));
    actions.push(std::move(entry));
    rows.push_back({{commands.back(), Tone::strong}, move.summary});
  }
  report.data.add("actions", std::move(actions));
  report.page.grid({"Command", "What it does"}, std::move(rows));
  report.bare = joined(commands, "\n");
  return report;
}

Page situation_page(const Play& play) {
  return play.question() ? question_page(*play.question()) : play.campaign().situation().append(counters_page(play));
}

Page prompt_page(const Play& play) {
  Page page = situation_page(play);
  if (play.question()) {
    return play.save().answers.empty() ? page : page.line({"'undo answer' takes back the last one.", Tone::faint});
  }
  if (!play.campaign().over()) return page;
  return page.line(
      {"The campaign is over. 'journal' tells its story, 'undo' goes back, and 'quit' leaves.", Tone::faint});
}

}  // namespace starlane::cli
