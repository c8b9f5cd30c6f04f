format: starlane-save/1
game: star-trader
seed: "3"
session: 1
after: travel vanor
dice: seeded
position: {rolled: 22, picked: 16}
ledger_lines: 2
pending:
  dice:
    - {sides: 6, face: 2}
    - {sides: 6, face: 3}
    - {sides: 6, face: 1}
  asking: demand
  told: 8
state:
  tick: 3
  credits: 2
  location: 1/2
  ship:
    name: No Refunds
    type: trader
    fuel: 2
    damage: 0
    modules:
      - {module: weapons-array, damaged: true}
      - {module: comms-array}
    hold:
      - {cargo: raw-materials, slots: 8, paid: 40, bought_at: 4/8}
  loan:
    debt: 4300
    principal: 4300
    full_instalment: 22
    arrears: 0
    missed: 0
    stage: none
    lender: avaros
  standing:
    aquilaria: 0
    avaros: -1
    skopalia: 0
    wrulis: 0
    elyros: 0
    enthor: 0
    omalian: 0
    wrulis-claimant: 0
    order: 0
  missions:
    - {number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}
    - {number: 3, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}
  conditions:
    - {effect: pirates, until: 4, at: 1/9, to: 0/9}
  course: {to: 1/2, under_way: true}
  agenda: [encounter, tick, arrival, missions, approach]
  leads: 0
  trail: [3/8, 4/8, 2/6, 2/4]
  ports:
    3/8: {docked: 0}
    4/8: {docked: 1}
---
format: starlane-sector/1
seed: "42"
region: {name: Outer Reach, code: OUT}
sectors:
  - {name: Cassian, code: CAS-01, x: 0, y: 0, subsectors: A, density: sparse, preset: settled, names: frontier}
systems:
  - {id: OUT-CAS-A0107, name: Cyrus, sep: 33M3L0X-1F, notes: Kept for later, hidden: [dx]}
  - {id: OUT-CAS-A0110, name: Doren, sep: 43T3A3--2T}
  - {id: OUT-CAS-A0203, name: Vanor, sep: 32M0V1--0H}
  - {id: OUT-CAS-A0205, name: Harrolis, sep: 31M2A3--1H}
  - {id: OUT-CAS-A0206, name: Oldara, sep: 33M1A1C-1K}
  - {id: OUT-CAS-A0210, name: Venn, sep: 32M1E3--1T, polity: avaros}
  - {id: OUT-CAS-A0301, name: Cadera, sep: 14M2A3--2H}
  - {id: OUT-CAS-A0302, name: Orlova, sep: 42T2C0W-1H}
  - {id: OUT-CAS-A0303, name: Sybel, sep: 11M4C1W-2H}
  - {id: OUT-CAS-A0304, name: Ambion, sep: 32M2L2C-1H}
  - {id: OUT-CAS-A0310, name: Lorik, sep: 31C3S0P-1H, polity: avaros}
  - {id: OUT-CAS-A0402, name: Ravia, sep: 33M0V0--0H}
  - {id: OUT-CAS-A0403, name: Ash, sep: 32X1E1X-1H, polity: skopalia}
  - {id: OUT-CAS-A0406, name: Mirane, sep: 24M0V0R-1H}
  - {id: OUT-CAS-A0409, name: Ormren, sep: 33T3E2H-2H, polity: avaros}
  - {id: OUT-CAS-A0505, name: Roseth, sep: 22M3A2--2K}
  - {id: OUT-CAS-A0508, name: Vara, sep: 22M2C2R-1H}
  - {id: OUT-CAS-A0509, name: Quillone, sep: 32M1A0--1S}
  - {id: OUT-CAS-A0604, name: Arcor, sep: 53M3A5--1K}
  - {id: OUT-CAS-A0701, name: Dosen, sep: 42B4S3P-1F, polity: skopalia}
  - {id: OUT-CAS-A0702, name: Kidan, sep: 54S1A2X-1K}
  - {id: OUT-CAS-A0706, name: Tessath, sep: 33M1A2--1K}
  - {id: OUT-CAS-A0708, name: Tessic, sep: 32I3C2X-1K}
  - {id: OUT-CAS-A0709, name: Wexia, sep: 32M0V0P-0T}
