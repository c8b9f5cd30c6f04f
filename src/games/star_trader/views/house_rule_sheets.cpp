#include "games/star_trader/views/house_rule_sheets.hpp"

#include "document/fields.hpp"
#include "games/star_trader/actions/place_words.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {
namespace {

bool has_notoriety(const Trader& trader) {
  return trader.plays_with(HouseRule::rising_trouble) || trader.plays_with(HouseRule::rising_payments) ||
         trader.plays_with(HouseRule::fair_missions);
}

void add_trouble_facts(const Trader& trader, std::vector<Spans>& facts) {
  const TroubleRules& rules = house_constants().trouble;
  const int notoriety = notoriety_of(trader);
  std::string text = formatted("{}, from a fortune of {}", notoriety, fortune_of(trader));
  const bool is_pursued = may_be_pursued(trader);
  if (is_pursued && notoriety > 0) text += formatted("; pirates lie in wait on {}% of legs", ambush_chance(trader));
  if (notoriety < std::ssize(rules.levels))
    text += formatted("; it rises at {}", rules.levels[static_cast<std::size_t>(notoriety)].fortune);
  facts.push_back({"Notoriety", text});
  Words hunters;
  int chance = 0;
  for (const Faction polity : trader.polities.roles()) {
    if (hunter_chance(trader, polity) > 0) hunters.push_back(name_of(polity, trader));
    chance += hunter_chance(trader, polity);
  }
  if (is_pursued && chance > 0)
    facts.push_back({"Hunted", {formatted("by {}, on {}% of legs", listed(hunters), chance), Tone::bad}});
}

std::string state_of_the_race(const Trader& trader) {
  const Ambition& ambition = *trader.ambition;
  if (ambition.won_at) return formatted("You won on tick {}.", *ambition.won_at);
  if (ambition.lost_at) return formatted("{} beat you to it on tick {}.", trader.rival, *ambition.lost_at);
  return formatted("{} is {}% of the way, and should finish by about tick {}.", trader.rival, rivals_percent(ambition),
                   rivals_expected_finish(trader));
}

}  // namespace

std::vector<Spans> house_rule_facts(const Trader& trader) {
  std::vector<Spans> facts;
  if (const auto raised = loan_after_review(trader, next_season(trader))) {
    facts.push_back(
        {"Loan review", formatted("on tick {}; as things stand, {} of interest and {} a month", next_season(trader),
                                  raised->debt - trader.loan.debt, instalment_of(*raised))});
  }
  if (has_notoriety(trader)) add_trouble_facts(trader, facts);
  if (!trader.house_rules.empty()) facts.push_back({"House rules", joined(names_of(trader.house_rules), ", ")});
  return facts;
}

Span ambition_line(const Trader& trader, const World& world) {
  const Ambition& ambition = *trader.ambition;
  return formatted("Stage {}/{}: {}. Your rival is at {}%.", ambition.done + 1, ambition.stages.size(),
                   describe_next_stage(trader, world), rivals_percent(ambition));
}

void add_house_rule_status(Report& report, const Trader& trader, const World& world) {
  if (has_notoriety(trader)) report.data.add("notoriety", notoriety_of(trader));
  if (!trader.ambition) return;
  const Ambition& ambition = *trader.ambition;
  const AmbitionConstants& listed = constants_of(ambition.kind);
  Node stages = Node::list();
  std::vector<Spans> rows;
  for (int number = 0; const Stage& stage : ambition.stages) {
    const bool is_done = number < ambition.done;
    const Tone tone = is_done ? Tone::faint : Tone::plain;
    stages.push(Node::map({{"at", id_at(trader, world, stage.at)},
                           {"cost", stage.cost.amount()},
                           {"cargo", to_node(stage.cargo)},
                           {"slots", stage.slots},
                           {"ticks", stage.ticks}})
                    .styled(Node::Style::one_line));
    rows.push_back({{std::to_string(number + 1), tone},
                    {capitalised(listed.stages[rows.size()].deed), tone},
                    {formatted("{}, {}", name_at(trader, world, stage.at), how_far(trader, world, stage.at)), tone},
                    {is_done ? "done" : needs_of(ambition, number), tone}});
    ++number;
  }
  report.data.add("ambition", Node::map({{"kind", ambition.kind},
                                         {"done", ambition.done},
                                         {"stages", std::move(stages)},
                                         {"rival", trader.rival},
                                         {"rival_percent", rivals_percent(ambition)},
                                         {"won_at", to_node(ambition.won_at)},
                                         {"lost_at", to_node(ambition.lost_at)}}));
  report.page.heading(listed.title)
      .grid({"#", "Stage", "At", "Needs"}, std::move(rows))
      .line(state_of_the_race(trader));
}

}  // namespace starlane::star_trader
