#include "cli/play/queries.hpp"

#include <stdexcept>

#include "cli/oracle/table_report.hpp"
#include "cli/oracle/table_verbs.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/story_views.hpp"
#include "cli/play/verbs.hpp"
#include "engine/dashboard.hpp"
#include "engine/ledger.hpp"
#include "engine/overrule.hpp"
#include "render/local_map.hpp"

namespace starlane::cli {
namespace {

Report ledger_of(const Play& play, const Words& operands) {
  constexpr std::size_t latest = 20;
  if (!operands.empty() && operands != Words{"all"}) throw BadInput("say 'ledger' or 'ledger all'");
  const std::size_t lines = play.save().now.ledger_lines;
  return ledger_report(play.save().ledger, lines, operands.empty() ? latest : lines, play.campaign().purse());
}

Report tables_of(const Play& play, Words operands, const QueryOptions& options) {
  const std::string verb = operands.empty() ? "" : lower_case(operands.front());
  if (has_word(words_of("check import export wanted blank learned"), verb))
    throw BadInput(formatted("in a campaign, tables can only list and show; use 'starlane tables {}'", verb));
  if (verb == "list" || verb == "show") operands.erase(operands.begin());
  const Rulebook& held = play.setting().rulebook;
  if (verb != "show") return table_list_report(operands, options.tables, held);
  if (operands.empty()) throw BadInput("tables show needs a TABLE; 'tables' lists them");
  return table_odds_report(*ready_table(options.tables, joined(operands), held).table, {}, options.format);
}

Report nearby_map_report(const Play& play, const Words& words) {
  constexpr int usual_radius = 4;
  const VerbArguments arguments(*std::ranges::find(common_verbs(), "map", &Verb::name), words);
  const auto map = dashboard_of(play.game(), play.setting(), play.campaign(), {}).map;
  if (!map) throw Refused("you are not on a map");
  Report report{.page =
                    render::local_map_page(*map, arguments.has("hexes") ? arguments["hexes"].as_int() : usual_radius)};
  report.bare = to_text(report.page);
  report.data.add("map", report.bare);
  return report;
}

}  // namespace

Report run_query(const Play& play, const Words& words, const QueryOptions& options) {
  using enum CommonVerb;
  const Words operands(words.begin() + 1, words.end());
  const std::string name(trimmed(joined(operands)));
  const auto common = common_verb_of(play.game(), words);
  if (!common) return view_report(play, words);
  if ((common == people || common == threads) && !operands.empty())
    throw BadInput(formatted("{} takes no more words; 'look NAME' shows one", words.front()));
  switch (*common) {
    case actions: return actions_report(play, options.format == Format::yaml || options.format == Format::json);
    case set: return settable_values(play.campaign().state());
    case ledger: return ledger_of(play, operands);
    case help: return help_report(play.game(), operands);
    case tables: return tables_of(play, operands, options);
    case draw_map: return nearby_map_report(play, words);
    case look: return look_report(play, name, std::nullopt, options.audience);
    case person: return look_report(play, name, StoryKind::person, options.audience);
    case thread: return look_report(play, name, StoryKind::thread, options.audience);
    case counter: return counter_report(play, name);
    case people: return entries_report(play, StoryKind::person, options.audience);
    case threads: return entries_report(play, StoryKind::thread, options.audience);
    case quit: {
      Report summary = outcome_report(play, {}, false);
      summary.page = session_summary(play.save().journal, play.campaign().scene());
      return summary;
    }
    default: throw std::logic_error("a move was taken for a query");
  }
}

}  // namespace starlane::cli
