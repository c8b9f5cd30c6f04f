#include "games/star_trader/ship/crew.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "oracle/prompts.hpp"

namespace starlane::star_trader {
namespace {

Verdict no_such_crew(Role role) { return forbidden("Crew", "you have no {} aboard", id_of(role)); }

}  // namespace

Credits wage_for(int die) { return die > skill::common ? constants().fees.expert_wage : constants().fees.wage; }

Credits wages_of(const Ship& ship) {
  Credits wages;
  for (const Crew& member : ship.crew) wages += member.wage;
  return wages;
}

void pay_wages(Trader& trader, Referee& referee) {
  const int most_unpaid = constants().counts.unpaid_months;
  for (Crew& member : trader.ship.crew) {
    if (trader.credits >= member.wage) {
      member.unpaid = 0;
      trader.transact(-member.wage, referee, "wages", "You pay {}, your {}, {}.", member.name, id_of(member.role),
                      member.wage);
    } else if (++member.unpaid < most_unpaid) {
      referee.tell(Voice::warning, "wages_missed", "{} goes unpaid, and will leave if unpaid next month too.",
                   member.name);
    } else {
      referee.tell(Voice::bad, "crew_left", "{}, your {}, is unpaid again and leaves.", member.name,
                   id_of(member.role));
      narrate(trader, referee, tell_farewell, member, Farewell::quit);
    }
  }
  std::erase_if(trader.ship.crew, [&](const Crew& member) { return member.unpaid >= most_unpaid; });
}

void risk_casualty(Trader& trader, bool glancing, Referee& referee) {
  Ship& ship = trader.ship;
  if (ship.crew.empty() || referee.roll(6, "a casualty") > constants().at_most.casualty) return;
  referee.ruling("a hull hit kills a crew member on a d6 of 1");
  const auto victim = ship.crew.begin() + static_cast<std::ptrdiff_t>(referee.pick(ship.crew.size()));
  if (glancing && ship.has(Module::medical_bay)) {
    referee.tell(Voice::good, "crew_saved", "{} is badly hurt, and lives thanks to the Medical Bay.", victim->name);
    narrate(trader, referee, tell_crew_saved, *victim);
    return;
  }
  referee.tell(Voice::bad, "crew_killed", "{}, your {}, is killed.", victim->name, id_of(victim->role));
  narrate(trader, referee, tell_farewell, *victim, Farewell::killed);
  ship.crew.erase(victim);
}

Verdict check(const Trader& trader, const World& world, const Hire& hire) {
  const Port port = port_here(trader, world);
  const Ship& ship = trader.ship;
  if (best_hire_at(port) == 0) return lacks_service(port, "crew for hire");
  if (hire.die != skill::common && hire.die != skill::expert) return forbidden("Crew", "crew are hired at d8 or d10");
  if (hire.die > best_hire_at(port)) return forbidden("Crew", "only a Core World has d10 crew for hire");
  if (ship.crew_member(hire.role) != nullptr) return forbidden("Crew", "you already have a {}", id_of(hire.role));
  if (!ship.has_berth())
    return forbidden("Crew", "{} has berths for only {}", with_article(ship.stats().name), ship.stats().crew);
  return {};
}

void carry_out(Trader& trader, const World& world, const Hire& hire, Referee& referee) {
  const Crew member{person_name(referee, world.tables.rulebook), hire.role, hire.die, wage_for(hire.die)};
  trader.ship.crew.push_back(member);
  // A new Broker does not inherit the prices that the last one won.
  if (hire.role == Role::broker) {
    for (auto& [hex, record] : trader.ports) record.broker_rolls.clear();
  }
  referee.tell(Voice::good, "hired", "{} signs on as your {} (d{}), for {} a month.", member.name, id_of(member.role),
               member.die, member.wage);
  narrate(trader, referee, tell_hiring, member);
}

Verdict check(const Trader& trader, const World& world, const Train& train) {
  const Port port = port_here(trader, world);
  if (!constants_of(port.type).training) return forbidden("Services", "crew are upgraded only at a Core World");
  const Crew* member = trader.ship.crew_member(train.role);
  if (member == nullptr) return no_such_crew(train.role);
  if (member->die >= skill::best) return forbidden("Crew", "{} already rolls a d{}", member->name, skill::best);
  return check_spending(trader, price_at(trader, port, constants().fees.training));
}

void carry_out(Trader& trader, const World& world, const Train& train, Referee& referee) {
  Crew& member = *std::ranges::find(trader.ship.crew, train.role, &Crew::role);
  const Credits price = price_at(trader, port_here(trader, world), constants().fees.training);
  member.die += skill::step;
  trader.transact(-price, referee, "trained", "For {}, {} trains up to a d{}.", price, member.name, member.die);
  narrate(trader, referee, tell_training, member);
}

Verdict check(const Trader& trader, const World& /*world*/, const Dismiss& dismiss) {
  return trader.ship.crew_member(dismiss.role) == nullptr ? no_such_crew(dismiss.role) : Verdict{};
}

void carry_out(Trader& trader, const World& /*world*/, const Dismiss& dismiss, Referee& referee) {
  const auto member = std::ranges::find(trader.ship.crew, dismiss.role, &Crew::role);
  referee.ruling("a dismissed crew member takes the month's wage, or what you have");
  const Credits wage = std::min(member->wage, trader.credits);
  trader.transact(-wage, referee, "dismissed", "{} goes ashore with {}.", member->name, wage);
  narrate(trader, referee, tell_farewell, *member, Farewell::dismissed);
  trader.ship.crew.erase(member);
}

}  // namespace starlane::star_trader
