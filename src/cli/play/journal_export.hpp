#pragma once

#include "cli/output.hpp"
#include "engine/play.hpp"
#include "render/paper/paper.hpp"

namespace starlane::cli {

struct JournalOptions {
  /// Leaves out all but the story.
  bool is_story = false;
  std::optional<render::Paper> paper;
};

/// Writes the journal in the output's format.
void write_journal(const Play& play, const JournalOptions& options, Output& output);

}  // namespace starlane::cli
