#include "games/star_trader/losing/stuck.hpp"

#include <algorithm>

#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {

bool is_stuck(const Trader& trader) {
  const auto shuns = [&](Faction faction) { return trader.standing[faction] <= level::banned; };
  return std::ranges::all_of(trader.polities.roles(), shuns) &&
         (!is_active(trader, Faction::wrulis_claimant) || shuns(Faction::wrulis_claimant));
}

Verdict check(const Trader& trader, const World& /*world*/, const LastPlay& play) {
  if (!is_stuck(trader))
    return forbidden("Stuck", "the last play is for a captain at -2 or worse with {}",
                     trader.polities.empty() ? "all seven polities" : "every polity");
  if (play.faction == Faction::order || !is_active(trader, play.faction))
    return forbidden("Stuck", "choose one of the polities");
  return {};
}

void carry_out(Trader& trader, const World& world, const LastPlay& play, Referee& referee) {
  if (world.tables.last_play.roll(referee) == Outcome::success) {
    set_standing(trader, play.faction, level::unwelcome, "your last play has moved it", referee);
    return;
  }
  trader.ending = Ending::stuck;
  referee.tell(Voice::bad, "game_over", "{} is not moved. Every port is shut to you, and the campaign is over.",
               name_of(play.faction, trader));
  narrate(trader, referee, tell_epilogue);
}

Verdict check(const Trader& trader, const World& /*world*/, const Retire& /*retire*/) {
  if (!trader.stripped && !is_stuck(trader) && !has_won(trader) && trader.loan.debt > Credits{})
    return forbidden("Losing", "you may retire once the debt is paid, or when Stripped or Stuck");
  return Verdict::risky(next_stage(trader) != nullptr ? "that ends the campaign, with your ambition unfinished"
                                                      : "that ends the campaign");
}

void carry_out(Trader& trader, const World& /*world*/, const Retire& /*retire*/, Referee& referee) {
  trader.ending = has_won(trader) ? Ending::won : Ending::retired;
  referee.tell(Voice::heading, "game_over", "You retire on tick {}, with {} and a debt of {}", trader.tick,
               trader.credits, trader.loan.debt);
  narrate(trader, referee, tell_epilogue);
}

}  // namespace starlane::star_trader
