#include "games/opend6/port.hpp"

#include <algorithm>

#include "games/opend6/figures.hpp"

namespace starlane::opend6 {
namespace {

/// Prices are figures of the built-in table's rows, which a player's own table need not have.
const TableRow& cost_row(Service service) {
  static const Rulebook book;
  const auto& rows = book.table("opend6/port-costs").rows;
  return *std::find_if(rows.begin(), rows.end(), [&](const TableRow& row) { return row.id == id_of(service); });
}

Credits roll_cost(Service service, Referee& referee) {
  const PlainRoll price = PlainRoll::from_node(cost_row(service).figures["price"]);
  return Credits{price.roll(referee, formatted("the price ({})", spoken(service)))};
}

void tell_cost(Service service, Credits price, Referee& referee) {
  referee.tell("port_cost", "{}: {} ({} to afford).", capitalised(spoken(service)), price,
               spoken(cost_row(service).figures["difficulty"].as_enum<Level>()));
}

void charge(Bridge& bridge, Credits price, std::string_view kind, const std::string& purpose) {
  bridge.state.credits -= price;
  bridge.referee.book(-price, kind, "Paid {}{}.", price, purpose);
}

std::string roll_colour(Bridge& bridge, std::string_view table_name, std::string_view kind) {
  const Rulebook& rulebook = bridge.setting.rulebook;
  const Table& table = rulebook.table(table_name);
  const TableRow& row = roll_row(table, bridge.referee);
  std::string text = expand_row(table, row, rulebook, bridge.referee);
  bridge.referee.tell(kind, "{}.", text);
  bridge.note("id", row.id);
  bridge.answer("result", text);
  return text;
}

}  // namespace

void roll_port_costs(Bridge& bridge) {
  Node costs = Node::list();
  Words lines;
  for (const Service service : every<Service>()) {
    if (bridge.orders.service.value_or(service) != service) continue;
    const Credits price = roll_cost(service, bridge.referee);
    tell_cost(service, price, bridge.referee);
    costs.push(Node::map({{"service", service}, {"credits", price.amount()}}));
    lines.push_back(std::to_string(price.amount()));
  }
  bridge.note("costs", std::move(costs));
  bridge.record.answer = joined(lines, "\n");
}

void ask_port_costs(Bridge& bridge) {
  auto& costs = bridge.state.log.at(bridge.state.location).costs;
  for (const Service service : every<Service>()) {
    if (!costs.contains(service)) costs[service] = roll_cost(service, bridge.referee);
    tell_cost(service, costs[service], bridge.referee);
  }
}

Refusal forbids_paying(const Plan& plan) {
  if (!plan.state.ship.in_port()) return "the ship is not in port; try 'stunt dock' or 'fly surface'";
  const auto& costs = plan.state.here().costs;
  const auto price = costs.find(*plan.orders.service);
  if (price == costs.end()) return "the prices here are not known yet; ask with 'port'";
  return price->second > plan.state.credits ? formatted("that costs {}, which is too much", price->second) : "";
}

void pay_for_service(Bridge& bridge) {
  const Service service = *bridge.orders.service;
  charge(bridge, bridge.state.here().costs.at(service), "paid", ": " + spoken(service));
}

Refusal forbids_refit(const Plan& plan) {
  const Part part = *plan.orders.part;
  if (!plan.state.ship.damaged(part)) return formatted("there is no damage to the {}", spoken(part));
  return plan.state.ship.in_port() ? "" : "the ship is not in port; try 'stunt dock' or 'fly surface'";
}

void refit(Bridge& bridge) {
  const EngineeringFigures& figures = engineering_figures();
  const Part part = *bridge.orders.part;
  bridge.referee.ruling("a yard mends any one system in 8 hours, for 3D × 100 credits");
  const Credits price{figures.refit.roll(bridge.referee, "the yard's price")};
  if (price > bridge.state.credits) {
    bridge.referee.tell(Voice::bad, "refit_too_dear", "The yard wants {}, which is too much.", price);
    return;
  }
  if (!bridge.referee.ask_yes_no("refit", formatted("The yard wants {}. Pay?", price))) {
    bridge.referee.tell("refit_declined", "The yard's offer is turned down.");
    return;
  }
  charge(bridge, price, "refitted", formatted(" to refit the {}", spoken(part)));
  bridge.ship.damage[part] = 0;
  bridge.pass(figures.repair_time.fixed());
}

void earn(Bridge& bridge) {
  const Credits sum{bridge.orders.amount};
  bridge.state.credits += sum;
  bridge.referee.book(sum, "earned", "Earned {}.", sum);
}

Refusal forbids_spending(const Plan& plan) {
  return Credits{plan.orders.amount} > plan.state.credits ? formatted("the crew has only {}", plan.state.credits) : "";
}

void spend(Bridge& bridge) { charge(bridge, Credits{bridge.orders.amount}, "spent", ""); }

void roll_jump_activity(Bridge& bridge) { roll_colour(bridge, "opend6/jump-activities", "activity"); }

void spend_downtime(Bridge& bridge) {
  roll_jump_activity(bridge);
  bridge.pass(engineering_figures().downtime.fixed());
  if (!bridge.referee.ask_yes_no("award", "Did it add enough to the story to earn a Character Point?")) return;
  int& points = bridge.state.crew.character_points;
  points = std::min(points + 1, largest_figure);
  bridge.referee.tell(Voice::good, "point_earned", "The crew has {}.", counted(points, "Character Point"));
}

void roll_dark_side(Bridge& bridge) { bridge.state.dark_side = roll_colour(bridge, "opend6/dark-sides", "dark_side"); }

}  // namespace starlane::opend6
