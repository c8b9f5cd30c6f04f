#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/opend6/actions/parameter.hpp"
#include "games/opend6/rule_context.hpp"

namespace starlane::opend6 {

/// Whether a procedure is used as a one-shot command or as a campaign's move.
enum class Scope { one_shot, campaign };

/// When a campaign's ship can carry a procedure out.
enum class When { always, out_of_jump, in_a_system, in_a_jump };

/// A procedure of the rules, as the data from which flags, words and help are all made.
struct Procedure {
  std::string name;
  std::string summary;
  When when = When::out_of_jump;
  /// The parameter that is typed straight after the name. All the others are options.
  std::optional<BoundParameter> operand = {};
  /// Its summary in `actions`, where `{}` stands for the choice of operand.
  std::string offer = {};
  Parameters parameters = {};
  /// The rest of a one-shot command line, and what it does.
  std::vector<std::pair<std::string, std::string>> examples = {};
  /// Puts a one-shot's ship in the state that the orders need, such as damaged for a repair.
  void (*assume)(Request&) = nullptr;
  /// Throws `BadInput` for orders that make no sense together.
  Refusal (*forbids)(const Plan&) = nullptr;
  void (*run)(RuleContext&) = nullptr;
  /// Filled in from the fields above. A one-shot's options are flags, so its verb has only the operand.
  Verb verb = {};

  /// Whether it rolls against a difficulty, and so takes Character and Fate Points.
  bool takes_points() const;
};

using Procedures = std::vector<Procedure>;

/// The procedures of one scope, in the order of the book.
const Procedures& procedures(Scope scope);
/// Throws `BadInput` for an unknown name.
const Procedure& find_procedure(Scope scope, std::string_view name);

/// Parses a command such as `jump New Hope hasty obstacles=5`.
Request read_request(const Procedure& procedure, Words command);

/// A value as it was typed, unless it is the rule text's spelling of one of the parameter's choices.
std::string respelled_choice(const Parameter& parameter, const std::string& typed);

/// Why the rules forbid a campaign's move, if they do.
Refusal refusal_of_move(const Procedure& procedure, const Plan& plan);
/// The campaign's moves that might be legal now, likeliest first.
std::vector<Move> candidates(const State& state, const Region* region);

/// Carries out a procedure that the rules allow, on `state`.
Record run_on(State& state, const Procedure& procedure, const Plan& plan, Referee& referee);

/// Plays a procedure on a copy of the state, with made-up dice, to see which skill rolls it makes.
Record rehearse(const Procedure& procedure, const Plan& plan);
Forecast forecast_move(const Procedure& procedure, const Plan& plan);

/// Carries out a procedure with no campaign, on the request's ship. What the rules forbid is `Refused`.
Record run_once(const Procedure& procedure, Request request, const Setting& setting, Referee& referee);
/// Like `run_once`, but as a rehearsal, so that none of the player's dice is thrown.
Record rehearse_once(const Procedure& procedure, Request request, const Setting& setting);

// The declarations, in the order of the book. Those not named for a scope belong to both.
Procedures one_shot_journeys();
Procedures campaign_journeys();
Procedures sensor_procedures();
Procedures movement_procedures();
Procedures group_procedures();
Procedures one_shot_upkeep();
Procedures campaign_upkeep();
Procedures story_procedures();
/// These belong only to a campaign.
Procedures chase_procedures();

}  // namespace starlane::opend6
