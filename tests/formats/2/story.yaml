format: starlane-save/2
game: opend6
seed: "1"
session: 1
after: counter health -2
dice: seeded
position: {rolled: 0, picked: 0}
ledger_lines: 1
state:
  days: 0
  credits: 10000
  location: A0803
  notorious: false
  dark_side: ""
  ship:
    type: freighter
    rating: 0.5
    move: 6
    scale: 9
    manoeuvrability: 1D
    sensors: 0D
    hull: 5D
    empty: 40
    energy: {output: 100, systems: 20, drive: 40, jump: 60}
    position: orbit
    speed: cruising
    control: steady
    link: none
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
  log:
    A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}
  gazetteer: []
  trail: [A0803]
story:
  people:
    - {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}
  threads:
    - {name: The missing convoy, at: OUT-USH-A0803, clock: 3/6}
  counters: {health: 3}
---
format: starlane-sector/2
seed: "1"
region: {name: Outer Reach, code: OUT}
sectors:
  - {name: Usha, code: USH-01, x: 0, "y": 0, subsectors: A, density: standard, preset: book, names: frontier, subsector_names: {A: The Baleful Holds}}
systems:
  - {id: OUT-USH-A0101, name: Luria, sep: 30T2A3C-2T}
  - {id: OUT-USH-A0102, name: Landath, sep: 44M2L3R-1H}
  - {id: OUT-USH-A0104, name: Soron, sep: 53M0V2X-0H}
  - {id: OUT-USH-A0105, name: Nodris, sep: 54C0V0H-0H}
  - {id: OUT-USH-A0106, name: Seton, sep: 44M0V0T-0H}
  - {id: OUT-USH-A0206, name: Cygan, sep: 32M2C1--1H}
  - {id: OUT-USH-A0208, name: Emboria, sep: 33X0V0P-0H}
  - {id: OUT-USH-A0209, name: Perica, sep: 33I1E2H-1H, polity: enthor}
  - {id: OUT-USH-A0210, name: Ulant, sep: 53N1V1W-0H}
  - {id: OUT-USH-A0302, name: Pallica, sep: 52B3A2H-1H}
  - {id: OUT-USH-A0303, name: Parromar, sep: 53I0V0W-0H}
  - {id: OUT-USH-A0305, name: Vodon, sep: 42M1V1W-0H}
  - {id: OUT-USH-A0306, name: Brigey, sep: 32X0V0X-0H}
  - {id: OUT-USH-A0307, name: Daton, sep: 41M3C0--1H}
  - {id: OUT-USH-A0309, name: Era, sep: 54M0V0P-0H}
  - {id: OUT-USH-A0401, name: Norik, sep: 53T0V0--0H}
  - {id: OUT-USH-A0403, name: Cyrow, sep: 23C1E3P-1H, polity: avaros}
  - {id: OUT-USH-A0404, name: Vanedor, sep: 22T3S2--2H, polity: avaros}
  - {id: OUT-USH-A0407, name: Rhodon, sep: 34M1A5W-1H}
  - {id: OUT-USH-A0408, name: Haska, sep: 23M1E0--1H, polity: enthor}
  - {id: OUT-USH-A0409, name: Eldoran, sep: 42N0V0C-0H}
  - {id: OUT-USH-A0410, name: Temon, sep: 54N0V1--0H}
  - {id: OUT-USH-A0502, name: Cena, sep: 44M1A3W-0H}
  - {id: OUT-USH-A0503, name: Oldion, sep: 44M0V1W-0H}
  - {id: OUT-USH-A0504, name: Drake, sep: 11T2L2--2H}
  - {id: OUT-USH-A0505, name: Flint, sep: 44C0V0T-0H}
  - {id: OUT-USH-A0507, name: Belara, sep: 51M2L1--0S}
  - {id: OUT-USH-A0508, name: Theron, sep: 12S1E0--2H, polity: enthor}
  - {id: OUT-USH-A0601, name: Nash, sep: 54M0V2--0H}
  - {id: OUT-USH-A0608, name: Garnder, sep: 32N1E2C-1H, polity: enthor}
  - {id: OUT-USH-A0609, name: Brannon, sep: 41M1V3W-0H}
  - {id: OUT-USH-A0703, name: Lava, sep: 43B2L2--1H}
  - {id: OUT-USH-A0706, name: Brigedan, sep: 52I0V0C-0H}
  - {id: OUT-USH-A0709, name: Vashvan, sep: 53I0V0--0H}
  - {id: OUT-USH-A0801, name: Kesteth, sep: 42T1A4T-1T}
  - {id: OUT-USH-A0802, name: Harrar, sep: 23B0V0H-1H}
  - {id: OUT-USH-A0803, name: Naren, sep: 22B4C4T-2H}
  - {id: OUT-USH-A0805, name: Cambar, sep: 34M2L3W-1H}
  - {id: OUT-USH-A0806, name: Lorell, sep: 52C2A3X-0T}
  - {id: OUT-USH-A0807, name: Fenith, sep: 53T0V0--0H}
  - {id: OUT-USH-A0809, name: Rambedon, sep: 12C2C0W-2H}
routes:
  - {from: OUT-USH-A0101, to: OUT-USH-A0102, tier: tertiary}
  - {from: OUT-USH-A0403, to: OUT-USH-A0404, tier: tertiary}
  - {from: OUT-USH-A0404, to: OUT-USH-A0504, tier: tertiary}
  - {from: OUT-USH-A0408, to: OUT-USH-A0508, tier: tertiary}
  - {from: OUT-USH-A0508, to: OUT-USH-A0608, tier: tertiary}
  - {from: OUT-USH-A0703, to: OUT-USH-A0803, tier: tertiary}
  - {from: OUT-USH-A0802, to: OUT-USH-A0803, tier: tertiary}
