#include "games/star_trader/debt/loan.hpp"

#include <algorithm>

#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

void clear_record(Loan& loan) {
  loan.missed = 0;
  loan.stage = DebtStage::none;
}

void tell_what_opens(const Trader& trader, Referee& referee) {
  const auto& empire = constants().empire;
  referee.tell("ship_owned",
               "The ship is yours: a month now costs only wages, its modules sell for cash, and you can 'retire' when "
               "you choose.");
  if (trader.reached_capital || trader.plays_with(HouseRule::rich_routes)) return;
  referee.tell("ship_owned",
               "With {} in hand, you can 'establish' trade routes, which cost {} and earn {} a month each.",
               empire.reserve, empire.cost, empire.income);
}

void close_loan(Trader& trader, Referee& referee) {
  Loan& loan = trader.loan;
  const bool was_mortgaged = loan.principal > Credits{};
  if (!loan.cleared_at) loan.cleared_at = trader.tick;
  loan.principal = loan.full_instalment = loan.surcharge = Credits{};
  loan.reviews = 0;
  loan.due.reset();
  clear_record(loan);
  for (Fitting& fitted : trader.ship.modules) fitted.owner = Owner::captain;
  for (Fitting& spare : trader.ship.spares) spare.owner = Owner::captain;
  referee.tell(Voice::good, "loan_cleared", "The debt is paid off. You owe nobody a credit.");
  if (was_mortgaged) {
    narrate(trader, referee, tell_loan_cleared);
    tell_what_opens(trader, referee);
  }
  if (const Credits left = std::exchange(loan.yard_credit, {}); left > Credits{})
    trader.transact(left, referee, "module_sold", "The yard pays you the {} that it was holding.", left);
}

void reduce_debt(Trader& trader, Credits amount, Referee& referee) {
  Loan& loan = trader.loan;
  const Credits before = instalment_of(loan);
  loan.debt -= amount;
  if (loan.debt == Credits{}) {
    close_loan(trader, referee);
  } else if (const Credits after = instalment_of(loan); after < before) {
    referee.tell(Voice::good, "instalment_falls", "Your instalment falls from {} to {}.", before, after);
    if (loan.debt * 2 <= loan.principal && (loan.debt + amount) * 2 > loan.principal)
      narrate(trader, referee, tell_loan_half_paid);
  }
}

void miss_payment(Loan& loan, Credits due, Referee& referee) {
  loan.arrears += due;
  ++loan.missed;
  const int stage = std::min(loan.missed, static_cast<int>(DebtStage::seizure));
  loan.stage = std::max(loan.stage, static_cast<DebtStage>(stage));
  referee.tell(Voice::bad, "payment_missed", "You cannot pay the {} that is due, and are {} in arrears: {}.", due,
               loan.arrears, meaning_of(loan.stage));
}

/// Sets a sum that the lender has received against the arrears first, and then against the principal.
void credit_the_loan(Trader& trader, Credits amount, Referee& referee) {
  Loan& loan = trader.loan;
  loan.arrears -= std::min(loan.arrears, amount);
  if (loan.arrears == Credits{} && loan.stage != DebtStage::none && loan.stage != DebtStage::seizure) {
    clear_record(loan);
    referee.tell(Voice::good, "arrears_paid", "The arrears are paid, and your record is clean again.");
  }
  reduce_debt(trader, amount, referee);
}

}  // namespace

void set_terms(Loan& loan, Credits instalment) {
  loan.principal = loan.debt;
  loan.full_instalment = instalment;
  loan.surcharge = Credits{};
  loan.reviews = 0;
  loan.arrears = Credits{};
  clear_record(loan);
}

Credits instalment_of(const Loan& loan) {
  if (loan.debt <= Credits{} || loan.principal <= Credits{}) return Credits{};
  const int step = constants().percent.loan_step;
  const std::int64_t paid = std::max(loan.principal - loan.debt, Credits{}).amount();
  const std::int64_t steps = paid * 100 / (loan.principal.amount() * step);
  return loan.full_instalment.scaled(100 - (steps * step));
}

Credits worse_instalment(ShipType ship) {
  return constants_of(ship).instalment.scaled(constants().percent.worse_terms);
}

Credits loan_step(const Loan& loan) { return loan.principal.scaled(constants().percent.loan_step); }

