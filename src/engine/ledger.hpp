#pragma once

#include <string>

#include "core/credits.hpp"
#include "document/report.hpp"
#include "engine/line_list.hpp"

namespace starlane {

/// Money that came in, or went out if negative.
struct LedgerLine {
  std::string scene;
  std::string kind;
  std::string text;
  Credits credits;

  void fields(auto& field) {
    field("scene", scene);
    field("kind", kind);
    field("text", text);
    field("credits", credits);
  }
};

/// The sum of the first `count` lines.
Credits ledger_balance(const LineList& lines, std::size_t count);

/// The latest `shown` of the first `count` lines, with a running balance that ends at `purse`.
Report ledger_report(const LineList& lines, std::size_t count, std::size_t shown, Credits purse);

}  // namespace starlane
