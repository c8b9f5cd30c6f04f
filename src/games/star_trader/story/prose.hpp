#pragma once

#include <string>
#include <string_view>

#include "generators/detail/phrasebook.hpp"

// tables/star-trader/story/README.md describes the prose, and the facts that each list can use.

namespace starlane::star_trader {

using system_detail::Facts;
using system_detail::Passage;

/// Returns a list such as "crew/payday", which is the key `payday` of crew.yaml. A file is read when first needed.
const system_detail::Phrasebook& prose_list(std::string_view list);

/// Adds `{fact}`, and `{Fact}` for the start of a sentence. Empty words add nothing.
void add_words(Facts& facts, std::string_view fact, const std::string& words);
/// Adds a fact that has no words, for `when`.
void add_if(Facts& facts, std::string_view fact, bool holds);

/// Returns the text under this key, or "" if there is none.
std::string part_of(const Passage& passage, std::string_view key = "text");

/// The first and the last word of a name, by which the crew and strangers are called once they have been introduced.
std::string given_name_of(std::string_view name);
std::string family_name_of(std::string_view name);

}  // namespace starlane::star_trader
