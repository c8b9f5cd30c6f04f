#include <algorithm>

#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/story/narrator.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/story/score.hpp"

namespace starlane::star_trader {
namespace {

Words fate_of_captain(Narrator& narrator) {
  const Trader& trader = narrator.trader;
  Facts facts = narrator.facts();
  const bool is_stuck = trader.ending == Ending::stuck;
  const bool is_free = !is_stuck && !trader.stripped && trader.loan.debt == Credits{};
  add_if(facts, "stuck", is_stuck);
  add_if(facts, "free", is_free);
  add_if(facts, "shipless", trader.stripped);
  add_if(facts, "owing", trader.loan.debt > Credits{});
  add_if(facts, "rich", trader.credits >= trader.ship.stats().price.scaled(50));
  add_words(facts, "months", counted_in_words(std::max(1, trader.tick / constants().ticks.month), "month"));
  const auto& arrivals = narrator.story.arrivals;
  const auto haunt = std::ranges::max_element(arrivals, {}, [](const auto& port) { return port.second; });
  if (haunt != arrivals.end() && haunt->second >= 3) {
    add_words(facts, "haunt", narrator.place_name(haunt->first));
    add_words(facts, "calls", counted_in_words(haunt->second, "time"));
  }
  const Passage background =
      prose_list("captain/backgrounds").with_id(narrator.story.background, facts, narrator.random());
  Words sentences{narrator.line("epilogue/captain", facts), part_of(background, is_free ? "won" : "lost")};
  sentences.push_back(narrator.line("epilogue/haunt", facts));
  return sentences;
}

std::string fate_of_ambition(const Trader& trader) {
  const std::string& title = constants_of(trader.ambition->kind).title;
  if (has_won(trader))
    return formatted("{} outlives you. {} sends a bottle every year, with no note.", title, trader.rival);
  return formatted("{} is remembered as the work of {}. You know who else had a hand in it.", title, trader.rival);
}

/// Tells of those aboard, of the dead, and of whoever left last.
Words fates_of_crew(Narrator& narrator) {
  Words sentences;
  const auto& shipmates = narrator.story.shipmates;
  const auto has_gone_ashore = [](const Shipmate& mate) { return mate.farewell && mate.farewell != Farewell::killed; };
  for (auto mate = shipmates.begin(); mate != shipmates.end(); ++mate) {
    if (has_gone_ashore(*mate) && std::any_of(mate + 1, shipmates.end(), has_gone_ashore)) continue;
    Facts facts = narrator.facts();
    add_shipmate(facts, *mate, narrator);
    add_if(facts, "aboard", !mate->farewell);
    if (mate->farewell != Farewell::killed)
      sentences.push_back(part_of(prose_list("crew/traits").with_id(mate->trait, facts, narrator.random()), "later"));
    sentences.push_back(narrator.line("epilogue/crew", facts));
  }
  return sentences;
}

Words fates_of_others(Narrator& narrator) {
  const StoryMemory& story = narrator.story;
  Words sentences;
  const auto best = std::ranges::max_element(story.clients, {}, [](const Client& client) {
    return client.last_result == JobResult::done ? client.successes : 0;
  });
  const auto worst = std::ranges::max_element(
      story.clients, {}, [](const Client& client) { return client.was_let_down() ? client.failures : 0; });
  const auto tell_of = [&](const Client& client) {
    Facts facts = narrator.facts();
    add_client(facts, client);
    sentences.push_back(narrator.line("epilogue/client", facts));
  };
  if (best != story.clients.end() && best->last_result == JobResult::done) tell_of(*best);
  if (worst != story.clients.end() && worst->was_let_down()) tell_of(*worst);
  const auto ship = std::ranges::max_element(story.ships_met, {}, [](const KnownShip& met) {
    return std::pair(met.parting != Parting::passed, met.meetings);
  });
  if (ship != story.ships_met.end()) {
    Facts facts = narrator.facts();
    add_known_ship(facts, *ship, narrator);
    sentences.push_back(narrator.line("epilogue/ship", facts));
  }
  return sentences;
}

}  // namespace

void tell_epilogue(Narrator& narrator) {
  narrator.tell("epilogue", fate_of_captain(narrator));
  if (narrator.trader.ambition) narrator.tell("epilogue", {fate_of_ambition(narrator.trader)});
  narrator.tell("epilogue", fates_of_crew(narrator));
  narrator.tell("epilogue", fates_of_others(narrator));
  const Score score = score_of(narrator.story, narrator.trader);
  Words parts;
  for (const Score::Part& part : score.parts) {
    if (part.points != 0) parts.push_back(formatted("{} for {}", with_thousands(part.points), part.text));
  }
  narrator.tell("score", {formatted("Score: {}, {}.", with_thousands(score.total), score.rank),
                          parts.empty() ? "" : formatted("That is {}.", listed(parts))});
}

}  // namespace starlane::star_trader
