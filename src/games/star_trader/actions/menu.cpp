#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/advancement/amends.hpp"
#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

/// Writes the move for each kind of action.
struct MoveWriter {
  const Trader& trader;
  const World& world;
  const PlaceWords& places;

  static Move offer(std::string_view verb, NamedValues values, std::string summary, bool is_minor = false) {
    return {find_verb(action_verbs(), verb).verb, values, std::move(summary), is_minor};
  }
  static Move offer_minor(std::string_view verb, NamedValues values, std::string summary) {
    return offer(verb, values, std::move(summary), true);
  }
  Port port() const { return port_here(trader, world); }
  Credits price(Credits listed) const { return price_at(trader, port(), listed); }

  Move operator()(const Dock& /*dock*/) const {
    if (would_lose_the_ship(trader, world, port())) return offer("dock", {}, "Dock, and lose the ship to the lender");
    const Entry entry = welcome_at(trader, port()).entry;
    if (entry == Entry::free) return offer("dock", {}, "Dock here");
    return offer("dock", {},
                 formatted("{}: 1-2 costs a tick and {}, 3-4 brings an inspection",
                           entry == Entry::bluff ? "Bluff your way in" : "Roll to enter", constants().fees.detention));
  }
  Move operator()(const Sell& sell) const {
    const Credits paid = peek_cargo(trader.ship, sell.cargo, sell.slots, trader.location).paid;
    return offer("sell", {{"cargo", sell.cargo}, {"slots", sell.slots}},
                 formatted("For {}; it cost {}{}", offer_for(trader, world, port(), sell.cargo, sell.slots), paid,
                           is_banned_at(trader, sell.cargo, port()) ? "; banned here" : ""));
  }
  Move operator()(const SellAll& /*sale*/) const {
    Credits takings;
    Credits paid;
    for (const Sell& sale : lawful_sales(trader, port())) {
      takings += offer_for(trader, world, port(), sale.cargo, sale.slots);
      paid += peek_cargo(trader.ship, sale.cargo, sale.slots, trader.location).paid;
    }
    return offer("sell", {{"slots", "all"}}, formatted("For {}; it cost {}", takings, paid));
  }
  Move operator()(const Buy& buy) const {
    const int most = most_to_buy(trader, world, port(), buy.cargo);
    return offer("buy", {{"cargo", buy.cargo}, {"slots", buy.slots}},
                 formatted("For {}{}", cost_of(trader, port(), buy.cargo, buy.slots),
                           is_banned_anywhere(trader, buy.cargo) ? "; banned in places" : ""),
                 buy.slots < most);
  }
  Move operator()(const Dump& dump) const {
    return offer_minor("dump", {{"cargo", dump.cargo}, {"slots", dump.slots}}, "Throw it overboard");
  }
  Move operator()(const Accept& accept) const {
    const Mission& job = trader.visit->board[accept.posting];
    return offer("accept", {{"number", job.number}},
                 formatted("{}; {}; {} to succeed", describe(job, trader, world),
                           how_far(trader, world, *job.destination), odds_of_success(job, trader.ship, world)));
  }
  Move operator()(const Reroll& reroll) const {
    return offer_minor("reroll", {{"number", trader.visit->board[reroll.posting].number}},
                       "Ask for another job in its place");
  }
  Move operator()(const Abandon& abandon) const {
    return offer_minor("abandon", {{"number", trader.missions[abandon.mission].number}},
                       describe(trader.missions[abandon.mission], trader, world));
  }
  Move operator()(const Refuel& /*refuel*/) const {
    return offer(
        "refuel", {},
        formatted("From {} to {} fuel, for {}", trader.ship.fuel, trader.ship.tank(), refuel_price(trader, port())));
  }
  Move operator()(const RepairModule& repair) const {
    return offer("repair", {{"part", repair.module}}, formatted("For {}", price(*repair_price_at(port()))));
  }
  Move operator()(const RepairDrive& /*repair*/) const {
    return offer("repair", {{"part", "drive"}}, formatted("For {}", price(*repair_price_at(port()))));
  }
  Move operator()(const RepairHull& /*repair*/) const {
    return offer("repair", {{"part", "hull"}}, formatted("One box, for {}", price(constants().fees.hull_repair)));
  }
  Move operator()(const RepairAll& /*repair*/) const {
    const RepairBill bill = repair_bill(trader, port());
    return offer("repair", {{"part", "all"}}, formatted("{}, for {}", counted(bill.repairs(), "repair"), bill.cost));
  }
  Move operator()(const Hire& hire) const {
    const bool common = hire.die == skill::common;
    return offer("hire", {{"role", hire.role}, {"die", common ? Node() : Node(hire.die)}},
                 formatted("A d{} on {}, for {} a month", hire.die, duties_of(hire.role), wage_for(hire.die)),
                 !common || (hire.role != Role::broker && hire.role != Role::navigator));
  }
  Move operator()(const Train& train) const {
    return offer_minor("train", {{"role", train.role}},
                       formatted("To a d{}, for {}", trader.ship.crew_die(train.role) + skill::step,
                                 price(constants().fees.training)));
  }
  Move operator()(const Dismiss& dismiss) const {
    return offer_minor("dismiss", {{"role", dismiss.role}}, "Pay off " + trader.ship.crew_member(dismiss.role)->name);
  }