Credits sum_to_next_step(const Loan& loan) {
  const std::int64_t step = loan_step(loan).amount();
  return step > 0 && loan.debt > Credits{} ? Credits{((loan.debt.amount() - 1) % step) + 1} : loan.debt;
}

Credits payment_due(const Trader& trader) {
  return trader.stripped ? Credits{} : std::min(instalment_of(trader.loan), trader.loan.debt - trader.loan.arrears);
}

Credits arrears_called_in(const Trader& trader) {
  return !trader.stripped && trader.loan.arrears == trader.loan.debt ? trader.loan.arrears : Credits{};
}

void pay_instalment(Trader& trader, Referee& referee) {
  if (const Credits taken = std::min(arrears_called_in(trader), trader.credits); taken > Credits{}) {
    referee.ruling("once only arrears are owed, each upkeep takes as much of them as the purse holds");
    repay(trader, taken, referee);
  }
  const Credits due = payment_due(trader);
  if (due <= Credits{}) return;
  referee.ruling("the loan is paid before wages, in full or not at all, and bears no interest");
  if (trader.credits < due) {
    miss_payment(trader.loan, due, referee);
    narrate(trader, referee, tell_missed_payment);
    return;
  }
  trader.loan.missed = 0;
  trader.transact(-due, referee, "instalment", "You pay the instalment of {}, and owe {}.", due,
                  trader.loan.debt - due);
  reduce_debt(trader, due, referee);
}

std::optional<Loan> loan_after_review(const Trader& trader, int tick) {
  if (!trader.plays_with(HouseRule::rising_payments) || trader.stripped || !trader.loan.is_outstanding()) return {};
  const PaymentRules& rules = house_constants().payments;
  if (tick < rules.first_review) return {};
  // The lender presses only as hard as the captain has prospered, so that one who falls behind can recover.
  const std::int64_t notoriety = notoriety_of(trader);
  Loan loan = trader.loan;
  if (loan.reviews < rules.reviews_with_interest)
    loan.debt += std::min(loan.debt, trader.ship.stats().price).scaled(rules.interest[trader.ship.type] * notoriety);
  loan.full_instalment -= loan.surcharge;
  loan.surcharge = rules.rise[trader.ship.type] * (++loan.reviews * notoriety);
  loan.full_instalment += loan.surcharge;
  return loan;
}

void review_loan(Trader& trader, Referee& referee) {
  const auto reviewed = loan_after_review(trader, trader.tick);
  if (!reviewed) return;
  const Loan before = std::exchange(trader.loan, *reviewed);
  const Credits interest = reviewed->debt - before.debt;
  const Credits instalment = instalment_of(*reviewed);
  referee.tell(interest > Credits{} || instalment > instalment_of(before) ? Voice::warning : Voice::plain,
               "loan_review", "The lender reviews your loan{}. Your instalment was {}, and is now {}.",
               interest > Credits{} ? formatted(", and adds {} of interest", interest) : "", instalment_of(before),
               instalment);
}

void repay(Trader& trader, Credits amount, Referee& referee) {
  trader.transact(-amount, referee, "repaid", "You pay {} to the lender, and owe {}.", amount,
                  trader.loan.debt - amount);
  credit_the_loan(trader, amount, referee);
}

bool is_mortgaged(const Trader& trader, const Fitting& fitting) {
  return fitting.owner == Owner::lender && trader.loan.is_outstanding();
}

void settle_yard_credit(Trader& trader, Referee& referee) {
  Loan& loan = trader.loan;
  if (loan.yard_credit == Credits{}) return;
  const Credits sum = std::min(loan.yard_credit, loan.debt);
  loan.yard_credit -= sum;
  referee.tell("yard_credit_repaid", "The yard sends the lender {} for the modules that you sold, and you owe {}.", sum,
               loan.debt - sum);
  credit_the_loan(trader, sum, referee);
}

void pay_fine(Trader& trader, Credits fine, Referee& referee) {
  const Credits paid = std::min(fine, trader.credits);
  if (paid == fine) {
    trader.transact(-paid, referee, "fine", "You pay a fine of {}.", fine);
    return;
  }
  referee.ruling("a fine that you cannot pay joins the arrears");
  trader.loan.debt += fine - paid;
  trader.loan.arrears += fine - paid;
  trader.transact(-paid, referee, "fine", "You are fined {}. You pay {}, and the rest joins your arrears.", fine, paid);
}

