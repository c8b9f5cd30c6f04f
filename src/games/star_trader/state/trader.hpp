#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "core/referee.hpp"
#include "games/star_trader/state/ambition.hpp"
#include "games/star_trader/state/combat.hpp"
#include "games/star_trader/state/condition.hpp"
#include "games/star_trader/state/obligations.hpp"
#include "games/star_trader/state/port.hpp"
#include "games/star_trader/state/ship.hpp"

namespace starlane::star_trader {

class Narrator;

struct Visit {
  Hex at;
  std::vector<Mission> board;
  bool rerolled = false;
  /// Whether a sale against the Omalian embargo has already moved standing.
  bool broke_embargo = false;
  /// Whether a trade against GCP sanctions has already cost standing.
  bool broke_sanctions = false;
  /// The polities whose bans a sale has already broken.
  std::vector<Faction> smuggled_against;
  /// The slots traded, where a house rule counts them. They move the market when the ship leaves.
  std::map<Cargo, int> sold;
  std::map<Cargo, int> bought;

  void fields(auto& field) {
    field("at", at);
    field.optional("board", board);
    field.optional("rerolled", rerolled);
    field.optional("broke_embargo", broke_embargo);
    field.optional("broke_sanctions", broke_sanctions);
    field.optional("smuggled_against", smuggled_against);
    field.optional("sold", sold);
    field.optional("bought", bought);
  }
};

struct Course {
  Hex to;
  std::optional<Via> via;
  /// Whether the next leg starts without asking the player.
  bool under_way = false;

  void fields(auto& field) {
    field("to", to);
    field("via", via);
    field.optional("under_way", under_way);
  }
};

/// Something that the rules still have to do. A raid is an encounter at disadvantage, and a pursuit is the
/// roll of the house rule `rising-trouble`.
enum class Task { signal, encounter, raid, tick, arrival, missions, approach, port_procedure, distress_call, pursuit };
constexpr auto enum_ids(Task /*tag*/) {
  return ids("signal", "encounter", "raid", "tick", "arrival", "missions", "approach", "port-procedure",
             "distress-call", "pursuit");
}

enum class LossCause { destroyed, seized, note_due, surrendered };
constexpr auto enum_ids(LossCause /*tag*/) { return ids("destroyed", "seized", "note-due", "surrendered"); }

struct Loss {
  int tick = 0;
  LossCause cause = LossCause::destroyed;

  void fields(auto& field) {
    field("tick", tick);
    field("cause", cause);
  }
};

enum class Ending { retired, stuck, won };
constexpr auto enum_ids(Ending /*tag*/) { return ids("retired", "stuck", "won"); }

enum class Income { trade, missions, other };
constexpr auto enum_ids(Income /*tag*/) { return ids("trade", "missions", "other"); }

/// Everything that changes in a campaign.
struct Trader {
  int tick = 0;
  Credits credits;
  Hex location;
  /// A lost ship drifts near `location` until a tow comes.
  bool lost = false;
  /// A Stripped captain has no ship; `ship` then keeps only the name and type of the last one.
  bool stripped = false;
  Ship ship;
  Loan loan;
  /// The roles are fixed when the campaign starts. The `World` has the same ones.
  Polities polities;
  EnumMap<Faction, int> standing;
  std::vector<Mission> missions;
  std::vector<Condition> conditions;
  /// The conditions that have run out during this move. Their ends are announced when the move is over.
  std::vector<Condition> expired;
  /// This is present while the ship is docked.
  std::optional<Visit> visit;
  std::optional<Combat> combat;
  std::optional<Course> course;
  /// The tasks still to run, next first.
  std::vector<Task> agenda;
  /// How many derelicts the captain knows the position of.
  int leads = 0;
  /// Whether friendly pirates have told how to miss the next encounter.
  bool forewarned = false;
  std::vector<Amends> amends;
  std::optional<int> amends_rolled;
  bool reached_capital = false;
  std::vector<TradeRoute> routes;
  HouseRules house_rules;
  std::optional<Ambition> ambition;
  /// The name of the rival captain, under the house rules that have one.
  std::string rival;
  std::vector<Loss> losses;
  std::optional<Ending> ending;
  /// The last places left, oldest first.
  std::vector<Hex> trail;
  std::map<Hex, PortRecord> ports;
  RolledChart chart;
  /// The terms of the open `demand` or `offer` question. They are set before each question, and so are not saved.
  Parley parley;
  /// The profit from each source, before running costs. Only `simulate` reads it, so it is not saved.
  EnumMap<Income, Credits> earnings;
  /// This is set only while a move is played for a listener. The story itself is kept apart, so no copy pays for it.
  Narrator* narrator = nullptr;

