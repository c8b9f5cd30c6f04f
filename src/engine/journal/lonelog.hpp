#pragma once

#include "engine/game.hpp"
#include "engine/journal.hpp"

namespace starlane {

/// What a Lonelog says of its campaign, and the names that it tags where the journal has them.
struct LonelogHeader {
  std::string title;
  std::string ruleset = {};
  std::string character = {};
  std::vector<Person> people = {};
  std::vector<Thread> threads = {};
  std::vector<KnownPlace> places = {};
};

std::string journal_as_lonelog(const Journal& journal, const LonelogHeader& header);

}  // namespace starlane
