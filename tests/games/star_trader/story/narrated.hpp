#pragma once

#include "../fixture.hpp"
#include "games/star_trader/story/narrator.hpp"

namespace starlane::star_trader {

/// A `Scene` whose rules are narrated.
struct Narrated : Scene {
  explicit Narrated(int number = 0) : seed(std::to_string(number)) { story.captain = "Ada Quill"; }

  /// Runs a rule as a campaign would, and returns the text of its events of one kind.
  std::string told(std::string_view kind, Faces faces, Answers answers, const auto& rule) {
    with(std::move(faces), std::move(answers), [&](Referee& referee) {
      Narrator narrator(story, trader, world, seed, &referee);
      catch_up(narrator);
      const NarratorScope scope(trader, narrator);
      rule(referee);
      catch_up(narrator);
    });
    Words texts;
    for (const Event& event : script->events) {
      if (event.kind == kind) texts.push_back(event.text);
    }
    return joined(texts, "\n");
  }
  /// Does an action, but not the steps after it.
  std::string told(std::string_view kind, const Action& action, Faces faces = {}) {
    REQUIRE(refusal(action).empty());
    return told(kind, std::move(faces), {}, [&](Referee& referee) { perform(trader, world, action, referee); });
  }

  StoryMemory story;
  Seed seed;
};

}  // namespace starlane::star_trader
