# The arithmetic of the campaign turn. The book's tables are not here: players enter their own.
upkeep: {from_crew: 4, credits: 1, covers_crew: 6, each_extra: 1}
debt: {interest: 1, heavy_from: 31, heavy_interest: 2}
hull: {free_points: 1, credits_a_point: 1}
medical_care: 4
tasks:
  one_job: 5
  two_jobs: 6
  training_xp: 1
  extra_trade: 3
  full_crew: 6
  track: 6
  repair: 6
  engineer_bonus: 1
  ruins_item: 1
stash_without_ship: 5
new_rival: 1
quest: {not_won: -2, closer: 4, finale: 7, finale_opponents: 1, finale_pay: 1, finale_loot: 3}
least_winning_pay: 3
invasion: {target: 9, evidence: 1, held_field: -1}
early_flight_rounds: 2
training: {fee: 1, target: 4}
shop:
  table_roll: 3
  basic_weapon: 1
  basic_weapons: [Hand Gun, Blade, Colony Rifle, Shotgun]
  sale: 1
  sales_a_turn: 3
