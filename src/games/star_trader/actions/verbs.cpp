#include "games/star_trader/actions/verbs.hpp"

#include <algorithm>

#include "games/star_trader/actions/terms_typed.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/ship/hold.hpp"

namespace starlane::star_trader {

/// A command's arguments, and the campaign that supplies whatever was left out.
struct ParsedCommand {
  VerbArguments arguments;
  const Trader& trader;
  const World& world;
  const PlaceWords& places;

  template <NamedEnum E>
  E term(std::string_view name) const {
    const std::string typed = arguments[name].as_text();
    if constexpr (std::same_as<E, Faction>) {
      if (!trader.polities.empty() || trader.polities.find(typed) != nullptr)
        return parse_faction(typed, name, trader.polities);
    }
    return parse_term<E>(typed, name);
  }
  /// Nothing if no number was typed. A huge one is cut down, so that the rules can refuse it without overflowing.
  std::optional<std::int64_t> number(std::string_view name, std::int64_t largest) const {
    const auto typed = parse_integer(arguments.text(name));
    return typed ? std::optional(std::clamp(*typed, -largest, largest)) : std::nullopt;
  }
  int count(std::string_view name, int fallback) const {
    return static_cast<int>(number(name, 1'000'000).value_or(fallback));
  }
  /// The index of a mission in its list, or the end of the list. With only one, its number need not be typed.
  std::size_t mission_in(const std::vector<Mission>& missions) const {
    if (!arguments.has("number") && missions.size() <= 1) return 0;
    arguments.require("number");
    const auto found = std::ranges::find(missions, count("number", 0), &Mission::number);
    return static_cast<std::size_t>(found - missions.begin());
  }
  std::size_t posting() const { return mission_in(trader.visit.value_or(Visit{}).board); }
};

namespace {

Action parse_buy(const ParsedCommand& typed) {
  const Trader& trader = typed.trader;
  const auto cargo = typed.term<Cargo>("cargo");
  const int most = trader.visit ? most_to_buy(trader, typed.world, port_here(trader, typed.world), cargo) : 1;
  return Buy{cargo, typed.count("slots", std::max(1, most))};
}

Action parse_sell(const ParsedCommand& typed) {
  const auto& hold = typed.trader.ship.hold;
  const bool is_named = typed.arguments.has("cargo");
  if (!is_named && hold.empty()) throw Refused("you carry no cargo");
  const auto is_the_first = [&](const Lot& lot) { return lot.cargo == hold.front().cargo; };
  const bool is_one_kind = std::ranges::all_of(hold, is_the_first);
  if (!is_named && !is_one_kind && typed.arguments.has("slots") && !parse_integer(typed.arguments.text("slots")))
    return SellAll{};
  const Cargo cargo = !is_named && is_one_kind ? hold.front().cargo : typed.term<Cargo>("cargo");
  return Sell{cargo, typed.count("slots", sellable_slots(typed.trader.ship, cargo, typed.trader.location))};
}

Action parse_dump(const ParsedCommand& typed) {
  const auto cargo = typed.term<Cargo>("cargo");
  return Dump{cargo, typed.count("slots", typed.trader.ship.slots_of(cargo))};
}

Action parse_repair(const ParsedCommand& typed) {
  const std::string part = lower_case(typed.arguments.text("part"));
  if (part == "all") return RepairAll{};
  if (part == "hull") return RepairHull{};
  if (part == "drive") return RepairDrive{};
  return RepairModule{parse_term<Module>(part, "module")};
}

Action parse_travel(const ParsedCommand& typed) {
  const auto via = find_enum<Via>(typed.arguments.text("via"));
  const auto& course = typed.trader.course;
  if (!typed.arguments.has("place") && course) return Travel{course->to, via ? via : course->via};
  return Travel{typed.places.find(typed.arguments["place"].as_text()), via};
}

Action parse_pay(const ParsedCommand& typed) {
  const Loan& loan = typed.trader.loan;
  const std::string owed = typed.arguments.text("owed");
  const auto amount = typed.number("amount", 1'000'000'000'000);
  if (owed == "all" && amount) throw BadInput("pay takes an amount or 'all', but not both");
  if (owed == "all") return Pay{std::min(loan.debt, typed.trader.credits)};
  if (owed == "arrears" && loan.arrears == Credits{}) throw Refused("you are not in arrears");
  if (loan.arrears == Credits{}) typed.arguments.require("amount");
  return Pay{amount ? Credits{*amount} : loan.arrears};
}

ActionVerb plain_verb(const char* name, const char* summary, const Action& action) {
  return {{name, summary}, [=](const ParsedCommand& /*typed*/) { return action; }};
}

/// A verb whose action holds just one of the rule book's terms, such as a role or a module.
template <class Chosen, NamedEnum E>
ActionVerb term_verb(const char* name, const char* term, const char* summary) {
  return {{name, summary, {{term, Parameter::Kind::text, Parameter::Presence::required, every_id<E>()}}},
          [=](const ParsedCommand& typed) { return Chosen{typed.term<E>(term)}; }};
}

}  // namespace

const std::vector<ActionVerb>& action_verbs() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  using enum Parameter::Position;
  static const Parameter cargo{"cargo", text, required, every_id<Cargo>()};
  static const Parameter held_cargo{"cargo", text, optional, every_id<Cargo>()};
  static const Parameter slots{"slots", integer, optional, {"all", "max"}, anywhere};
  static const Parameter number{"number", integer, optional};
  static const Parameter place{.name = "place", .kind = text, .presence = optional, .fillers = {"to", "for"}};
  static const Parameter via{.name = "via",
                             .kind = choice,
                             .presence = optional,
                             .choices = every_id<Via>(),
                             .position = last,
                             .fillers = {"by", "via"}};
  static const Parameter part{.name = "part", .kind = text, .label = "MODULE|drive|hull|all"};
  static const Parameter role{"role", text, required, every_id<Role>()};
  static const Parameter die{"die", integer, optional, {}, anywhere, "d10", {}, "d"};
  static const Parameter amount{"amount", integer, optional, {}, anywhere};
  static const Parameter owed{"owed", choice, optional, {"arrears", "all"}, anywhere};
  static const std::vector<ActionVerb> verbs{
      {{"buy", "Buy cargo; without a number, as much as you can", {cargo, slots}}, parse_buy},
      {{"sell", "Sell cargo; without a number, all of it; 'sell all' empties the hold", {held_cargo, slots}},
       parse_sell},
      {{"accept", "Take a mission from the board", {number}},
       [](const ParsedCommand& typed) { return Accept{typed.posting()}; }},
      {{"travel", "Fly to a port, near or far; without one, go on with the journey", {place, via}}, parse_travel},
      plain_verb("dock", "Dock from outside a port, by a roll or a bluff if need be", Dock{}),
      plain_verb("refuel", "Fill the tanks", Refuel{}),
      {{"repair", "Repair a module, the drive, one hull box, or all that you can afford", {part}}, parse_repair},
      {{"hire", "Hire a navigator, gunner, broker, mechanic or pilot", {role, die}},
       [](const ParsedCommand& typed) { return Hire{typed.term<Role>("role"), typed.count("die", skill::common)}; }},
      term_verb<Train, Role>("train", "role", "Raise a crew member's die, at a Core World"),
      term_verb<Dismiss, Role>("dismiss", "role", "Pay off a crew member"),
      term_verb<Install, Module>("install", "module", "Fit a new module, or a spare, at a shipyard"),
      term_verb<SellModule, Module>("uninstall", "module",
                                    "Sell a module to a shipyard; a mortgaged one brings credit, not cash"),
      term_verb<TradeUp, ShipType>("trade-up", "ship", "Trade the ship in for a dearer one, at a Core World"),
      {{"pay", "Pay the lender, at any time", {amount, owed}}, parse_pay},
      plain_verb("refinance", "Have another polity buy out a debt in arrears", Refinance{}),
      {{"reroll", "Reroll one posting, at standing +2", {number}},
       [](const ParsedCommand& typed) { return Reroll{typed.posting()}; }},
      {{"abandon", "Give up one of your missions", {number}},
       [](const ParsedCommand& typed) { return Abandon{typed.mission_in(typed.trader.missions)}; }},
      {{"dump", "Throw cargo overboard", {cargo, slots}}, parse_dump},
      {{"establish", "Set up a trade route from here", {{"port", text}}},
       [](const ParsedCommand& typed) { return Establish{typed.places.find(typed.arguments.text("port"))}; }},
      term_verb<MakeAmends, Faction>("amends", "faction", "Ask a hostile faction for its terms, or meet them"),
      {{"prepare", "Under a house rule: pay to improve the odds of one of your missions", {number}},
       [](const ParsedCommand& typed) { return Prepare{typed.mission_in(typed.trader.missions)}; }},
      plain_verb("pursue", "Under a house rule: carry out the next stage of your ambition", Pursue{}),
      plain_verb("wait", "Let a tick go by", Wait{}),
      plain_verb("call", "Call for a tow when lost or out of fuel, and wait for it", CallForTow{}),
      plain_verb("attack", "In combat: fire", Fight{Intent::attack}),
      plain_verb("evade", "In combat: dodge", Fight{Intent::evade}),
      plain_verb("flee", "In combat: run", Fight{Intent::flee}),
      {{"work", "Earn a wage, when you have no ship or cannot afford to leave", {{"ticks", integer, optional}}},
       [](const ParsedCommand& typed) { return Work{typed.count("ticks", 1)}; }},
      plain_verb("surrender", "Give the ship back to the lender", Surrender{}),
      term_verb<Borrow, ShipType>("borrow", "ship", "Without a ship: take a new loan at worse terms"),
      plain_verb("claim", "Without a ship: follow a lead to a derelict", ClaimDerelict{}),
      term_verb<LastPlay, Faction>("last-play", "faction", "When Stuck: stake the campaign on one roll"),
      plain_verb("retire", "End the campaign", Retire{}),
  };
  return verbs;
}

Action parse_action(const Words& words, const Trader& trader, const World& world, const PlaceWords& places) {
  const ActionVerb& row = find_verb(action_verbs(), words.at(0));
  return row.action({{row.verb, words}, trader, world, places});
}

}  // namespace starlane::star_trader
