format: starlane-save/1
game: opend6
seed: "21"
session: 1
after: check dodge difficulty=10
dice: ask
position: {rolled: 4, picked: 19}
ledger_lines: 1
pending:
  move: [check, dodge, "difficulty=10"]
  answers:
    - {question: total_after_0_dice, answer: 16w}
  asking: wild_one
  told: 3
state:
  days: 0.000116
  credits: 10000
  location: tonn
  notorious: false
  dark_side: ""
  ship:
    name: Kestrel
    type: custom
    rating: 1
    move: 8
    scale: 6
    manoeuvrability: 2D
    sensors: 1D+1
    hull: 3D
    empty: 20
    energy: {output: 80, systems: 20, drive: 30, jump: 50}
    position: orbit
    speed: high
    control: steady
    link: none
    party_aboard: true
    tow: none
    tow_size: 0
    countermeasures: []
    interference: 0
    damage:
      power-plant: 0
      in-system-drive: 0
      nav-computer: 0
      sensors: 0
      transponder: 0
      thrusters: 0
      interstellar-drive: 0
      airlock: 0
  crew:
    skills:
      piloting: 4D+1
      navigation: 5D
      astrography: 3D+2
      sensors: 4D
      repair: 4D+1
      command: 4D
      gunnery: 3D+1
      search: 3D+1
      zero-g: 3D+2
      demolitions: 3D
      security: 3D
    character_points: 5
    fate_points: 1
  characters:
    - name: Ada Okoro
      skills: {dodge: 4D, piloting: 5D+1}
      character_points: 3
      fate_points: 1
    - name: Bo
      skills: {repair: 4D+2, sensors: 4D}
      character_points: 2
      fate_points: 0
  conditions: crowded
  chase:
    round: 2
    has_flown: false
    ships:
      - name: Red Fang
        dice: {damage: 5D, gunnery: 4D, piloting: 4D}
        move: 10
        speed: cruising
        range: 31
        bearing: behind
        out_of_control: true
  table_play: true
  log:
    larey: {name: Larey, sector: 259, hub: true, notes: ""}
    orran: {name: Orran, sector: 258, notes: ""}
    tonn: {name: Tonn, hub: true, visits: 1, notes: ""}
    viris: {name: Viris, hub: true, notes: ""}
  gazetteer: []
  trail: [tonn]
---
tables: []
---
ledger:
  - {scene: "Day 1, Tonn", kind: started, text: "The crew starts in orbit at Tonn, with 10,000 ₡ and a drive rated 1.", credits: 10000}
