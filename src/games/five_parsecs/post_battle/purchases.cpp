#include "games/five_parsecs/post_battle/purchases.hpp"

#include "games/five_parsecs/book/figures.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/belongings.hpp"

namespace starlane::five_parsecs {

void buy_table_roll(Desk& desk, BookTable table) {
  transact(desk, -figures().shop.table_roll, "bought", formatted("You buy a {} roll", use_of(table).title));
  resolve(desk, table);
}

void buy_basic_weapon(Desk& desk, const std::string& weapon) {
  transact(desk, -figures().shop.basic_weapon, "bought", formatted("You buy a {}", weapon));
  gain_item(desk, {weapon});
}

void buy_ship(Desk& desk) {
  const Ship ship = ask_ship(desk);
  const int price = desk.referee.ask_number("price", "How many credits do you pay now?", 0,
                                            affordable(desk.state, Credits{1}, max_figure));
  desk.state.ship = ship;
  transact(desk, -Credits{price}, "ship_bought", formatted("You acquire {}", ship.name));
}

void sell(Desk& desk, const Holding& holding) {
  remove_item(desk.state, holding);
  ++desk.state.this_turn.sold;
  transact(desk, figures().shop.sale, "sold", formatted("You sell {}", holding.item.name));
}

}  // namespace starlane::five_parsecs