  Move operator()(const Travel& travel) const {
    const auto there = port_at(trader, world, travel.to);
    const bool on_course = trader.course && trader.course->to == travel.to && trader.course->via == travel.via;
    const bool has_job = trader.has_mission_to(travel.to);
    Words parts{describe(travel, trader, world)};
    if (has_job) parts.emplace_back("your mission");
    if (const Stage* stage = next_stage(trader); stage != nullptr && stage->at == travel.to)
      parts.emplace_back("your ambition");
    parts.push_back(there ? prospects_at(trader, world, *there) : "empty space");
    return offer("travel", {{"place", places.word_for(travel.to)}, {"via", travel.via ? Node(*travel.via) : Node()}},
                 capitalised(joined(parts, "; ")),
                 !on_course && (travel.via || !(has_job || (there && may_dock(trader, *there)))));
  }
  Move operator()(const Wait& /*wait*/) const { return offer("wait", {}, {}, trader.visit.has_value()); }
  Move operator()(const CallForTow& /*call*/) const {
    return offer("call", {}, formatted("Wait for a tow to the nearest port, for up to {}", constants().fees.tow));
  }

  Move operator()(const Fight& fight) const {
    const Combat& combat = *trader.combat;
    const std::string_view command = id_of(fight.intent);
    if (intent_of(combat.enemy) == Intent::flee)
      return offer(command, {}, fight.intent == Intent::attack ? "Give chase, and fire if you keep up" : "Let them go");
    if (fight.intent == Intent::attack)
      return offer(command, {}, "Trade fire: 3-4 is a glancing hit, 5 or more a solid one");
    if (fight.intent == Intent::evade)
      return offer(command, {}, formatted("Dodge their fire on a 5 or more of your d{}", trader.ship.drive_die()));
    const double chance = forecast_of(fight, trader, world).odds["success"];
    return offer(command, {}, formatted("Get away {} of the time, or take a free shot", percent(chance)));
  }