---
journal:
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: new, events: [[plain, started, "The crew starts in orbit at Tonn, with 10,000 ₡ and a drive rated 1.", 10000], [plain, rumours, "Spacers here talk of Viris (same sector), Orran (same region) and Larey (same region)."]]}
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: "board shuttle total=12", events: [[plain, task, "Docking the shuttle, difficulty 10 (easy)."], [plain, roll, Ada Okoro rolled 12 (at the table).], [good, success, Success by 2 (solid).], [good, boarded, The boarding party is aboard.]]}
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: "chase Red Fang piloting=4D gunnery=4D damage=5D move=10 behind=20", events: [[plain, chase_began, A chase begins with Red Fang.], [plain, other_ship, "Red Fang is 20 behind, at cruising speed with Move 10: damage 5D, gunnery 4D, piloting 4D."]]}
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: "speed high crowded total=19", events: [[plain, task, "Piloting, difficulty 15 (high speed 5, crowded space +10)."], [plain, roll, Ada Okoro rolled 19 (at the table).], [good, success, Success by 4 (solid).], [plain, speed, "At high speed the ship covers up to 16 space units a round, on 30 energy units (100%)."]]}
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: round, events: [[plain, task, "Red Fang, difficulty 10 (cruising speed 0, crowded space +10)."], [plain, chance, "Chance with 4D: 90.4%."], [die, die, "d6 for red fang (wild die): 2"], [die, die, "d6 for red fang: 2"], [die, die, "d6 for red fang: 2"], [die, die, "d6 for red fang: 2"], [plain, roll, "Rolled 8 (wild 2; others 2, 2, 2)."], [bad, failure, Failure by 2.], [good, other_ship_control, Red Fang is out of control.], [plain, range, "Red Fang covers 5 to the crew's 16, and is 31 behind."], [plain, round, Round 2 begins.]]}
  - {session: 1, kind: set, scene: "Day 1, Tonn", command: set dice ask, events: [[plain, set, You roll the dice from now on.]]}
  - {session: 1, kind: move, scene: "Day 1, Tonn", command: "check dodge difficulty=10", events: [[plain, task, "Dodge, difficulty 10 (easy)."], [plain, chance, "Chance with 4D: 90.4%."]]}
  - {session: 1, kind: answer, scene: "Day 1, Tonn", command: answer 16w, events: [[plain, roll, Ada Okoro rolled 16 (at the table; wild 1).]]}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 19}, ledger_lines: 1, state: {days: 0, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
  - {after: "board shuttle total=12", dice: seeded, position: {rolled: 0, picked: 19}, ledger_lines: 1, state: {days: 0.000058, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: cruising, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
  - {after: "chase Red Fang piloting=4D gunnery=4D damage=5D move=10 behind=20", dice: seeded, position: {rolled: 0, picked: 19}, ledger_lines: 1, state: {days: 0.000058, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: cruising, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], chase: {round: 1, has_flown: false, ships: [{name: Red Fang, dice: {damage: 5D, gunnery: 4D, piloting: 4D}, move: 10, speed: cruising, range: 20, bearing: behind, out_of_control: false}]}, table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
  - {after: "speed high crowded total=19", dice: seeded, position: {rolled: 0, picked: 19}, ledger_lines: 1, state: {days: 0.000058, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: high, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], conditions: crowded, chase: {round: 1, has_flown: true, ships: [{name: Red Fang, dice: {damage: 5D, gunnery: 4D, piloting: 4D}, move: 10, speed: cruising, range: 20, bearing: behind, out_of_control: false}]}, table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
  - {after: round, dice: seeded, position: {rolled: 4, picked: 19}, ledger_lines: 1, state: {days: 0.000116, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: high, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], conditions: crowded, chase: {round: 2, has_flown: false, ships: [{name: Red Fang, dice: {damage: 5D, gunnery: 4D, piloting: 4D}, move: 10, speed: cruising, range: 31, bearing: behind, out_of_control: true}]}, table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
  - {after: set dice ask, dice: ask, position: {rolled: 4, picked: 19}, ledger_lines: 1, state: {days: 0.000116, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: high, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], conditions: crowded, chase: {round: 2, has_flown: false, ships: [{name: Red Fang, dice: {damage: 5D, gunnery: 4D, piloting: 4D}, move: 10, speed: cruising, range: 31, bearing: behind, out_of_control: true}]}, table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
---
redo: []
---
answers:
  - {after: "check dodge difficulty=10", dice: ask, position: {rolled: 4, picked: 19}, ledger_lines: 1, pending: {move: [check, dodge, "difficulty=10"], asking: total, told: 2}, state: {days: 0.000116, credits: 10000, location: tonn, notorious: false, dark_side: "", ship: {name: Kestrel, type: custom, rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 1D+1, hull: 3D, empty: 20, energy: {output: 80, systems: 20, drive: 30, jump: 50}, position: orbit, speed: high, control: steady, link: none, party_aboard: true, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, characters: [{name: Ada Okoro, skills: {dodge: 4D, piloting: 5D+1}, character_points: 3, fate_points: 1}, {name: Bo, skills: {repair: 4D+2, sensors: 4D}, character_points: 2, fate_points: 0}], conditions: crowded, chase: {round: 2, has_flown: false, ships: [{name: Red Fang, dice: {damage: 5D, gunnery: 4D, piloting: 4D}, move: 10, speed: cruising, range: 31, bearing: behind, out_of_control: true}]}, table_play: true, log: {larey: {name: Larey, sector: 259, hub: true, notes: ""}, orran: {name: Orran, sector: 258, notes: ""}, tonn: {name: Tonn, hub: true, visits: 1, notes: ""}, viris: {name: Viris, hub: true, notes: ""}}, gazetteer: [], trail: [tonn]}}
---
checksum: xb30550bb90c63bcf
