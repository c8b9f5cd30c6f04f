#pragma once

#include "engine/game.hpp"
#include "engine/journal.hpp"

// The part of a journal that is worth reading again.

namespace starlane {

/// The scenes, notes, oracle answers and turning points, without what was undone. `scene_now` is where play stands.
Journal story_of(const Journal& journal, const Game& game, const std::string& scene_now);

/// One block of a story.
struct StoryBlock {
  enum class Kind { session, scene, prose, turning_point, note, oracle };

  Kind kind = Kind::prose;
  std::string text;
  /// For the oracle, the question or the table's title.
  std::string lead = {};
};

/// Lays out what `story_of` gave, with the prose of a move joined into paragraphs.
std::vector<StoryBlock> story_blocks(const Journal& story, const Game& game);

/// Lays out every command that was not undone, with all that it told.
std::vector<StoryBlock> whole_journal_blocks(const Journal& journal);

std::string story_as_markdown(const std::vector<StoryBlock>& blocks, const std::string& title);

}  // namespace starlane
