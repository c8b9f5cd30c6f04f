format: starlane-save/2
game: freeform
seed: "1"
session: 1
after: counter health -2
dice: seeded
position: {rolled: 4, picked: 0}
ledger_lines: 0
state:
  name: Vex
  location: OUT-USH-A0703
  scene: 3
  title: The handover
  twists: 2
  opening: false
  visited: [OUT-USH-A0803, OUT-USH-A0703]
  trail: [OUT-USH-A0803, OUT-USH-A0703]
story:
  people:
    - {name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}
    - {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}
  threads:
    - {name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}
    - {name: The missing convoy, at: OUT-USH-A0703, clock: 3/6}
  counters: {health: 3}
---
format: starlane-sector/2
seed: "1"
region: {name: Outer Reach, code: OUT}
sectors:
  - {name: Usha, code: USH-01, x: 0, "y": 0, subsectors: A, density: standard, preset: book, names: frontier, subsector_names: {A: The Baleful Holds}}
systems:
  - {id: OUT-USH-A0101, name: Luria, sep: 30T2A3C-2T, knowledge: unexplored}
  - {id: OUT-USH-A0102, name: Landath, sep: 44M2L3R-1H, knowledge: unexplored}
  - {id: OUT-USH-A0104, name: Soron, sep: 53M0V2X-0H, knowledge: unexplored}
  - {id: OUT-USH-A0105, name: Nodris, sep: 54C0V0H-0H, knowledge: unexplored}
  - {id: OUT-USH-A0106, name: Seton, sep: 44M0V0T-0H, knowledge: unexplored}
  - {id: OUT-USH-A0206, name: Cygan, sep: 32M2C1--1H, knowledge: unexplored}
  - {id: OUT-USH-A0208, name: Emboria, sep: 33X0V0P-0H, knowledge: unexplored}
  - {id: OUT-USH-A0209, name: Perica, sep: 33I1E2H-1H, polity: enthor, knowledge: unexplored}
  - {id: OUT-USH-A0210, name: Ulant, sep: 53N1V1W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0302, name: Pallica, sep: 52B3A2H-1H, knowledge: unexplored}
  - {id: OUT-USH-A0303, name: Parromar, sep: 53I0V0W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0305, name: Vodon, sep: 42M1V1W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0306, name: Brigey, sep: 32X0V0X-0H, knowledge: unexplored}
  - {id: OUT-USH-A0307, name: Daton, sep: 41M3C0--1H, knowledge: unexplored}
  - {id: OUT-USH-A0309, name: Era, sep: 54M0V0P-0H, knowledge: unexplored}
  - {id: OUT-USH-A0401, name: Norik, sep: 53T0V0--0H, knowledge: unexplored}
  - {id: OUT-USH-A0403, name: Cyrow, sep: 23C1E3P-1H, polity: avaros, knowledge: unexplored}
  - {id: OUT-USH-A0404, name: Vanedor, sep: 22T3S2--2H, polity: avaros, knowledge: unexplored}
  - {id: OUT-USH-A0407, name: Rhodon, sep: 34M1A5W-1H, knowledge: unexplored}
  - {id: OUT-USH-A0408, name: Haska, sep: 23M1E0--1H, polity: enthor, knowledge: unexplored}
  - {id: OUT-USH-A0409, name: Eldoran, sep: 42N0V0C-0H, knowledge: unexplored}
  - {id: OUT-USH-A0410, name: Temon, sep: 54N0V1--0H, knowledge: unexplored}
  - {id: OUT-USH-A0502, name: Cena, sep: 44M1A3W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0503, name: Oldion, sep: 44M0V1W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0504, name: Drake, sep: 11T2L2--2H, knowledge: unexplored}
  - {id: OUT-USH-A0505, name: Flint, sep: 44C0V0T-0H, knowledge: unexplored}
  - {id: OUT-USH-A0507, name: Belara, sep: 51M2L1--0S, knowledge: unexplored}
  - {id: OUT-USH-A0508, name: Theron, sep: 12S1E0--2H, polity: enthor, knowledge: unexplored}
  - {id: OUT-USH-A0601, name: Nash, sep: 54M0V2--0H, knowledge: unexplored}
  - {id: OUT-USH-A0608, name: Garnder, sep: 32N1E2C-1H, polity: enthor, knowledge: unexplored}
  - {id: OUT-USH-A0609, name: Brannon, sep: 41M1V3W-0H, knowledge: unexplored}
  - {id: OUT-USH-A0703, name: Lava, sep: 43B2L2--1H, knowledge: unexplored}
  - {id: OUT-USH-A0706, name: Brigedan, sep: 52I0V0C-0H, knowledge: unexplored}
  - {id: OUT-USH-A0709, name: Vashvan, sep: 53I0V0--0H, knowledge: unexplored}
  - {id: OUT-USH-A0801, name: Kesteth, sep: 42T1A4T-1T, knowledge: unexplored}
  - {id: OUT-USH-A0802, name: Harrar, sep: 23B0V0H-1H, knowledge: unexplored}
  - {id: OUT-USH-A0803, name: Naren, sep: 22B4C4T-2H, knowledge: unexplored}
  - {id: OUT-USH-A0805, name: Cambar, sep: 34M2L3W-1H, knowledge: unexplored}
  - {id: OUT-USH-A0806, name: Lorell, sep: 52C2A3X-0T, knowledge: unexplored}
  - {id: OUT-USH-A0807, name: Fenith, sep: 53T0V0--0H, knowledge: unexplored}
  - {id: OUT-USH-A0809, name: Rambedon, sep: 12C2C0W-2H, knowledge: unexplored}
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
ledger: []
---
journal:
  - {session: 1, kind: move, scene: "Scene 1, Naren", command: new, events: [[good, started, "The story of Vex begins at Naren. A system of many millions run by a corporation, with living harvests and unusual technology; arrivals are checked and it is at war."], [plain, advice, "Bring your own rules. 'ask' and 'roll' consult the oracle, 'visit' finds you a job, 'keep' remembers what was rolled, and 'note' writes in the journal."]]}
  - {session: 1, kind: visit, scene: "Scene 1, Naren", command: visit, events: [[plain, arrival, "A red dwarf. Keep Phareon on the beam until Quartz Yard rises, then match orbits by hand. The Empty Lift rises from Thyreau to orbit, and goes on a long way past any reason to. By local custom, the first crate unloaded goes to the poor."], [plain, rumour, "An old woman at Lava claims to own Naren, and a lawyer who went to laugh has stayed on."], [plain, job, "Greta Ferreira, doctor, has work: Tow a chapel to its new moorings at Cambar. It has used up the local demand. It pays 140 ₡, held by a notary."]], keepable: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}]}}
  - {session: 1, kind: story, scene: "Scene 1, Naren", command: keep, events: [[plain, person, "Greta Ferreira, doctor, enters the story."], [plain, thread, "A thread opens: Job for Greta Ferreira."]], tags: [{kind: person, change: added, name: Greta Ferreira, detail: doctor}, {kind: thread, change: added, name: Job for Greta Ferreira}]}
  - {session: 1, kind: move, scene: "Scene 2, Lava", command: travel lava, events: [[good, arrived, "Vex comes to Lava. A colony of thousands under local rule, with living harvests; traders cannot dock, the hazards are severe and disputes simmer."], [plain, charted, "Your charts gain Cena, Oldion and Drake."], [die, die, "d6 for a twist: 2"], [plain, has_twist, The scene has a twist.], [die, die, "d6 for A twist in the scene: 6"], [table, table, "oracle/scene-twist 6 -> {{oracle/parts/interruption}}"], [die, die, "d20 for An interruption: 1"], [table, table, "oracle/parts/interruption 1 -> The power fails, and when it comes back something is missing."], [warning, twist, "The power fails, and when it comes back something is missing."]]}
  - {session: 1, kind: move, scene: "Scene 3, Lava: The handover", command: scene The handover, events: [[die, die, "d6 for a twist: 5"], [plain, no_twist, The scene begins as you expect.]]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: person Ines Okoro, events: [[plain, person, "Ines Okoro, harbourmaster, enters the story at Lava."]], tags: [{kind: person, change: added, name: Ines Okoro, detail: harbourmaster}]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: thread The missing convoy, events: [[plain, thread, "A thread opens: The missing convoy (Lava, 2/6)."]], tags: [{kind: thread, change: added, name: The missing convoy, detail: 2/6}]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: thread The missing convoy, events: [[plain, thread, The clock of 'The missing convoy' stands at 3/6.]], tags: [{kind: thread, change: changed, name: The missing convoy, detail: 3/6}]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: thread The old debt, events: [[plain, thread, "A thread opens: The old debt."]], tags: [{kind: thread, change: added, name: The old debt}]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: close The old debt, events: [[good, thread, "A thread closes: The old debt. Paid."]], tags: [{kind: thread, change: closed, name: The old debt}]}
  - {session: 1, kind: ask, scene: "Scene 3, Lava: The handover", command: "ask likely Is the convoy late?", events: [[die, die, "d8 for A question: 4"], [table, table, "oracle/question 4 -> yes, but"], [plain, ask, "yes, but"]], terms: {subject: "Is the convoy late?", odds: likely}}
  - {session: 1, kind: roll, scene: "Scene 3, Lava: The handover", command: "roll 2d6 vs 8 # Searching", events: [[die, die, "d6 for Searching: 3"], [die, die, "d6 for Searching: 4"], [plain, roll, "7 vs 8, failure by 1"]], terms: {subject: Searching, dice: 2d6}}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: counter health 5, events: [[plain, counter, "Health: 5."]], tags: [{kind: counter, change: added, name: health, detail: "5"}]}
  - {session: 1, kind: story, scene: "Scene 3, Lava: The handover", command: counter health -2, events: [[plain, counter, "Health: 3 (it was 5)."]], tags: [{kind: counter, change: changed, name: health, detail: "3"}]}
  - {session: 1, kind: roll, scene: "Scene 3, Lava: The handover", command: roll npc, events: [[die, die, "d1 for Someone you meet: 1"], [table, table, "oracle/npc 1 -> {{oracle/person-name}}, {{oracle/parts/trade}} with {{oracle/parts/look}}. {{oracle/parts/patron-habit}} {{oracle/parts/npc-tie}} Wants {{oracle/parts/want}}."], [die, die, "d1 for A person's name: 1"], [table, table, "oracle/person-name 1 -> {{oracle/parts/given-name}} {{oracle/parts/family-name}}"], [die, die, "d140 for A given name: 4"], [table, table, "oracle/parts/given-name 4 -> Anselm"], [die, die, "d140 for A family name: 139"], [table, table, "oracle/parts/family-name 139 -> Wexler"], [die, die, "d60 for A trade: 29"], [table, table, "oracle/parts/trade 29 -> a patrol lieutenant"], [die, die, "d40 for Something to know a person by: 39"], [table, table, "oracle/parts/look 39 -> frost-scarred fingers"], [die, die, "d30 for A patron's habit: 16"], [table, table, "oracle/parts/patron-habit 16 -> Dictates notes on you as you talk."], [die, die, "d16 for What ties someone to the map: 8"], [table, table, "oracle/parts/npc-tie 8 -> Knows a way into {{@port}} that is on no plan."], [die, die, "d50 for A want: 32"], [table, table, "oracle/parts/want 32 -> your ship's flight log"], [plain, roll, "Anselm Wexler, a patrol lieutenant with frost-scarred fingers. Dictates notes on you as you talk. Knows a way into New Serrano that is on no plan. Wants your ship's flight log."]], terms: {subject: Someone you meet}, keepable: {people: [{name: Anselm Wexler, role: patrol lieutenant, wants: your ship's flight log, notes: A patrol lieutenant with frost-scarred fingers. Dictates notes on you as you talk. Knows a way into New Serrano that is on no plan.}]}}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0803, scene: 1, title: "", twists: 2, opening: false, visited: [OUT-USH-A0803], trail: [OUT-USH-A0803]}}
  - {after: keep, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0803, scene: 1, title: "", twists: 2, opening: false, visited: [OUT-USH-A0803], trail: [OUT-USH-A0803]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}]}}
  - {after: travel lava, dice: seeded, position: {rolled: 3, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 2, title: "", twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}]}}
  - {after: scene The handover, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}]}}
  - {after: person Ines Okoro, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}]}}
  - {after: thread The missing convoy, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}, {name: The missing convoy, at: OUT-USH-A0703, clock: 2/6}]}}
  - {after: thread The missing convoy, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}, {name: The missing convoy, at: OUT-USH-A0703, clock: 3/6}]}}
  - {after: thread The old debt, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}, {name: The missing convoy, at: OUT-USH-A0703, clock: 3/6}, {name: The old debt}]}}
  - {after: close The old debt, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}, {name: The missing convoy, at: OUT-USH-A0703, clock: 3/6}]}}
  - {after: counter health 5, dice: seeded, position: {rolled: 4, picked: 0}, ledger_lines: 0, state: {name: Vex, location: OUT-USH-A0703, scene: 3, title: The handover, twists: 2, opening: false, visited: [OUT-USH-A0803, OUT-USH-A0703], trail: [OUT-USH-A0803, OUT-USH-A0703]}, story: {people: [{name: Greta Ferreira, role: doctor, at: OUT-USH-A0803, notes: Times the conversation.}, {name: Ines Okoro, role: harbourmaster, at: OUT-USH-A0703, wants: Real coffee, secret: She spies}], threads: [{name: Job for Greta Ferreira, at: OUT-USH-A0803, notes: "Tow a chapel to its new moorings at Cambar. It has used up the local demand. Pay: 140 ₡, held by a notary. Destination: OUT-USH-A0805."}, {name: The missing convoy, at: OUT-USH-A0703, clock: 3/6}], counters: {health: 5}}}
---
redo: []
---
answers: []
---
checksum: xbd319125f9302ab7
