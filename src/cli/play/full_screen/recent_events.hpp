#pragma once

#include "engine/dashboard.hpp"
#include "engine/journal.hpp"

namespace starlane::cli {

/// What just happened, in the room that the screen has for it.
struct RecentLines {
  std::vector<Spans> lines;
  /// Whether any of it had to be left to the log.
  bool has_more = false;
};

/// The end of the journal.
class RecentEvents {
 public:
  RecentEvents() = default;
  RecentEvents(const Journal& entries, const Game& game, const Dashboard& dashboard);

  /// If the last command's events do not fit, the story gives way first, and trouble and money last.
  const RecentLines& lines(int width, int height) const;

 private:
  /// The lower, the more it matters.
  enum class Rank { leading, grave, notable, plain, prose };
  struct Item {
    Span text;
    Rank rank;
  };

  RecentLines lay_out(int width, int height) const;
  RecentLines choose(int width, int height) const;

  std::vector<Item> latest_;
  std::vector<Item> earlier_;
  mutable std::pair<int, int> room_;
  mutable RecentLines lines_;
};

/// The whole journal, to scroll through.
Page log_page(const Journal& journal);

}  // namespace starlane::cli
