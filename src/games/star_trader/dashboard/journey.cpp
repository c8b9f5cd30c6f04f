#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/dashboard/dashboard.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

Spans place_summary(const Trader& trader, const World& world, Hex hex) {
  const auto port = port_at(trader, world, hex);
  Spans spans{{name_at(trader, world, hex), Tone::strong},
              " · " + (port ? describe(*port, trader.polities) : "empty space")};
  if (!port) return spans;
  if (const Welcome welcome = welcome_at(trader, *port); welcome.entry != Entry::free)
    spans.emplace_back(formatted(" · {}", welcome.reason), Tone::warning);
  if (!may_dock(trader, *port)) return spans;
  CargoSet wanted = common_cargo();
  wanted.add(cargo_at_hand(trader, world));
  if (const Words goods = goods_list(trader, *port); !goods.empty())
    spans.emplace_back(" · sells " + joined(goods, ", "));
  if (const Words needs = needs_list(trader, *port, wanted); !needs.empty())
    spans.emplace_back(" · needs " + joined(needs, ", "));
  return spans;
}

Spans way_summary(const Trader& trader, const World& world, const Travel& travel, const Plan& plan) {
  Forecast forecast = forecast_of(travel, trader, world);
  const std::string way =
      plan.legs.size() > 1 ? counted(std::ssize(plan.legs), "leg") : describe(travel, trader, world);
  Spans spans{formatted("{}, {}, {} fuel, {} clean", capitalised(way), counted(plan.ticks(), "tick"),
                        plan.fuel() > 0 ? std::to_string(plan.fuel()) : "no", whole_percent(forecast.odds["clean"]))};
  for (const char* trouble : {"encounter", "inspection", "lost"}) {
    if (const double chance = forecast.odds[trouble]; chance >= 0.005)
      spans.emplace_back(formatted(", {} {}", whole_percent(chance), trouble),
                         chance < 0.5 ? Tone::plain : Tone::warning);
  }
  return spans;
}

}  // namespace

Journey journey_to(const Trader& trader, const World& world, const PlaceWords& places, Hex to) {
  Journey journey{place_summary(trader, world, to)};
  if (to == trader.location) return journey;
  const Travel travel{to};
  const Verdict verdict = judge(trader, world, travel);
  if (!verdict.legal()) {
    journey.way = {{capitalised(verdict.refusal), Tone::bad}};
    return journey;
  }
  const Plan plan = way_to(trader, world, travel).value();
  for (const PlannedLeg& each : plan.legs) journey.stops.push_back(each.leg.to);
  journey.way = way_summary(trader, world, travel, plan);
  if (!verdict.warning.empty())
    journey.way.emplace_back(formatted(". {}", capitalised(verdict.warning)), Tone::warning);
  journey.command = {"travel", places.word_for(to)};
  return journey;
}

}  // namespace starlane::star_trader
