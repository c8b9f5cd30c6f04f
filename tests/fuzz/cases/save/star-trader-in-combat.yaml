format: starlane-save/1
game: star-trader
seed: "3"
session: 1
after: attack
dice: seeded
position: {rolled: 114, picked: 72}
ledger_lines: 3
pending:
  move: [attack]
  dice:
    - {sides: 6, face: 1}
    - {sides: 8, face: 2}
    - {sides: 6, face: 4}
  asking: damage
  told: 7
state:
  tick: 3
  credits: 931
  location: 0/0
  ship:
    name: No Refunds
    type: trader
    fuel: 1
    damage: 0
    strained: true
    modules:
      - {module: weapons-array}
      - {module: comms-array}
    crew:
      - {name: Ulric Pak, role: gunner, die: 8, wage: 8}
  loan:
    debt: 4300
    principal: 4300
    full_instalment: 22
    arrears: 0
    missed: 0
    stage: none
    lender: avaros
  standing:
    aquilaria: -1
    avaros: 1
    skopalia: 0
    wrulis: 0
    elyros: 0
    enthor: 0
    omalian: 0
    wrulis-claimant: 0
    order: 0
  missions:
    - {number: 1, kind: delivery, pay: 24, issuer: avaros, target: aquilaria, destination: 2/0, jumps: 3}
    - {number: 2, kind: contested-delivery, pay: 50, issuer: enthor, target: wrulis, destination: 4/0, jumps: 2}
    - {number: 3, kind: sabotage, pay: 93, issuer: enthor, target: wrulis, destination: 4/0, jumps: 2}
    - {number: 4, kind: patrol, pay: 37, issuer: avaros, target: aquilaria, destination: 5/0, jumps: 2}
    - {number: 5, kind: espionage, pay: 108, issuer: avaros, target: aquilaria, destination: 5/0, jumps: 2}
    - {number: 6, kind: diplomats, pay: 22, issuer: enthor, target: wrulis, destination: 6/0, jumps: 2}
  conditions:
    - {effect: ban, until: 14, faction: enthor, cargo: chemicals}
    - {effect: pirates, until: 5, at: 1/0, to: 0/0}
  combat:
    enemy: {name: Penance of Juba, contact: rival-trader, hull: 3, drive_die: 6, guns: 1}
    round: 1
  agenda: [tick, arrival, missions, approach]
  leads: 0
  house_rules: [lean-markets]
  trail: [0/0, 1/0, 0/0, 1/0]
  ports:
    0/0: {docked: 2, stock: [foodstuffs, textiles, machinery]}
    1/0: {docked: 3}
  chart:
    ports:
      0/0: {name: Esko, type: trade-hub, authority: polity, polity: avaros}
      1/0: {name: Delone, type: core, authority: polity, polity: enthor, goods: [luxuries, biotech]}
      2/0: {name: Pana, type: industrial, authority: polity, polity: avaros, goods: [chemicals, machinery], encounters: 1}
      4/0: {name: Draydris, type: trade-hub, authority: polity, polity: omalian, goods: [chemicals, machinery]}
      5/0: {name: Umbek, type: industrial, authority: polity, polity: enthor, goods: [machinery, electronics], encounters: 1}
      6/0: {name: Milor, type: trade-hub, authority: polity, polity: wrulis, goods: [electronics], offered: true}
      7/0: {name: Farribel, type: core, authority: polity, polity: skopalia, goods: [electronics, luxuries], offered: true}
      8/0: {name: Jalia, type: core, authority: polity, polity: skopalia, goods: [electronics, luxuries], offered: true}
    links:
      - {from: 0/0, to: 1/0, wan: secondary, jumps: 1}
      - {from: 0/0, to: 2/0, wan: primary, jumps: 3}
      - {from: 1/0, to: 4/0, wan: none, jumps: 2}
      - {from: 0/0, to: 5/0, wan: none, jumps: 2}
      - {from: 1/0, to: 6/0, wan: primary, jumps: 2}
      - {from: 1/0, to: 7/0, wan: primary, jumps: 2}
      - {from: 1/0, to: 8/0, wan: primary, jumps: 2}
---
ledger: []
---
journal: []
---
checksum: x
