format: starlane-save/2
game: five-parsecs
seed: fixture
session: 1
after: fight opportunity
dice: seeded
position: {rolled: 8, picked: 6}
ledger_lines: 2
state:
  turn: 1
  step: battlefield
  waiting: true
  credits: 8
  rumors: 0
  ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}
  crew:
    amaru:
      name: Dr. Amaru Sol
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 2
      luck: 0
      xp: 1
      sick_bay: 0
      items:
        - {name: Harpoon Gun}
      task: train
      species: Human
      class: Medic
      notes: Owes money
      captain: true
    tin:
      name: Tin
      origin: bot
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 1
      sick_bay: 0
      task: train
  stash:
    - {name: Rope}
  location: port-gale
  worlds:
    port-gale: {name: Port Gale, war: peace, notes: Windy}
    zoren: {name: Zoren, war: peace, notes: ""}
  flight: none
  new_offers: 0
  jobs_offered: 0
  jobs: []
  battle:
    mission: opportunity
    finale: false
    deployment: Fog
    objective: Hold the gate
    enemy: Ants
    invasion_threat: true
    round: 1
    won: false
    held_field: false
    evidence: false
    enemy_numbers: 7, on 2d6
    enemy_profile: speed 5
  this_turn: {travelled: true, first_visit: true}
  dice: {travel-events: d100, new-world: d100, deployment: d100, objective: d100, enemy: d100, loot: d100}
  book: {fare_with_ship: 1}
  courses: {}
  rows:
    travel-events: {"1-100": nothing}
    new-world: {"1-100": Windy}
    deployment: {"1-100": Fog}
    objective: {"1-100": Hold the gate}
    enemy: {"1-100": "Ants numbers=2d6 speed=5, invasion-threat"}
    loot: {"41-60": Rope}
  weapons:
    harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}
  enemies:
    ants: {numbers: 2d6, profile: speed 5, invasion_threat: true}
  reminders:
    - {turn: 4, text: The loan is due}
  pace: quick
story:
  counters: {story points: 2}
---
tables: []
---
ledger:
  - {scene: Muster, kind: credits, text: "Recorded by hand: +9 ₡.", credits: 9}
  - {scene: "Turn 1, Port Gale", kind: departed, text: "You travel to Port Gale: -1 ₡.", credits: -1}
