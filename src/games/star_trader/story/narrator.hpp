#pragma once

#include <optional>
#include <string>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"
#include "games/star_trader/story/memory.hpp"
#include "games/star_trader/story/prose.hpp"

namespace starlane::star_trader {

/// Writes the story of one move or step. It can change only the story, and never takes a die or a pick of the game.
class Narrator {
 public:
  /// Without a listener, it tells nothing.
  Narrator(StoryMemory& memory, const Trader& state, const World& map, Seed campaign, Referee* listener = nullptr)
      : story(memory), trader(state), world(map), seed(campaign.with("story")), listener_(listener) {}
  /// Draws from a stream that does not depend on how much else has been told.
  Narrator(const Narrator& other, Seed stream)
      : story(other.story), trader(other.trader), world(other.world), seed(other.seed), random_(Random(stream)) {}

  Random& random();
  /// Is true `times` in `out_of`.
  bool chance(std::size_t times, std::size_t out_of) { return random().below(out_of) < times; }

  /// The facts that every list can use: the captain, the ship, the place, the crew and the loan.
  Facts facts() const;
  std::string place_name(Hex hex) const;
  /// Whether the players know that nobody lives in the system.
  bool is_deserted(Hex hex) const;
  /// Draws an entry of the list that has not been told lately. It is empty if none fits.
  Passage draw(std::string_view list, const Facts& facts);
  std::string line(std::string_view list, const Facts& facts) { return part_of(draw(list, facts)); }
  /// Makes up a name of which no part belongs to anyone in the story.
  std::string new_name();

  /// Tells the sentences that are not empty, as one event.
  void tell(std::string_view kind, Words sentences) const;

  StoryMemory& story;
  const Trader& trader;
  const World& world;
  const Seed seed;

 private:
  Referee* listener_ = nullptr;
  /// It is made when first needed, so that loading a save does not move the stream on.
  std::optional<Random> random_;
};

/// Lets the rules reach a narrator for as long as this lives. A question can end a rule at any point.
class NarratorScope {
 public:
  NarratorScope(Trader& trader, Narrator& narrator) : trader_(trader) { trader_.narrator = &narrator; }
  NarratorScope(const NarratorScope&) = delete;
  NarratorScope& operator=(const NarratorScope&) = delete;
  ~NarratorScope() { trader_.narrator = nullptr; }

 private:
  Trader& trader_;
};

/// Makes the story agree with the state, which may have come from `set` or from a save that had no story.
void catch_up(Narrator& narrator);
void catch_up_captain(Narrator& narrator);
void catch_up_crew(Narrator& narrator);
void catch_up_jobs(Narrator& narrator);

/// Adds what the prose can say about one of these.
void add_shipmate(Facts& facts, const Shipmate& mate, const Narrator& narrator);
void add_client(Facts& facts, const Client& client);
void add_known_ship(Facts& facts, const KnownShip& ship, const Narrator& narrator);

}  // namespace starlane::star_trader
