#pragma once

#include "engine/journal.hpp"
#include "sector/region.hpp"

// What the journal says of a change to a person or a thread. It uses only the keys that the players may see.

namespace starlane {

StoryTag tag_of(const Person& person, StoryTag::Change change);
StoryTag tag_of(const Thread& thread, StoryTag::Change change);

/// Whether the change filled a clock. A person has none.
bool has_just_filled(const Thread& before, const Thread& after);
inline bool has_just_filled(const Person& /*before*/, const Person& /*after*/) { return false; }

std::string added_sentences(const Region& map, const Person& person);
std::string added_sentences(const Region& map, const Thread& thread);
/// These leave out the notes, which the journal already has from the roll.
std::string kept_sentence(const Person& person);
std::string kept_sentence(const Thread& thread);
std::string changed_sentences(const Region& map, const Person& before, const Person& after);
std::string changed_sentences(const Region& map, const Thread& before, const Thread& after);
std::string closed_sentences(const Thread& thread, const std::string& outcome);

/// Gives the text a capital letter, and a full stop unless it has an ending.
std::string as_sentence(std::string_view text);

}  // namespace starlane
