#pragma once

#include <string>

#include "games/star_trader/actions/action.hpp"

namespace starlane::star_trader {

/// Makes the whole debt the new principal, and forgets any missed payments.
void set_terms(Loan& loan, Credits instalment);
/// The monthly payment, which falls by a step for each tenth of the principal that is repaid.
Credits instalment_of(const Loan& loan);
/// The higher instalment that follows a buy-out or a second loan.
Credits worse_instalment(ShipType ship);
/// A tenth of the principal.
Credits loan_step(const Loan& loan);
/// The least payment that lowers the instalment, or else the whole debt.
Credits sum_to_next_step(const Loan& loan);
/// The loan payment at the next monthly upkeep.
Credits payment_due(const Trader& trader);
/// What the next upkeep takes when only arrears are owed, as after a fine on a paid-off loan.
Credits arrears_called_in(const Trader& trader);
/// The loan as the house rule `rising-payments` would leave it at a Season that begins on this tick, if it applies.
std::optional<Loan> loan_after_review(const Trader& trader, int tick);
void review_loan(Trader& trader, Referee& referee);
void pay_instalment(Trader& trader, Referee& referee);
void repay(Trader& trader, Credits amount, Referee& referee);
/// Whether the price of this module would go to a replacement or to the lender, and not to the captain.
bool is_mortgaged(const Trader& trader, const Fitting& fitting);
/// Sends the lender whatever the shipyard still owes for mortgaged modules.
void settle_yard_credit(Trader& trader, Referee& referee);
/// Whatever the captain cannot pay is added to the arrears.
void pay_fine(Trader& trader, Credits fine, Referee& referee);

/// Whether docking at the port lets the lender take the ship.
bool faces_seizure(const Trader& trader, const World& world, const Port& port);
/// Whether paying the arrears on docking would save the ship. After a third missed payment it does not.
bool can_stop_seizure(const Trader& trader);
/// Whether docking at the port is certain to cost the ship.
bool would_lose_the_ship(const Trader& trader, const World& world, const Port& port);
/// What the lender is doing about missed payments.
std::string_view meaning_of(DebtStage stage);

/// Returns a warning if upkeep falls within `ticks` and `purse` will not cover the loan, or else an empty string.
std::string payment_warning(const Trader& trader, Credits purse, int ticks);
/// Refuses what cannot be afforded, and warns of what would leave too little for the loan or for fuel.
Verdict check_spending(const Trader& trader, Credits cost);

Verdict check(const Trader& trader, const World& world, const Pay& pay);
void carry_out(Trader& trader, const World& world, const Pay& pay, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Refinance& refinance);
void carry_out(Trader& trader, const World& world, const Refinance& refinance, Referee& referee);

}  // namespace starlane::star_trader
