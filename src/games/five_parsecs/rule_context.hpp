#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "games/five_parsecs/state/roster.hpp"
#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

struct RuleContext {
  State& state;
  const Setting& setting;
  Referee& referee;
};

/// Adds `change`, keeping the result between 0 and `max_value`.
void adjust(int& value, std::int64_t change);
void adjust(Credits& sum, Credits change);
/// Changes the crew's credits and records the change in the ledger. Credits never go below 0.
void transact(RuleContext& context, Credits change, std::string_view kind, std::string_view what);
/// How many of something the crew can buy at this price, up to `most`.
int affordable(const State& state, Credits price, std::int64_t most);

/// Tells the player that the move which they typed early will not be made, if there is one.
void drop_early_move(RuleContext& context, std::string_view why);

/// Returns the key of the chosen option.
std::string ask_key(RuleContext& context, const Question& question);
/// Asks for a number from `least` to `most`, offering only the `suggestions`.
int ask_amount(RuleContext& context, std::string key, std::string prompt, std::vector<Option> suggestions, int least,
               int most);
/// Accepts any text. If the player picks an offered name, returns the name and not its key.
std::string ask_name(RuleContext& context, std::string key, std::string prompt, const Words& offered);
/// Returns the chosen member's id. The crew must not be empty.
std::string ask_member(RuleContext& context, std::string prompt);
/// `among` must not be empty. Items with the same name and holder are offered once.
Holding ask_holding(RuleContext& context, std::string key, std::string prompt, const std::vector<Holding>& among);
/// Offers +1 on a roll for each credit spent, up to `useful`, and returns the bonus bought.
int buy_bonus(RuleContext& context, std::string key, std::string_view situation, int useful);

}  // namespace starlane::five_parsecs
