
#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/prices.hpp"
#include "games/five_parsecs/post_battle/post_battle.hpp"
#include "games/five_parsecs/turn.hpp"

// Spending XP and credits after the battle.

namespace starlane::five_parsecs {
namespace {

void upgrade_by_asking(RuleContext& context, Member& member) {
  Question question{.key = "ability",
                    .prompt = formatted("{} has {} XP. What goes up?", member.name, member.xp),
                    .options = {{"none", "Nothing yet"}}};
  for (const Ability ability : every<Ability>()) {
    if (!upgrade_obstacle(context.state, context.setting, member, ability).empty()) continue;
    const auto cost = known_upgrade_cost(context.state, context.setting, ability);
    const std::string label = formatted("From {} to {}", member.scores[ability], member.scores[ability] + 1);
    question.options.push_back({std::string(id_of(ability)), cost ? formatted("{}, for {} XP", label, *cost) : label});
  }
  if (const auto ability = find_enum<Ability>(ask_key(context, question))) upgrade(context, member, *ability);
}

Plan plan_upgrade(const Request& request) {
  const Member& member = request.member();
  if (!request.arguments.has("ability")) {
    if (!can_upgrade(request.state, request.setting, member))
      return Plan::refused(formatted("{} cannot afford any upgrade with {} XP", member.name, member.xp));
    return {[id = member.id](RuleContext& context) { upgrade_by_asking(context, *member_with(context.state, id)); }};
  }
  const auto ability = request.arguments["ability"].as_enum<Ability>();
  if (std::string why = upgrade_obstacle(request.state, request.setting, member, ability); !why.empty())
    return Plan::refused(std::move(why));
  Plan plan{
      [id = member.id, ability](RuleContext& context) { upgrade(context, *member_with(context.state, id), ability); }};
  plan.forecast.spend("xp", known_upgrade_cost(request.state, request.setting, ability).value_or(0));
  return plan;
}

Plan plan_apply(const Request& request) {
  const std::string typed = request.member_id();
  if (request.state.this_turn.applied) return Plan::refused("the crew may apply only once a turn");
  Plan plan = plan_purchase(request.state, constants().training.fee, [typed](RuleContext& context) {
    const std::string id = typed.empty() ? ask_member(context, "Who applies?") : typed;
    apply_for_training(context, *member_with(context.state, id));
  });
  plan.forecast.odds["success"] = exact_odds([](Referee& dice) { return roll_application(dice).accepted; })[true];
  return plan;
}

Plan plan_goods(const State& state, Credits price, int count, const std::function<void(RuleContext&)>& buy_one) {
  if (count > max_amount) return Plan::refused(formatted("buy at most {} at a time", max_amount));
  return plan_purchase(state, price * count, [=](RuleContext& context) {
    // The result of a roll can cost credits too, so the crew's credits are checked before each purchase.
    for (int bought = 0; bought < count && context.state.credits >= price; ++bought) buy_one(context);
  });
}

Plan plan_buy(const Request& request) {
  const auto& shop = constants().shop;
  const int count = request.arguments.has("count") ? request.arguments["count"].as_int() : 1;
  Words goods{"ship"};
  for (const BookTable table : shop_tables) goods.emplace_back(id_of(table));
  for (const std::string& weapon : shop.basic_weapons) goods.push_back(slug(weapon));
  const std::string chosen = goods[match_key(request.arguments.text("what"), goods, "purchase")];

  if (const auto table = find_enum<BookTable>(chosen)) {
    return plan_goods(request.state, shop.table_roll, count,
                      [table](RuleContext& context) { buy_table_roll(context, *table); });
  }
  for (const std::string& weapon : shop.basic_weapons) {
    if (slug(weapon) != chosen) continue;
    return plan_goods(request.state, shop.basic_weapon, count,
                      [weapon](RuleContext& context) { buy_basic_weapon(context, weapon); });
  }
  if (count != 1) return Plan::refused("a crew can have only one ship, so type 'buy ship' without a number");
  return request.state.ship ? Plan::refused("you have a ship already") : Plan{buy_ship};
}

Plan plan_sell(const Request& request) {
  const int limit = constants().shop.sales_a_turn;
  if (request.state.this_turn.sold >= limit)
    return Plan::refused(formatted("you may sell only {} items a turn", limit));
  std::vector<Holding> among = holdings_meant(request);
  if (!request.arguments.has("item")) {
    std::erase_if(among, [](const Holding& holding) { return holding.item.broken; });
    if (among.empty()) return Plan::refused("you have nothing undamaged to sell");
    return {[among](RuleContext& context) { sell(context, ask_holding(context, "item", "What do you sell?", among)); }};
  }
  const Holding holding = find_holding(among, request.arguments.text("item"));
  if (holding.item.broken) return Plan::refused("nobody buys a broken item");
  return {[holding](RuleContext& context) { sell(context, holding); }};
}

Plan plan_end_turn(const Request& /*request*/) { return {end_spending}; }

}  // namespace

std::vector<StepVerb> post_battle_moves() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  const Parameter ability{"ability", choice, optional, every_id<Ability>()};
  const Parameter count = count_parameter("count", Parameter::Position::last);
  return {
      {{"upgrade", "Spend XP on +1 to an ability", {{"who"}, ability}}, {Step::experience}, plan_upgrade},
      {{"apply", "Apply for Advanced Training", {{"who", text, optional}}}, {Step::training}, plan_apply},
      {{"buy", "Buy a table roll, a basic weapon or a ship", {{"what", text}, count}}, {Step::purchases}, plan_buy},
      {{"sell", "Sell an undamaged item", {{"item", text, optional}, holder_parameter()}},
       {Step::purchases},
       plan_sell},
      {{"end-turn", "Spend nothing more, and go on to the turn's events"},
       {Step::purchases, Step::experience, Step::training},
       plan_end_turn},
  };
}

}  // namespace starlane::five_parsecs
