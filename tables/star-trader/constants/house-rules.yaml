# The numbers of the long-haul house rules, which are starlane's own. docs/long-haul.md explains each rule.
markets:
  # Both are percentages of the offer. A market recovers one point each tick.
  sag_for_a_full_hold: 50
  deepest_sag: 50
  stock: {frontier: 8, trade-hub: 12, industrial: 15, core: 18, contested: 12}
  ticks_to_restock_a_slot: 2
  # What a fence pays, as a percentage of the base price.
  contraband: 300
payments:
  first_review: 24
  # Interest ends after this many reviews, so that a slow captain is not kept in debt for ever.
  reviews_with_interest: 5
  # For each level of notoriety, a review adds `interest` percent to the debt, and sets the instalment higher by `rise`
  # for each review so far. They differ between ships so that each is about as hard to pay off.
  rise: {courier: 5, trader: 60, freighter: 20, explorer: 90, hauler: 35}
  interest: {courier: 11, trader: 13, freighter: 5, explorer: 12, hauler: 5}
trouble:
  # Each level of notoriety begins at a fortune, and has its own pirates. A chance is in hundredths, on each leg.
  levels:
    - {fortune: 600, chance: 3, hull: 2, drive_die: 10, guns: 1, bounty: 80}
    - {fortune: 1800, chance: 8, hull: 3, drive_die: 12, guns: 2, bounty: 200}
    - {fortune: 5000, chance: 12, hull: 4, drive_die: 12, guns: 3, bounty: 400}
    - {fortune: 10000, chance: 15, hull: 5, drive_die: 12, guns: 3, bounty: 800}
  # Each polity at standing -2 or -3 has its own chance of finding you.
  chance_if_banned: 1
  chance_if_hostile: 3
  hunter_drive_die: 10
  # Pirates and warships demand a d6 times this percentage of the credits and cargo aboard.
  demand: 4
missions:
  dice: {medium: 10, high: 8, extreme: 6}
  # The pay is the ship's percentage of the listed pay, plus so many points for each level of notoriety.
  ship_pay: {courier: 100, trader: 150, freighter: 380, explorer: 110, hauler: 380}
  pay_for_each_notoriety: 100
  # That rises by this percentage for the second jump to the destination, and again for the third.
  pay_for_each_further_jump: 20
  # A preparation costs this percentage of the pay.
  preparation: 12
  most_preparations: 2
routes: {cost_for_each_hex: 80, income_for_each_hex: 10, longest: 6}
rival:
  # The rival adds a d6 each month, and achieves the ambition at this total.
  goal: 180
  slots_bought: 8
# The sum of which ambitions.yaml gives percentages, by the starting ship. A ship with a smaller loan has more to spare.
ambition_budgets: {courier: 6000, trader: 10000, freighter: 6000, explorer: 7000, hauler: 4500}