---
journal:
  - {session: 1, kind: move, scene: Muster, command: new, events: [[plain, started, This bookkeeper is unofficial and holds none of the game's tables. Keep your Five Parsecs From Home book at hand.]]}
  - {session: 1, kind: note, scene: Muster, command: note, events: [[plain, note, Kept for later. The rows and figures are made up.]]}
  - {session: 1, kind: move, scene: Muster, command: "enlist Dr. Amaru Sol captain savvy=2 species=Human class=Medic notes=Owes money", events: [[good, enlisted, "Dr. Amaru Sol joins the crew, as 'amaru'."], [plain, captain, Dr. Amaru Sol is the captain.]]}
  - {session: 1, kind: move, scene: Muster, command: enlist Tin bot, events: [[good, enlisted, "Tin joins the crew, as 'tin'."]]}
  - {session: 1, kind: move, scene: Muster, command: "record 9 credits, amaru item Harpoon Gun range=9 shots=1 damage=1 traits=Slow", events: [[plain, credits, "Recorded by hand: +9 ₡.", 9], [good, item, Harpoon Gun goes to Dr. Amaru Sol.]]}
  - {session: 1, kind: story, scene: Muster, command: counter story points 2, events: [[plain, counter, "Story points: 2."]], tags: [{kind: counter, change: added, name: story points, detail: "2"}]}
  - {session: 1, kind: move, scene: Muster, command: remind 3 The loan is due, events: [[plain, reminder_set, "You will be reminded on turn 4: The loan is due"]]}
  - {session: 1, kind: move, scene: Muster, command: lookup loot, events: [[die, die, "d100 for Loot: 50"], [plain, table_roll, "Loot: 50 on d100."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer 41-60 Rope, events: [[plain, answer, "Look up 50 under Loot. To keep the row, start with its range: '1-5 Rope' for an item, or '6: 2 credits'. If it is not a d100 table, give its dice instead. → 41-60 Rope"], [plain, row_kept, Kept as Loot 41-60.], [good, item, Rope goes to the Stash.]]}
  - {session: 1, kind: move, scene: Muster, command: next, events: []}
  - {session: 1, kind: move, scene: "Turn 1, Zoren", command: travel Port Gale, events: []}
  - {session: 1, kind: answer, scene: "Turn 1, Zoren", command: answer 1, events: [[plain, answer, "Asked once: how many credits does a trip cost with a ship? → 1"], [plain, remembered, Remembered; 'set book.fare_with_ship N' changes it.], [plain, departed, "You travel to Port Gale: -1 ₡.", -1], [heading, step, "Travel 3: Starship travel event"], [die, die, "d100 for Starship Travel Events: 92"], [plain, table_roll, "Starship Travel Events: 92 on d100."]]}
  - {session: 1, kind: answer, scene: "Turn 1, Port Gale", command: answer 1-100 nothing, events: [[plain, answer, "Look up 92 under Starship Travel Events. To keep the row, start with its range: '1-5 WORDS, EFFECTS'. If it is not a d100 table, give its dice instead. → 1-100 nothing"], [plain, row_kept, Kept as Starship Travel Events 1-100.], [heading, step, "Travel 4: Arrival"], [die, die, "d100 for New World for Port Gale: 24"], [plain, table_roll, "New World for Port Gale: 24 on d100."]]}
  - {session: 1, kind: answer, scene: "Turn 1, Port Gale", command: answer 1-100 Windy, events: [[plain, answer, "Look up 24 under New World. To keep the row, start with its range: '1-5 NAME'. If it is not a d100 table, give its dice instead. → 1-100 Windy"], [plain, row_kept, Kept as New World 1-100.], [plain, arrived, "You are on Port Gale: Windy."], [heading, step, "World 1: Upkeep and repairs"], [plain, upkeep, No upkeep for a crew of 2.]]}
  - {session: 1, kind: move, scene: "Turn 1, Port Gale", command: task train all, events: [[plain, task, Dr. Amaru Sol will train.], [plain, task, Tin will train.], [good, trained, "Dr. Amaru Sol trains, and has 1 XP."], [good, trained, "Tin trains, and has 1 XP."]]}
  - {session: 1, kind: move, scene: "Turn 1, Port Gale", command: fight opportunity, events: [[plain, battle, "This turn's battle: an opportunity mission."], [heading, step, "Readying 1: Deployment conditions"], [die, die, "d100 for Deployment Conditions: 86"], [plain, table_roll, "Deployment Conditions: 86 on d100."]]}
  - {session: 1, kind: answer, scene: "Turn 1, Port Gale", command: answer 1-100 Fog, events: [[plain, answer, "Look up 86 under Deployment Conditions. To keep the row, start with its range: '1-5 NAME'. If it is not a d100 table, give its dice instead. → 1-100 Fog"], [plain, row_kept, Kept as Deployment Conditions 1-100.], [heading, step, "Readying 2: The objective"], [die, die, "d100 for Objective: 98"], [plain, table_roll, "Objective: 98 on d100."]]}
  - {session: 1, kind: answer, scene: "Turn 1, Port Gale", command: answer 1-100 Hold the gate, events: [[plain, answer, "Look up 98 under Objective. To keep the row, start with its range: '1-5 NAME'. If it is not a d100 table, give its dice instead. → 1-100 Hold the gate"], [plain, row_kept, Kept as Objective 1-100.], [heading, step, "Readying 3: The enemy"], [die, die, "d100 for Enemy: 74"], [plain, table_roll, "Enemy: 74 on d100."]]}
  - {session: 1, kind: answer, scene: "Turn 1, Port Gale", command: "answer 1-100 Ants numbers=2d6 speed=5, invasion-threat", events: [[plain, answer, "Look up 74 under Enemy. To keep the row, start with its range: '1-5 Ants numbers=2d6 speed=4'. Add ', invasion-threat' if they are one. If it is not a d100 table, give its dice instead. → 1-100 Ants numbers=2d6 speed=5, invasion-threat"], [plain, row_kept, Kept as Enemy 1-100.], [die, die, "d6 for the enemy's numbers: 6"], [die, die, "d6 for the enemy's numbers: 1"]]}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 0, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, pace: quick}}
  - {after: "enlist Dr. Amaru Sol captain savvy=2 species=Human class=Medic notes=Owes money", dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 0, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, species: Human, class: Medic, notes: Owes money, captain: true}}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, pace: quick}}
  - {after: enlist Tin bot, dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 0, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, pace: quick}}
  - {after: "record 9 credits, amaru item Harpoon Gun range=9 shots=1 damage=1 traits=Slow", dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 1, state: {turn: 1, step: muster, waiting: true, credits: 9, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, pace: quick}}
  - {after: counter story points 2, dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 1, state: {turn: 1, step: muster, waiting: true, credits: 9, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, pace: quick}, story: {counters: {story points: 2}}}
  - {after: remind 3 The loan is due, dice: seeded, position: {rolled: 0, picked: 6}, ledger_lines: 1, state: {turn: 1, step: muster, waiting: true, credits: 9, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: lookup loot, dice: seeded, position: {rolled: 1, picked: 6}, ledger_lines: 1, state: {turn: 1, step: muster, waiting: true, credits: 9, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [{name: Rope}], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {loot: d100}, book: {}, courses: {}, rows: {loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: next, dice: seeded, position: {rolled: 1, picked: 6}, ledger_lines: 1, state: {turn: 1, step: travel, waiting: true, credits: 9, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [{name: Rope}], location: zoren, worlds: {zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {loot: d100}, book: {}, courses: {}, rows: {loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: travel Port Gale, dice: seeded, position: {rolled: 3, picked: 6}, ledger_lines: 2, state: {turn: 1, step: tasks, waiting: true, credits: 8, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 0, sick_bay: 0, items: [{name: Harpoon Gun}], species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 0, sick_bay: 0}}, stash: [{name: Rope}], location: port-gale, worlds: {port-gale: {name: Port Gale, war: peace, notes: Windy}, zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {travelled: true, first_visit: true}, dice: {travel-events: d100, new-world: d100, loot: d100}, book: {fare_with_ship: 1}, courses: {}, rows: {travel-events: {"1-100": nothing}, new-world: {"1-100": Windy}, loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: task train all, dice: seeded, position: {rolled: 3, picked: 6}, ledger_lines: 2, state: {turn: 1, step: equipment, waiting: true, credits: 8, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 1, sick_bay: 0, items: [{name: Harpoon Gun}], task: train, species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 1, sick_bay: 0, task: train}}, stash: [{name: Rope}], location: port-gale, worlds: {port-gale: {name: Port Gale, war: peace, notes: Windy}, zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {travelled: true, first_visit: true}, dice: {travel-events: d100, new-world: d100, loot: d100}, book: {fare_with_ship: 1}, courses: {}, rows: {travel-events: {"1-100": nothing}, new-world: {"1-100": Windy}, loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
---
redo: []
---
answers:
  - {after: fight opportunity, dice: seeded, position: {rolled: 3, picked: 6}, ledger_lines: 2, pending: {dice: [{sides: 100, face: 86}], asking: row, told: 3}, state: {turn: 1, step: deployment, waiting: false, credits: 8, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 1, sick_bay: 0, items: [{name: Harpoon Gun}], task: train, species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 1, sick_bay: 0, task: train}}, stash: [{name: Rope}], location: port-gale, worlds: {port-gale: {name: Port Gale, war: peace, notes: Windy}, zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], battle: {mission: opportunity, finale: false, deployment: "", objective: "", enemy: "", round: 1, won: false, held_field: false, evidence: false}, this_turn: {travelled: true, first_visit: true}, dice: {travel-events: d100, new-world: d100, loot: d100}, book: {fare_with_ship: 1}, courses: {}, rows: {travel-events: {"1-100": nothing}, new-world: {"1-100": Windy}, loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: fight opportunity, dice: seeded, position: {rolled: 4, picked: 6}, ledger_lines: 2, pending: {dice: [{sides: 100, face: 98}], asking: row, told: 3}, state: {turn: 1, step: objective, waiting: false, credits: 8, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 1, sick_bay: 0, items: [{name: Harpoon Gun}], task: train, species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 1, sick_bay: 0, task: train}}, stash: [{name: Rope}], location: port-gale, worlds: {port-gale: {name: Port Gale, war: peace, notes: Windy}, zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], battle: {mission: opportunity, finale: false, deployment: Fog, objective: "", enemy: "", round: 1, won: false, held_field: false, evidence: false}, this_turn: {travelled: true, first_visit: true}, dice: {travel-events: d100, new-world: d100, deployment: d100, loot: d100}, book: {fare_with_ship: 1}, courses: {}, rows: {travel-events: {"1-100": nothing}, new-world: {"1-100": Windy}, deployment: {"1-100": Fog}, loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
  - {after: fight opportunity, dice: seeded, position: {rolled: 5, picked: 6}, ledger_lines: 2, pending: {dice: [{sides: 100, face: 74}], asking: row, told: 3}, state: {turn: 1, step: enemy, waiting: false, credits: 8, rumors: 0, ship: {name: Uddin's Fortune, hull: 0, damage: 0, debt: 0}, crew: {amaru: {name: Dr. Amaru Sol, origin: other, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 2, luck: 0, xp: 1, sick_bay: 0, items: [{name: Harpoon Gun}], task: train, species: Human, class: Medic, notes: Owes money, captain: true}, tin: {name: Tin, origin: bot, reactions: 0, speed: 0, combat: 0, toughness: 0, savvy: 0, luck: 0, xp: 1, sick_bay: 0, task: train}}, stash: [{name: Rope}], location: port-gale, worlds: {port-gale: {name: Port Gale, war: peace, notes: Windy}, zoren: {name: Zoren, war: peace, notes: ""}}, flight: none, new_offers: 0, jobs_offered: 0, jobs: [], battle: {mission: opportunity, finale: false, deployment: Fog, objective: Hold the gate, enemy: "", round: 1, won: false, held_field: false, evidence: false}, this_turn: {travelled: true, first_visit: true}, dice: {travel-events: d100, new-world: d100, deployment: d100, objective: d100, loot: d100}, book: {fare_with_ship: 1}, courses: {}, rows: {travel-events: {"1-100": nothing}, new-world: {"1-100": Windy}, deployment: {"1-100": Fog}, objective: {"1-100": Hold the gate}, loot: {"41-60": Rope}}, weapons: {harpoon-gun: {range: "9", shots: "1", damage: "1", traits: Slow}}, reminders: [{turn: 4, text: The loan is due}], pace: quick}, story: {counters: {story points: 2}}}
---
checksum: x03698b54facb434a
