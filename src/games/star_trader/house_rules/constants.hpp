#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/credits.hpp"
#include "games/star_trader/book/terms.hpp"

// These types mirror house-rules.yaml and ambitions.yaml in tables/star-trader/constants/, which explain each field.
// They are read apart from the book's constants, so that a game by the book never pays for them.

namespace starlane::star_trader {

struct MarketRules {
  int sag_for_a_full_hold = 0;
  int deepest_sag = 0;
  EnumMap<PortType, int> stock;
  int ticks_to_restock_a_slot = 0;
  int contraband = 0;

  void fields(auto& field) {
    field("sag_for_a_full_hold", sag_for_a_full_hold);
    field("deepest_sag", deepest_sag);
    field("stock", stock);
    field("ticks_to_restock_a_slot", ticks_to_restock_a_slot);
    field("contraband", contraband);
  }
};

struct PaymentRules {
  int first_review = 0;
  int reviews_with_interest = 0;
  EnumMap<ShipType, Credits> rise;
  EnumMap<ShipType, int> interest;

  void fields(auto& field) {
    field("first_review", first_review);
    field("reviews_with_interest", reviews_with_interest);
    field("rise", rise);
    field("interest", interest);
  }
};

struct NotorietyLevel {
  Credits fortune;
  int chance = 0;
  int hull = 0;
  int drive_die = 0;
  int guns = 0;
  Credits bounty;

  void fields(auto& field) {
    field("fortune", fortune);
    field("chance", chance);
    field("hull", hull);
    field("drive_die", drive_die);
    field("guns", guns);
    field("bounty", bounty);
  }
};

struct TroubleRules {
  /// The first is level 1.
  std::vector<NotorietyLevel> levels;
  int chance_if_banned = 0;
  int chance_if_hostile = 0;
  int hunter_drive_die = 0;
  int demand = 0;

  void fields(auto& field) {
    field("levels", levels);
    field("chance_if_banned", chance_if_banned);
    field("chance_if_hostile", chance_if_hostile);
    field("hunter_drive_die", hunter_drive_die);
    field("demand", demand);
  }
};

struct MissionRules {
  EnumMap<Risk, int> dice;
  EnumMap<ShipType, int> ship_pay;
  int pay_for_each_further_jump = 0;
  int pay_for_each_notoriety = 0;
  int preparation = 0;
  int most_preparations = 0;

  void fields(auto& field) {
    field("dice", dice);
    field("ship_pay", ship_pay);
    field("pay_for_each_further_jump", pay_for_each_further_jump);
    field("pay_for_each_notoriety", pay_for_each_notoriety);
    field("preparation", preparation);
    field("most_preparations", most_preparations);
  }
};

struct RouteRules {
  Credits cost_for_each_hex;
  Credits income_for_each_hex;
  int longest = 0;

  void fields(auto& field) {
    field("cost_for_each_hex", cost_for_each_hex);
    field("income_for_each_hex", income_for_each_hex);
    field("longest", longest);
  }
};

struct RivalRules {
  int goal = 0;
  int slots_bought = 0;

  void fields(auto& field) {
    field("goal", goal);
    field("slots_bought", slots_bought);
  }
};

struct HouseConstants {
  MarketRules markets;
  PaymentRules payments;
  TroubleRules trouble;
  MissionRules missions;
  RouteRules routes;
  RivalRules rival;
  EnumMap<ShipType, Credits> ambition_budgets;

  void fields(auto& field) {
    field("markets", markets);
    field("payments", payments);
    field("trouble", trouble);
    field("missions", missions);
    field("routes", routes);
    field("rival", rival);
    field("ambition_budgets", ambition_budgets);
  }
};

struct StageConstants {
  int cost = 0;
  int hold = 0;
  int ticks = 0;
  std::string deed;
  std::string text;

  void fields(auto& field) {
    field("cost", cost);
    field.optional("hold", hold);
    field.optional("ticks", ticks);
    field("deed", deed);
    field("text", text);
  }
};

struct AmbitionConstants {
  std::string title;
  std::string aim;
  int hexes = 0;
  std::vector<StageConstants> stages;

  void fields(auto& field) {
    field("title", title);
    field("aim", aim);
    field("hexes", hexes);
    field("stages", stages);
  }
};

const HouseConstants& house_constants();
const AmbitionConstants& constants_of(AmbitionKind kind);

}  // namespace starlane::star_trader
