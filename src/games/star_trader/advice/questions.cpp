#include "games/star_trader/advice/questions.hpp"

#include <algorithm>

#include "games/star_trader/advice/judgement.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader::advice {
namespace {

Answer answer_with(const Turn& turn, std::string key, const auto& reason) {
  return {std::move(key), turn.counsel != nullptr ? std::string(reason()) : ""};
}

const Option* option_called(const Question& question, std::string_view key) {
  const auto found = std::ranges::find(question.options, key, &Option::key);
  return found == question.options.end() ? nullptr : &*found;
}

/// The sum that follows a word in a label. It was rolled just now, so only the question holds it.
double sum_after(std::string_view word, const Option& option) {
  const Words words = words_of(replaced(option.label, ",", ""));
  const auto found = std::ranges::find(words, word);
  if (found == words.end() || found + 1 == words.end()) return 0;
  return static_cast<double>(parse_integer(*(found + 1)).value_or(0));
}

Answer meet_demand(const Turn& turn, const Question& question) {
  const Ship& ship = turn.trader.ship;
  std::string key = "refuse";
  double cost = turn.stakes().fight;
  const auto weigh = [&](const Option& option, double price) {
    if (price >= cost) return;
    key = option.key;
    cost = price;
  };
  if (const Option* pay = option_called(question, "pay")) weigh(*pay, sum_after("Pay", *pay));
  if (const Option* cargo = option_called(question, "cargo"))
    weigh(*cargo, amount_of(base_of(std::ranges::min(ship.hold, {}, base_of))));
  return answer_with(turn, key, [&] {
    const EscapeOdds& round = turn.odds.escape_from_pirates(turn.world, ship);
    return formatted(
        "{}: running from a ship like a pirate's costs {:.1f} hits on average, and destroys yours {} of the time",
        key == "refuse" ? "They ask too much" : "It is the cheapest way out", round.hit / round.escape,
        percent(chance_of_wreck(round, hits_to_destroy(ship, {}))));
  });
}

/// What the port ahead would pay on average, or the base price if there is none.
double worth_ahead(const Turn& turn, Cargo cargo) {
  const Trader& trader = turn.trader;
  const Credits base = peek_cargo(trader.ship, cargo, trader.ship.slots_of(cargo), {}).base;
  const auto port = port_at(trader, turn.chart, trader.location);
  if (port && is_banned_at(trader, cargo, *port)) return 0;
  return port ? turn.odds.expected_sale(trader, turn.chart, *port, cargo, base) : amount_of(base);
}

Answer hear_offer(const Turn& turn, const Question& question) {
  const Option* best = nullptr;
  double best_gain = 0;
  double best_ahead = 0;
  for (const Option& option : question.options) {
    const auto cargo = find_enum<Cargo>(option.key);
    if (!cargo) continue;
    const double ahead = worth_ahead(turn, *cargo);
    const double gain = sum_after("for", option) - ahead;
    if (best != nullptr && gain <= best_gain) continue;
    best = &option;
    best_gain = gain;
    best_ahead = ahead;
  }
  return answer_with(turn, best != nullptr && best_gain > 0 ? best->key : question.options.front().key, [&] {
    return formatted("They offer {}, against {} on average if you wait for the port", about(best_ahead + best_gain),
                     about(best_ahead));
  });
}

Answer weigh_standing_order(const Turn& turn) {
  return answer_with(turn, "accept",
                     [] { return "Declining costs standing for certain, and the contract has no deadline"; });
}

Answer weigh_signal(const Turn& turn) {
  const Trader& trader = turn.trader;
  if (trader.ship.fuel > 2 && (trader.leads == 0 || trader.ship.has(Module::salvage_rig))) {
    return answer_with(turn, "yes", [] { return "You can spare the fuel, and a derelict may be of use"; });
  }
  return answer_with(turn, "no", [] { return "The fuel is worth more than what you might find"; });
}

/// Why the first option, which is the most cautious, is the one to take.
std::string_view case_for_caution(std::string_view key) {
  if (key == "advantage") return "It is the milder of the two";
  if (key == "damage") return "A module that takes the hit spares the hull";
  if (key == "seizure") return "Giving up the ship would leave you with the whole debt";
  if (key == "toll") return "Being sent back would waste the tick";
  if (key == "rescue") return "Pirates hit back, and the standing is not worth the ship";
  if (key == "scanner") return "A new roll could leave you lost";
  return "It is the safest choice";
}

}  // namespace

Answer choose_answer(const Turn& turn, const Question& question) {
  if (question.key == "demand") return meet_demand(turn, question);
  if (question.key == "offer") return hear_offer(turn, question);
  if (question.key == "standing_order") return weigh_standing_order(turn);
  if (question.key == "signal") return weigh_signal(turn);
  if (question.key == "repair" && option_called(question, "drive") != nullptr) {
    return answer_with(turn, "drive", [] { return "A strained drive hinders every jump"; });
  }
  return answer_with(turn, question.options.front().key, [&] { return case_for_caution(question.key); });
}

}  // namespace starlane::star_trader::advice
