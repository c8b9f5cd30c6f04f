#pragma once

#include "games/opend6/actions/procedure.hpp"

namespace starlane::opend6 {

/// Carries out a procedure with no campaign, on the request's ship. What the rules forbid is `Refused`.
Record run_once(const Procedure& procedure, Request request, const Setting& setting, Referee& referee);
/// The same as a rehearsal, with no die thrown.
Record rehearse_once(const Procedure& procedure, Request request, const Setting& setting);

}  // namespace starlane::opend6
