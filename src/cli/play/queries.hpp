#pragma once

#include "cli/oracle/table_input.hpp"
#include "cli/output.hpp"
#include "engine/play.hpp"

namespace starlane::cli {

struct QueryOptions {
  Format format = Format::text;
  Audience audience = Audience::gm;
  TableSearch tables = {};
};

/// Answers a command that only reads the campaign, such as a view, `look`, the ledger or help.
Report run_query(const Play& play, const Words& words, const QueryOptions& options);

}  // namespace starlane::cli
