#include "games/star_trader/house_rules/names.hpp"

#include <algorithm>

#include "core/suggest.hpp"

namespace starlane::star_trader {
namespace {

bool is_part_of_long_haul(HouseRule rule) { return rule >= HouseRule::open_amends; }

}  // namespace

std::vector<Option> house_rule_choices() {
  constexpr EnumMap<HouseRule, std::string_view> changes{
      {"Start with more instalments in cash", "A Boom pays less", "The ship is seized unless the loan is clear in time",
       "Amends also work at -1 and -2", "A port pays less for what you have just sold it",
       "A port has only so much to sell", "A fence pays much more", "The loan bears interest, and its instalment rises",
       "Pirates and hunters come after a rich or hated captain", "Missions pay to suit your ship, and can be prepared",
       "Trade routes come sooner, and earn more", "A rival works the markets near you",
       "A goal across the map, and a race to win it"}};
  std::vector<Option> choices;
  for (const HouseRule rule : every<HouseRule>())
    choices.push_back({std::string(id_of(rule)), std::string(changes[rule])});
  choices.push_back({std::string(long_haul), "All of them from open-amends on, for a campaign of 200 ticks"});
  return choices;
}

HouseRules parse_house_rules(const Words& typed, std::string_view what) {
  HouseRules rules;
  for (const std::string& list : typed) {
    for (const std::string_view word : split(list, ',')) {
      if (const auto rule = find_enum<HouseRule>(word)) {
        rules.add(*rule);
      } else if (slug(word) == long_haul) {
        for (const HouseRule part : every<HouseRule>()) {
          if (is_part_of_long_haul(part)) rules.add(part);
        }
      } else {
        Words known = every_id<HouseRule>();
        known.emplace_back(long_haul);
        throw BadInput(unknown_word(what, word, known));
      }
    }
  }
  return rules;
}

Words names_of(HouseRules rules) {
  const bool is_long_haul = std::ranges::all_of(
      every<HouseRule>(), [&](HouseRule rule) { return rules.has(rule) || !is_part_of_long_haul(rule); });
  Words names;
  for (const HouseRule rule : rules.list()) {
    if (!is_long_haul || !is_part_of_long_haul(rule)) names.emplace_back(id_of(rule));
  }
  if (is_long_haul) names.emplace_back(long_haul);
  return names;
}

}  // namespace starlane::star_trader