bool faces_seizure(const Trader& trader, const World& world, const Port& port) {
  const Loan& loan = trader.loan;
  if (trader.stripped || loan.stage < DebtStage::repossession) return false;
  const bool lenders_own = loan.lender ? port.is_of(*loan.lender) : loan.lender_port == port.hex;
  return lenders_own || (loan.stage == DebtStage::seizure && has_wan(trader, world, port.hex));
}

bool can_stop_seizure(const Trader& trader) {
  return trader.loan.stage != DebtStage::seizure && trader.credits >= trader.loan.arrears;
}

bool would_lose_the_ship(const Trader& trader, const World& world, const Port& port) {
  return faces_seizure(trader, world, port) && !can_stop_seizure(trader);
}

std::string_view meaning_of(DebtStage stage) {
  constexpr EnumMap<DebtStage, std::string_view> meanings{{
      "the lender is content",
      "your ship is flagged, so any WAN roll of 3 or less brings an inspection",
      "the ship will be seized at the lender's ports",
      "the ship will be seized at any port on the WAN or of the lender, unless you first clear the whole debt",
  }};
  return meanings[stage];
}

std::string payment_warning(const Trader& trader, Credits purse, int ticks) {
  const Credits due = payment_due(trader);
  if (purse >= due || next_month(trader) > trader.tick + ticks) return {};
  return formatted("{} falls due on tick {}, and with {} you would miss the payment", due, next_month(trader), purse);
}

Verdict check_spending(const Trader& trader, Credits cost) {
  if (cost > trader.credits)
    return Verdict::forbidden(formatted("that costs {}, and you have {}", cost, trader.credits));
  const Credits left = trader.credits - cost;
  const Credits fuel = trader.ship.stats().refuel;
  if (!trader.stripped && trader.ship.jumps_available() == 0 && left < fuel && trader.credits >= fuel)
    return Verdict::risky(formatted("your tanks are dry, and {} would not fill them", left));
  return Verdict::risky(trader.credits >= payment_due(trader) ? payment_warning(trader, left, 1) : "");
}

Verdict check(const Trader& trader, const World& /*world*/, const Pay& pay) {
  if (trader.loan.debt == Credits{}) return forbidden("Clearing the loan", "you owe nothing");
  if (pay.amount <= Credits{}) return forbidden("Clearing the loan", "a payment must be at least {}", Credits{1});
  if (pay.amount > trader.loan.debt) return forbidden("Clearing the loan", "you owe only {}", trader.loan.debt);
  if (pay.amount == trader.loan.debt && pay.amount <= trader.credits) return {};
  Verdict verdict = check_spending(trader, pay.amount);
  if (verdict.legal() && trader.loan.stage == DebtStage::seizure)
    verdict.warning = "after three missed payments, only clearing the whole debt stops the seizure";
  return verdict;
}

void carry_out(Trader& trader, const World& /*world*/, const Pay& pay, Referee& referee) {
  repay(trader, pay.amount, referee);
}

Verdict check(const Trader& trader, const World& world, const Refinance& /*refinance*/) {
  const Loan& loan = trader.loan;
  if (loan.stage == DebtStage::none)
    return forbidden("Debt", "a buy-out is only for a captain who has missed a payment");
  if (loan.bought_out) return forbidden("Debt", "a buy-out is offered only once");
  const Port port = port_here(trader, world);
  if (port.type != PortType::core || !port.polity || parent_polity(*port.polity) == loan.lender)
    return forbidden("Debt", "a buy-out is offered only at a Core World of a polity other than your lender");
  return {};
}

void carry_out(Trader& trader, const World& world, const Refinance& /*refinance*/, Referee& referee) {
  Loan& loan = trader.loan;
  referee.ruling("a buy-out is offered once, with higher instalments");
  set_terms(loan, worse_instalment(trader.ship.type));
  loan.lender = parent_polity(*port_here(trader, world).polity);
  loan.lender_port.reset();
  loan.bought_out = true;
  referee.tell(Voice::good, "refinanced",
               "{} buys out your debt of {}. Your record is clean, and the instalment is {}.",
               name_of(*loan.lender, trader), loan.debt, loan.full_instalment);
}

}  // namespace starlane::star_trader