routes:
  - {from: OUT-CAS-A0110, to: OUT-CAS-A0210, tier: tertiary}
  - {from: OUT-CAS-A0301, to: OUT-CAS-A0302, tier: tertiary}
  - {from: OUT-CAS-A0302, to: OUT-CAS-A0303, tier: tertiary}
  - {from: OUT-CAS-A0303, to: OUT-CAS-A0304, tier: tertiary}
  - {from: OUT-CAS-A0303, to: OUT-CAS-A0403, tier: tertiary}
  - {from: OUT-CAS-A0406, to: OUT-CAS-A0505, tier: secondary}
  - {from: OUT-CAS-A0409, to: OUT-CAS-A0508, tier: tertiary}
---
tables: []
---
ledger:
  - {scene: "Tick 0, Ormren", kind: started, text: "You take command of the No Refunds, a Trader, at Ormren, with 42 ₡ in hand. You owe Avaros 4,300 ₡, and must pay 22 ₡ every 4 ticks.", credits: 42}
  - {scene: "Tick 1, Quillone", kind: bought, text: You buy 8 Raw Materials for 40 ₡., credits: -40}
---
journal:
  - {session: 1, kind: move, scene: "Tick 0, Ormren", command: new, events: [[plain, started, "You take command of the No Refunds, a Trader, at Ormren, with 42 ₡ in hand. You owe Avaros 4,300 ₡, and must pay 22 ₡ every 4 ticks.", 42], [plain, hint, "Buy cargo where it is made and sell it where it is not, or take jobs. Trade barely pays without a broker."], [heading, docked, "Tick 0: docked at Ormren, Trade Hub of Avaros"], [plain, market, "For sale: Electronics at 40 ₡ and Luxuries at 60 ₡."], [die, die, "d12 for Mission: 10"], [table, table, "star-trader/missions 10 -> Sabotage"], [die, die, "d3 for the jumps to the mission: 3"], [die, die, "d12 for Mission: 12"], [table, table, "star-trader/missions 12 -> Black op"], [die, die, "d3 for the jumps to the mission: 3"], [die, die, "d12 for Mission: 8"], [table, table, "star-trader/missions 8 -> Interdiction"], [die, die, "d3 for the jumps to the mission: 1"], [plain, posting, "Mission 1: Sabotage to Cadera, 111 ₡, extreme risk, +2 Avaros, -2 Aquilaria."], [plain, posting, "Mission 2: Black op to Vanor, 114 ₡, extreme risk, +2 Avaros, -1 Aquilaria."], [plain, posting, "Mission 3: Interdiction to Quillone, 62 ₡, high risk, +1 Avaros, -1 Aquilaria."], [die, die, "d6 for Port news: 3"], [table, table, "star-trader/news 3 -> Pirates haunt a nearby route"], [die, die, "d6 for how many ticks it lasts: 4"], [warning, condition, "News: Pirates on a route between Venn and Doren add an encounter at disadvantage, until tick 4."]]}
  - {session: 1, kind: note, scene: "Tick 0, Ormren", command: note, events: [[plain, note, Kept for later]]}
  - {session: 1, kind: move, scene: "Tick 0, Ormren", command: accept 1, events: [[plain, accepted, "You take the job: Sabotage to Cadera, 111 ₡, extreme risk, +2 Avaros, -2 Aquilaria."]]}
  - {session: 1, kind: move, scene: "Tick 0, Ormren", command: accept 3, events: [[plain, accepted, "You take the job: Interdiction to Quillone, 62 ₡, high risk, +1 Avaros, -1 Aquilaria."]]}
  - {session: 1, kind: move, scene: "Tick 0, Ormren", command: accept 2, events: [[plain, accepted, "You take the job: Black op to Vanor, 114 ₡, extreme risk, +2 Avaros, -1 Aquilaria."]]}
  - {session: 1, kind: move, scene: "Tick 0, Ormren", command: travel quillone, events: [[heading, departed, "Ormren to Quillone, by oddspace"], [die, die, "d8 for the oddspace transit: 2"], [table, table, "star-trader/oddspace-transit 2 -> Disaster: an oddspace complication"], [die, die, "d6 for Oddspace complication: 6"], [table, table, "star-trader/oddspace-complications 6 -> Signal: something calls, and a look costs one fuel"], [plain, signal, You pick up a faint signal.]]}
  - {session: 1, kind: answer, scene: "Tick 0, Quillone", command: answer no, events: [[plain, answer, "Follow the signal, for 1 of your 5 fuel? → No"], [die, die, "d6 for Disposition: 5"], [table, table, "star-trader/disposition 5 -> Neutral"], [die, die, "d6 for Contact: 5"], [table, table, "star-trader/contact 5 -> Unregistered vessel"], [plain, encounter, "You meet an unregistered vessel, the Promise of Corvane. It is neutral."], [plain, passed, It passes by.], [die, die, "d6 for the mission: 1"], [die, die, "d6 for the mission: 3"], [table, table, "star-trader/mission-result 1 -> Failure: unpaid, out of favour, and a complication"], [bad, mission_failed, "Interdiction: the job fails, and pays nothing."], [bad, standing, "Avaros standing falls to -1, as you failed it. Unwelcome: major ports only; no boards."], [die, die, "d6 for Mission complication: 6"], [table, table, "star-trader/mission-complications 6 -> Wear and tear: a module is damaged"], [bad, module_damaged, Your Weapons Array is damaged.], [heading, docked, "Tick 1: docked at Quillone, Frontier Station, a sanctuary"], [plain, market, "For sale: Raw Materials at 5 ₡."], [die, die, "d6 for Port news: 6"], [table, table, "star-trader/news 6 -> A quiet day on the docks"], [plain, news, "News: A quiet day on the docks."]]}
  - {session: 1, kind: move, scene: "Tick 1, Quillone", command: buy raw-materials 8, events: [[plain, bought, You buy 8 Raw Materials for 40 ₡., -40]]}
  - {session: 1, kind: move, scene: "Tick 1, Quillone", command: travel vanor, events: [[warning, warning, "22 ₡ falls due on tick 4, and with 2 ₡ you would miss the payment."], [plain, course, "You set a course by way of A0307 and A0305: 3 ticks and 3 fuel, if all goes well."], [heading, departed, "Quillone to A0307, by oddspace"], [die, die, "d8 for the oddspace transit: 6"], [table, table, "star-trader/oddspace-transit 6 -> A clean passage"], [plain, clean_transit, A clean jump.], [heading, departed, "A0307 to A0305, by oddspace"], [die, die, "d8 for the oddspace transit: 1"], [table, table, "star-trader/oddspace-transit 1 -> Disaster: an oddspace complication"], [die, die, "d6 for Oddspace complication: 6"], [table, table, "star-trader/oddspace-complications 6 -> Signal: something calls, and a look costs one fuel"], [plain, signal, You pick up a faint signal.]]}
  - {session: 1, kind: answer, scene: "Tick 2, A0305", command: answer no, events: [[plain, answer, "Follow the signal, for 1 of your 3 fuel? → No"], [heading, departed, "A0305 to Vanor, by oddspace"], [die, die, "d8 for the oddspace transit: 3"], [table, table, "star-trader/oddspace-transit 3 -> Setback: your choice of two oddspace complications"], [die, die, "d6 for Oddspace complication: 5"], [table, table, "star-trader/oddspace-complications 5 -> Shadow contact: an encounter with another ship"], [die, die, "d6 for Oddspace complication: 5"], [table, table, "star-trader/oddspace-complications 5 -> Shadow contact: an encounter with another ship"], [warning, contact, A shadow moves on the scope.], [die, die, "d6 for Disposition: 2"], [table, table, "star-trader/disposition 2 -> Aggressive"], [die, die, "d6 for Contact: 3"], [table, table, "star-trader/contact 3 -> Rival trader"], [warning, encounter, "You meet a rival trader, the Ashen Albatross. It is aggressive."], [die, die, "d6 for the demand: 1"], [warning, demand, They demand 5 ₡ or a slot of cargo.]]}
  - {session: 1, kind: note, scene: "Tick 3, Vanor", command: note, events: [[plain, note, "Kept for later, too"]]}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 8, picked: 12}, ledger_lines: 1, state: {tick: 0, credits: 42, location: 3/8, ship: {name: No Refunds, type: trader, fuel: 6, damage: 0, modules: [{module: weapons-array}, {module: comms-array}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: 0, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 3/8, board: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 2, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}, {number: 3, kind: interdiction, pay: 62, issuer: avaros, target: aquilaria, destination: 4/8, jumps: 1}]}, leads: 0, ports: {3/8: {docked: 0}}}}
  - {after: accept 1, dice: seeded, position: {rolled: 8, picked: 12}, ledger_lines: 1, state: {tick: 0, credits: 42, location: 3/8, ship: {name: No Refunds, type: trader, fuel: 6, damage: 0, modules: [{module: weapons-array}, {module: comms-array}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: 0, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 3/8, board: [{number: 2, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}, {number: 3, kind: interdiction, pay: 62, issuer: avaros, target: aquilaria, destination: 4/8, jumps: 1}]}, leads: 0, ports: {3/8: {docked: 0}}}}
  - {after: accept 3, dice: seeded, position: {rolled: 8, picked: 12}, ledger_lines: 1, state: {tick: 0, credits: 42, location: 3/8, ship: {name: No Refunds, type: trader, fuel: 6, damage: 0, modules: [{module: weapons-array}, {module: comms-array}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: 0, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 2, kind: interdiction, pay: 62, issuer: avaros, target: aquilaria, destination: 4/8, jumps: 1}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 3/8, board: [{number: 2, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}]}, leads: 0, ports: {3/8: {docked: 0}}}}
  - {after: accept 2, dice: seeded, position: {rolled: 8, picked: 12}, ledger_lines: 1, state: {tick: 0, credits: 42, location: 3/8, ship: {name: No Refunds, type: trader, fuel: 6, damage: 0, modules: [{module: weapons-array}, {module: comms-array}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: 0, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 2, kind: interdiction, pay: 62, issuer: avaros, target: aquilaria, destination: 4/8, jumps: 1}, {number: 3, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 3/8}, leads: 0, ports: {3/8: {docked: 0}}}}
  - {after: travel quillone, dice: seeded, position: {rolled: 16, picked: 16}, ledger_lines: 1, state: {tick: 1, credits: 42, location: 4/8, ship: {name: No Refunds, type: trader, fuel: 5, damage: 0, modules: [{module: weapons-array, damaged: true}, {module: comms-array}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: -1, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 3, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 4/8}, leads: 0, trail: [3/8], ports: {3/8: {docked: 0}, 4/8: {docked: 1}}}}
  - {after: buy raw-materials 8, dice: seeded, position: {rolled: 16, picked: 16}, ledger_lines: 2, state: {tick: 1, credits: 2, location: 4/8, ship: {name: No Refunds, type: trader, fuel: 5, damage: 0, modules: [{module: weapons-array, damaged: true}, {module: comms-array}], hold: [{cargo: raw-materials, slots: 8, paid: 40, bought_at: 4/8}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: -1, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 3, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], visit: {at: 4/8}, leads: 0, trail: [3/8], ports: {3/8: {docked: 0}, 4/8: {docked: 1}}}}
---
redo: []
---
answers:
  - {after: travel vanor, dice: seeded, position: {rolled: 19, picked: 16}, ledger_lines: 2, pending: {asking: signal}, state: {tick: 2, credits: 2, location: 2/4, ship: {name: No Refunds, type: trader, fuel: 3, damage: 0, modules: [{module: weapons-array, damaged: true}, {module: comms-array}], hold: [{cargo: raw-materials, slots: 8, paid: 40, bought_at: 4/8}]}, loan: {debt: 4300, principal: 4300, full_instalment: 22, arrears: 0, missed: 0, stage: none, lender: avaros}, standing: {aquilaria: 0, avaros: -1, skopalia: 0, wrulis: 0, elyros: 0, enthor: 0, omalian: 0, wrulis-claimant: 0, order: 0}, missions: [{number: 1, kind: sabotage, pay: 111, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}, {number: 3, kind: black-op, pay: 114, issuer: avaros, target: aquilaria, destination: 1/2, jumps: 3}], conditions: [{effect: pirates, until: 4, at: 1/9, to: 0/9}], course: {to: 1/2, under_way: true}, agenda: [signal, tick, arrival, missions, approach], leads: 0, trail: [3/8, 4/8, 2/6], ports: {3/8: {docked: 0}, 4/8: {docked: 1}}}}
---
checksum: xa38ed1ef37a763ca