  bool plays_with(HouseRule rule) const { return house_rules.has(rule); }
  /// Whether the debt and the purse meet the capital threshold at this moment.
  bool holds_capital() const { return loan.debt == Credits{} && credits >= constants().empire.reserve; }
  bool has_mission_to(Hex hex) const {
    return std::ranges::any_of(missions, [&](const Mission& job) { return job.destination == hex; });
  }
  const PortRecord* record_of(Hex hex) const {
    const auto found = ports.find(hex);
    return found == ports.end() ? nullptr : &found->second;
  }

  bool has_effect(Effect effect, const auto& test) const {
    return std::ranges::any_of(conditions, [&](const Condition& each) { return each.effect == effect && test(each); });
  }
  bool has_effect(Effect effect) const {
    return has_effect(effect, [](const Condition& /*any*/) { return true; });
  }
  bool has_effect_at(Effect effect, Hex hex) const {
    return has_effect(effect, [&](const Condition& each) { return each.at == hex; });
  }
  bool has_effect_between(Effect effect, Hex one, Hex other) const {
    return has_effect(effect, [&](const Condition& each) { return each.joins(one, other); });
  }

  void do_next(Task task, int times = 1) { agenda.insert(agenda.begin(), static_cast<std::size_t>(times), task); }

  /// Changes the captain's credits and records the change in the ledger.
  template <class... Facts>
  void transact(Credits change, Referee& referee, std::string_view kind, fmt::format_string<const Facts&...> text,
                const Facts&... facts) {
    credits += change;
    referee.record_payment(change, kind, text, facts...);
  }
  /// Like `transact`, for money that is gained from a source of income or spent on it.
  template <class... Facts>
  void earn(Income source, Credits change, Referee& referee, std::string_view kind,
            fmt::format_string<const Facts&...> text, const Facts&... facts) {
    earnings[source] += change;
    transact(change, referee, kind, text, facts...);
  }

  void fields(auto& field) {
    field("tick", tick);
    field("credits", credits);
    field("location", location);
    field.optional("lost", lost);
    field.optional("stripped", stripped);
    field("ship", ship);
    field("loan", loan);
    field.optional("roles", polities);
    field("standing", standing);
    field.optional("missions", missions);
    field.optional("conditions", conditions);
    field.optional("expired", expired);
    field("visit", visit);
    field("combat", combat);
    field("course", course);
    field.optional("agenda", agenda);
    field("leads", leads);
    field.optional("forewarned", forewarned);
    field.optional("amends", amends);
    field("amends_rolled", amends_rolled);
    field.optional("reached_capital", reached_capital);
    field.optional("routes", routes);
    field.optional("house_rules", house_rules);
    field("ambition", ambition);
    field.optional("rival", rival);
    field.optional("losses", losses);
    field("ending", ending);
    field.optional("trail", trail);
    field.optional("ports", ports);
    field.optional("chart", chart);
  }
};

inline const std::string& name_of(Faction faction, const Trader& trader) { return trader.polities.name(faction); }
inline std::string name_of(Module module, const Trader& trader) {
  return trader.polities.reworded(constants_of(module).name);
}
inline std::string effect_of(Module module, const Trader& trader) {
  return trader.polities.reworded(constants_of(module).effect);
}

}  // namespace starlane::star_trader
