#include <algorithm>

#include "games/five_parsecs/actions/move_rule.hpp"
#include "games/five_parsecs/book/figures.hpp"
#include "games/five_parsecs/book/prices.hpp"
#include "games/five_parsecs/post_battle/experience.hpp"
#include "games/five_parsecs/post_battle/purchases.hpp"
#include "games/five_parsecs/post_battle/training.hpp"

// Spending XP and credits after the battle.

namespace starlane::five_parsecs {
namespace {

void upgrade_by_asking(Desk& desk, Member& member) {
  Question question{.key = "ability",
                    .prompt = formatted("{} has {} XP. What goes up?", member.name, member.xp),
                    .options = {{"none", "Nothing yet"}}};
  for (const Ability ability : every<Ability>()) {
    if (!upgrade_obstacle(desk.state, desk.setting, member, ability).empty()) continue;
    const auto cost = known_upgrade_cost(desk.state, desk.setting, ability);
    const std::string label = formatted("From {} to {}", member.scores[ability], member.scores[ability] + 1);
    question.options.push_back({std::string(id_of(ability)), cost ? formatted("{}, for {} XP", label, *cost) : label});
  }
  const std::string chosen = question.options[desk.referee.ask(question)].key;
  if (const auto ability = find_enum<Ability>(chosen)) upgrade(desk, member, *ability);
}

Plan plan_upgrade(const Request& request) {
  expect_at_most(request, 2);
  if (request.operands.empty()) throw BadInput("say who: 'upgrade WHO [ABILITY]'");
  const Member& member = find_member(request.state, request.operands.front());
  if (request.operands.size() == 1) {
    if (!can_upgrade(request.state, request.setting, member))
      return Plan::refused(formatted("{} XP buys {} nothing", member.xp, member.name));
    return {[id = member.id](Desk& desk) { upgrade_by_asking(desk, *member_with(desk.state, id)); }};
  }
  const auto ability = parse_enum<Ability>(request.operands.back(), "ability");
  if (std::string why = upgrade_obstacle(request.state, request.setting, member, ability); !why.empty())
    return Plan::refused(std::move(why));
  return {[id = member.id, ability](Desk& desk) { upgrade(desk, *member_with(desk.state, id), ability); }};
}

Plan plan_apply(const Request& request) {
  const std::string typed = request.operands.empty() ? "" : find_member(request.state, request.phrase()).id;
  if (request.state.this_turn.applied) return Plan::refused("the crew may apply only once a turn");
  if (std::string why = shortfall(request.state, figures().training.fee); !why.empty())
    return Plan::refused(std::move(why));
  return {[typed](Desk& desk) {
    const std::string id = typed.empty() ? ask_member(desk, "Who applies?") : typed;
    apply_for_training(desk, *member_with(desk.state, id));
  }};
}

Plan plan_goods(const State& state, Credits price, int count, const std::function<void(Desk&)>& buy_one) {
  if (count > max_amount) return Plan::refused(formatted("buy at most {} at a time", max_amount));
  if (std::string why = shortfall(state, price * count); !why.empty()) return Plan::refused(std::move(why));
  return {[=](Desk& desk) {
    // A roll can cost credits too, so the purse is checked for each.
    for (int bought = 0; bought < count && desk.state.credits >= price; ++bought) buy_one(desk);
  }};
}

Plan plan_buy(const Request& request) {
  const auto& shop = figures().shop;
  Words words = request.operands;
  const bool has_count = words.size() > 1 && parse_integer(words.back());
  const int count = has_count ? parse_count(words.back()) : 1;
  if (has_count) words.pop_back();
  Words goods{"ship"};
  for (const BookTable table : shop_tables) goods.emplace_back(id_of(table));
  for (const std::string& weapon : shop.basic_weapons) goods.push_back(slug(weapon));
  if (words.empty()) throw BadInput(formatted("say what to buy: {}", listed(goods, "or")));
  const std::string chosen = goods[match_key(joined(words), goods, "purchase")];

  if (const auto table = find_enum<BookTable>(chosen)) {
    return plan_goods(request.state, shop.table_roll, count, [table](Desk& desk) { buy_table_roll(desk, *table); });
  }
  for (const std::string& weapon : shop.basic_weapons) {
    if (slug(weapon) != chosen) continue;
    return plan_goods(request.state, shop.basic_weapon, count,
                      [weapon](Desk& desk) { buy_basic_weapon(desk, weapon); });
  }
  return request.state.ship ? Plan::refused("you have a ship already") : Plan{buy_ship};
}

Plan plan_sell(const Request& request) {
  const int limit = figures().shop.sales_a_turn;
  if (request.state.this_turn.sold >= limit)
    return Plan::refused(formatted("you may sell only {} items a turn", limit));
  std::vector<Holding> among = holdings(request.state);
  Words words = request.operands;
  if (words.empty()) {
    std::erase_if(among, [](const Holding& holding) { return holding.item.broken; });
    if (among.empty()) return Plan::refused("you have nothing undamaged to sell");
    return {[among](Desk& desk) { sell(desk, ask_holding(desk, "item", "What do you sell?", among)); }};
  }
  keep_to_holder(request.state, words, among);
  const Holding holding = find_holding(among, joined(words));
  if (holding.item.broken) return Plan::refused("nobody buys a broken item");
  return {[holding](Desk& desk) { sell(desk, holding); }};
}

}  // namespace

std::vector<MoveRule> post_battle_moves() {
  return {
      {"upgrade", "WHO [ABILITY]", "Spend XP on +1 to an ability", {Step::experience}, plan_upgrade},
      {"apply", "[WHO]", "Apply for Advanced Training", {Step::training}, plan_apply},
      {"buy", "WHAT [COUNT]", "Buy a table roll, a basic weapon or a ship", {Step::purchases}, plan_buy},
      {"sell", "[ITEM [from WHO]]", "Sell an undamaged item", {Step::purchases}, plan_sell},
  };
}

}  // namespace starlane::five_parsecs
