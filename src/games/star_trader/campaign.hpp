#pragma once

#include <memory>

#include "engine/game.hpp"
#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/story/memory.hpp"

namespace starlane::star_trader {

/// Adapts Star Trader to the engine: it parses commands and returns reports. The rules are in actions/play.hpp.
class TraderCampaign : public Campaign {
 public:
  /// `seed` is the campaign's. Whatever the story lacks, as in a save that has none, is made up from it.
  TraderCampaign(std::shared_ptr<const World> world, Trader trader, StoryMemory story = {}, Seed seed = Seed(""));
  TraderCampaign(const TraderCampaign&) = delete;
  TraderCampaign& operator=(const TraderCampaign&) = delete;

  static const std::vector<Verb>& verbs();

  const Trader& trader() const { return trader_; }

  /// Tells who the captain is, when the campaign is new.
  void introduce_captain(Referee& referee);

  Node state() const override;
  std::vector<Move> candidates() const override;
  Verdict judge(const Words& move) const override;
  Forecast forecast(const Words& move) const override;
  void perform(const Words& move, Referee& referee) override;
  bool has_step() const override;
  void step(Referee& referee) override;
  Report view(const Words& words) const override;
  Page situation() const override;
  std::string scene() const override;
  bool over() const override { return trader_.ending.has_value(); }
  Credits purse() const override { return trader_.credits; }
  std::optional<std::string> broken_invariant() const override;
  void resolve_alias(std::string& key, std::string& value) const override;
  MapMarks marks() const override;
  std::unique_ptr<Dashboard> dashboard(const std::vector<Move>& legal) const override;
  std::string character() const override { return story_.captain; }
  KnownPlace here() const override;
  std::vector<KnownPlace> places_off_the_map() const override;
  Report describe_place(const KnownPlace& place) const override;
  std::vector<Person> people() const override;
  std::vector<Thread> threads() const override;

 private:
  /// Runs a rule, with a narrator if anyone is listening.
  void narrated(Referee& referee, const std::function<void()>& rule);

  std::shared_ptr<const World> world_;
  Trader trader_;
  StoryMemory story_;
  Seed seed_;
  PlaceWords places_{trader_, *world_};
};

}  // namespace starlane::star_trader
