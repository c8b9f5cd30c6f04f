#pragma once

#include <functional>

#include "cli/oracle/table_input.hpp"
#include "cli/rolling.hpp"
#include "oracle/question.hpp"
#include "oracle/table_roll.hpp"

namespace starlane::cli {

struct RollRequest {
  /// Dice, a table or a file.
  std::string subject;
  RollTerms terms;
  /// Star Trader's skill roll, in place of a subject.
  std::optional<SkillRoll> skill;
  /// With --unique, how many different results are wanted.
  std::optional<int> unique_results;
  bool gives_odds = false;
  /// What a table's variables mean. Without it they are general phrases.
  VariableSource map = {};
  /// If set, a job comes without its twist.
  bool for_players = false;
  /// Whether the map is a campaign's, which dice simply do not use.
  bool is_map_implied = false;
};

/// A `risk` or a `chance` takes the place of the likelihood.
struct AskRequest {
  std::string question;
  Likelihood likelihood = Likelihood::even;
  std::optional<RiskLevel> risk;
  /// In percent.
  std::optional<int> chance;
  bool as_in_oddspace = false;
  bool gives_odds = false;
};

/// A request whose tables have been read and checked, so that it can be rolled many times.
struct PreparedRoll {
  /// For `Format::bare`, only the report's bare answer need be filled in.
  std::function<Report(Referee& referee, Format format)> answer;
  Repetition repetition = {};
  /// False for --odds, which needs no dice and so has no seed.
  bool rolls = true;
};

/// `held` has a campaign's tables, which come before those in the player's folders.
PreparedRoll prepare_roll(const RollRequest& request, const TableSearch& search, const Rulebook& held = {});
PreparedRoll prepare_roll(const AskRequest& request, const TableSearch& search, const Rulebook& held = {});

/// One report for all its repetitions, as a campaign's journal records it.
Report roll_for_journal(const PreparedRoll& roll, Referee& referee);
/// What the journal keeps of that report: the result, whether it met its target, and the other columns of a table.
std::string journal_text(const Report& rolled);
/// Answers a request for odds, which rolls nothing.
Report odds_report(const PreparedRoll& roll, const RollOptions& options, Format format);

void print_roll(const PreparedRoll& roll, const RollOptions& options);

}  // namespace starlane::cli