  Move operator()(const Pay& pay) const {
    const Loan& loan = trader.loan;
    if (pay.amount == loan.arrears) {
      const bool too_late = loan.stage == DebtStage::seizure && pay.amount < loan.debt;
      return offer(
          "pay", {{"owed", "arrears"}},
          formatted("Pay {}, {}", pay.amount, too_late ? "which will not stop the seizure" : "and clear your record"));
    }
    return offer("pay", {{"amount", pay.amount.amount()}},
                 pay.amount == loan.debt ? "Pay off the whole debt" : "Pay down the loan, and lower the instalment");
  }
  Move operator()(const Refinance& /*refinance*/) const {
    return offer("refinance", {},
                 formatted("A new lender and a clean record, at {}% instalments", constants().percent.worse_terms));
  }
  Move operator()(const Work& work) const {
    return offer("work", {{"ticks", work.ticks == 1 ? Node() : Node(work.ticks)}},
                 formatted("Earn {} in {}", constants().fees.labour * work.ticks, counted(work.ticks, "tick")));
  }
  Move operator()(const Surrender& /*surrender*/) const {
    return offer_minor("surrender", {}, "Give up the ship, and keep the debt");
  }
  Move operator()(const Borrow& borrow) const {
    return offer(
        "borrow", {{"ship", borrow.ship}},
        formatted("{} more debt, at {} a month", constants_of(borrow.ship).price, worse_instalment(borrow.ship)));
  }
  Move operator()(const ClaimDerelict& /*claim*/) const {
    return offer("claim", {}, "Follow a lead: on a 3 or more, the derelict flies");
  }
  Move operator()(const LastPlay& play) const {
    return offer("last-play", {{"faction", trader.polities.id(play.faction)}},
                 "On a 5 or more your standing returns to -1; otherwise the campaign ends");
  }
  Move operator()(const Retire& /*retire*/) const {
    return offer("retire", {}, {}, !trader.stripped && !is_stuck(trader) && !has_won(trader));
  }

  Move operator()(const Install& install) const {
    const Module module = install.module;
    const bool spare = carries_spare(trader.ship, module);
    const bool credit = trader.loan.yard_credit > Credits{};
    const std::string cost =
        formatted("For {}{}", cash_to_install(trader, port(), module), credit ? " and yard credit" : "");
    return offer("install", {{"module", module}},
                 formatted("{}: {}", spare ? "From the hold" : cost, effect_of(module, trader)), !spare && !credit);
  }
  Move operator()(const SellModule& sale) const {
    return offer_minor(
        "uninstall", {{"module", sale.module}},
        formatted("Sell it for {}{}", resale_value(sale.module),
                  sells_for_cash(trader, sale.module) ? "" : ", paid towards a replacement or to the lender"));
  }
  Move operator()(const TradeUp& trade) const {
    const ShipConstants& listed = constants_of(trade.ship);
    return offer_minor(
        "trade-up", {{"ship", trade.ship}},
        formatted("{} more debt, at {} a month", listed.price - trade_in_value(trader.ship), listed.instalment));
  }
  Move operator()(const Establish& establish) const {
    const RouteTerms terms = route_terms(trader, world, establish.to);
    const bool is_short = trader.plays_with(HouseRule::rich_routes) && world.region &&
                          distance(trader.location, establish.to) < house_constants().routes.longest / 2;
    return offer("establish", {{"port", places.word_for(establish.to)}},
                 formatted("A trade route that earns {} a month, for {}", terms.income, terms.cost), is_short);
  }
  Move operator()(const Prepare& prepare) const {
    const Mission& job = trader.missions[prepare.mission];
    const auto chance = [&](const Mission& it) {
      return whole_percent(odds_of_mission(it, trader.ship, world)[Outcome::success]);
    };
    return offer("prepare", {{"number", job.number}},
                 formatted("{}: from {} to {} to succeed, for {}", title_of(job, world), chance(job),
                           chance(prepared_once_more(job)), preparation_cost(job)));
  }
  Move operator()(const Pursue& /*pursue*/) const {
    return offer("pursue", {}, capitalised(describe_next_stage(trader, world)));
  }
  Move operator()(const MakeAmends& make) const {
    const Amends* open = amends_to(trader, make.faction);
    std::string summary = open == nullptr ? "Ask what it would take" : "Take their next job";
    if (open != nullptr && open->task == AmendsTask::reparation)
      summary = formatted("Pay a reparation of {}", reparation_of(trader));
    return offer("amends", {{"faction", trader.polities.id(make.faction)}}, summary);
  }
};

}  // namespace

Move move_for(const Action& action, const Trader& trader, const World& world, const PlaceWords& places) {
  return std::visit(MoveWriter{trader, world, places}, action);
}

}  // namespace starlane::star_trader
