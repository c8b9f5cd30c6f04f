#pragma once

#include <vector>

#include "games/opend6/actions/procedure.hpp"

namespace starlane::opend6 {

/// Carries out a procedure with no campaign, on the request's ship. What the rules forbid is `Refused`.
Record run_once(const Procedure& procedure, Request request, const Setting& setting, Referee& referee);

/// The record for scripts, and the events for people, with each roll's difficulty set out as a sum.
Report report_of(const Procedure& procedure, const Record& record, const std::vector<Event>& events);

/// The difficulty and chance of the first roll that a procedure would make, with no die thrown.
Report rehearse(const Procedure& procedure, const Plan& plan);
Report rehearse(const Procedure& procedure, Request request, const Setting& setting);

}  // namespace starlane::opend6