---
tables: []
---
ledger:
  - {scene: "Day 1, Naren", kind: started, text: "The crew starts in orbit at Naren, with 10,000 ₡ and a drive rated 0.5.", credits: 10000}
---
journal:
  - {session: 1, kind: move, scene: "Day 1, Naren", command: new, events: [[plain, started, "The crew starts in orbit at Naren, with 10,000 ₡ and a drive rated 0.5.", 10000]]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: person Ines Okoro, events: [[plain, person, "Ines Okoro, harbourmaster, enters the story at Naren."]], tags: [{kind: person, change: added, name: Ines Okoro, detail: harbourmaster}]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: thread The missing convoy, events: [[plain, thread, "A thread opens: The missing convoy (Naren, 2/6)."]], tags: [{kind: thread, change: added, name: The missing convoy, detail: 2/6}]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: thread The missing convoy, events: [[plain, thread, The clock of 'The missing convoy' stands at 3/6.]], tags: [{kind: thread, change: changed, name: The missing convoy, detail: 3/6}]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: thread The old debt, events: [[plain, thread, "A thread opens: The old debt."]], tags: [{kind: thread, change: added, name: The old debt}]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: close The old debt, events: [[good, thread, "A thread closes: The old debt. Paid."]], tags: [{kind: thread, change: closed, name: The old debt}]}
  - {session: 1, kind: ask, scene: "Day 1, Naren", command: "ask likely Is the convoy late?", events: [[die, die, "d8 for A question: 8"], [table, table, "oracle/question 8 -> yes, and"], [plain, ask, "yes, and"]], terms: {subject: "Is the convoy late?", odds: likely}}
  - {session: 1, kind: roll, scene: "Day 1, Naren", command: "roll 2d6 vs 8 # Searching", events: [[die, die, "d6 for Searching: 4"], [die, die, "d6 for Searching: 1"], [plain, roll, "5 vs 8, failure by 3"]], terms: {subject: Searching, dice: 2d6}}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: counter health 5, events: [[plain, counter, "Health: 5."]], tags: [{kind: counter, change: added, name: health, detail: "5"}]}
  - {session: 1, kind: story, scene: "Day 1, Naren", command: counter health -2, events: [[plain, counter, "Health: 3 (it was 5)."]], tags: [{kind: counter, change: changed, name: health, detail: "3"}]}
  - {session: 1, kind: roll, scene: "Day 1, Naren", command: roll npc, events: [[die, die, "d1 for Someone you meet: 1"], [table, table, "oracle/npc 1 -> {{oracle/person-name}}, {{oracle/parts/trade}} with {{oracle/parts/look}}. {{oracle/parts/patron-habit}} {{oracle/parts/npc-tie}} Wants {{oracle/parts/want}}."], [die, die, "d1 for A person's name: 1"], [table, table, "oracle/person-name 1 -> {{oracle/parts/given-name}} {{oracle/parts/family-name}}"], [die, die, "d140 for A given name: 15"], [table, table, "oracle/parts/given-name 15 -> Zainab"], [die, die, "d140 for A family name: 138"], [table, table, "oracle/parts/family-name 138 -> Vu"], [die, die, "d60 for A trade: 5"], [table, table, "oracle/parts/trade 5 -> an insurance assessor"], [die, die, "d40 for Something to know a person by: 35"], [table, table, "oracle/parts/look 35 -> a prison number half removed"], [die, die, "d30 for A patron's habit: 13"], [table, table, "oracle/parts/patron-habit 13 -> Has a proverb for everything."], [die, die, "d16 for What ties someone to the map: 4"], [table, table, "oracle/parts/npc-tie 4 -> Informs for {{@rival}}, and has never been paid."], [die, die, "d50 for A want: 28"], [table, table, "oracle/parts/want 28 -> a contract broken lawfully"], [plain, roll, "Zainab Vu, an insurance assessor with a prison number half removed. Has a proverb for everything. Informs for a foreign power, and has never been paid. Wants a contract broken lawfully."]], terms: {subject: Someone you meet}, keepable: {people: [{name: Zainab Vu, role: insurance assessor, wants: a contract broken lawfully, notes: "An insurance assessor with a prison number half removed. Has a proverb for everything. Informs for a foreign power, and has never been paid."}]}}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}}
  - {after: person Ines Okoro, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}]}}
  - {after: thread The missing convoy, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}], threads: [{name: The missing convoy, at: OUT-USH-A0803, clock: 2/6}]}}
  - {after: thread The missing convoy, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}], threads: [{name: The missing convoy, at: OUT-USH-A0803, clock: 3/6}]}}
  - {after: thread The old debt, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}], threads: [{name: The missing convoy, at: OUT-USH-A0803, clock: 3/6}, {name: The old debt}]}}
  - {after: close The old debt, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}], threads: [{name: The missing convoy, at: OUT-USH-A0803, clock: 3/6}]}}
  - {after: counter health 5, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0803, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0803: {name: Naren, hex: 7/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0803]}, story: {people: [{name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0803, wants: Real coffee, secret: She spies}], threads: [{name: The missing convoy, at: OUT-USH-A0803, clock: 3/6}], counters: {health: 5}}}
---
redo: []
---
answers: []
---
checksum: x71fc16119684991b
