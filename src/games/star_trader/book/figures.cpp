#include "games/star_trader/book/figures.hpp"

#include "document/fields.hpp"
#include "document/read.hpp"

namespace starlane::star_trader {
namespace {

template <class T>
void read_figures(std::string_view file, T& into) {
  into = from_node<T>(read_builtin(formatted("tables/star-trader/figures/{}.yaml", file)));
}

Figures read_all_figures() {
  Figures all;
  read_figures<RuleFigures>("rules", all);
  read_figures("ships", all.ships);
  read_figures("modules", all.modules);
  read_figures("cargo", all.cargo);
  read_figures("ports", all.ports);
  const Node factions = read_builtin("tables/star-trader/figures/factions.yaml");
  all.factions = from_node<decltype(all.factions)>(factions["factions"]);
  all.levels = from_node<decltype(all.levels)>(factions["levels"]);
  return all;
}

}  // namespace

const Figures& figures() {
  static const Figures all = read_all_figures();
  return all;
}

std::string_view title_of(Wan wan) {
  constexpr EnumMap<Wan, std::string_view> titles{{"uncharted", "Secondary link", "Primary link", "Main Route"}};
  return titles[wan];
}

std::string with_sign(int number) { return number > 0 ? formatted("+{}", number) : std::to_string(number); }

}  // namespace starlane::star_trader
