format: starlane-save/1
game: star-trader
seed: "3"
session: 1
after: work
dice: seeded
position: {rolled: 74, picked: 34}
ledger_lines: 4
state:
  tick: 2
  credits: 27
  location: 2/0
  stripped: true
  ship: {name: No Refunds, type: trader, fuel: 0, damage: 0}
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
    avaros: 0
    skopalia: 0
    wrulis: 0
    elyros: 0
    enthor: 0
    omalian: 0
    wrulis-claimant: 0
    order: 0
  visit: {at: 2/0}
  leads: 0
  losses:
    - {tick: 0, cause: destroyed}
  trail: [0/0]
  ports:
    0/0: {docked: 0, stock: [raw-materials, foodstuffs]}
  chart:
    ports:
      0/0: {name: Esko, type: trade-hub, authority: polity, polity: avaros}
      2/0: {name: Pana, type: industrial, authority: polity, polity: avaros, goods: [chemicals, machinery], encounters: 1}
      3/0: {name: Ulix, type: trade-hub, authority: polity, polity: skopalia, goods: [electronics]}
      4/0: {name: Ormven, type: trade-hub, authority: polity, polity: skopalia, goods: [electronics], offered: true}
      5/0: {name: Lemir, type: industrial, authority: polity, polity: wrulis, goods: [chemicals, machinery], encounters: 1, offered: true}
      6/0: {name: Tedor, type: core, authority: polity, polity: avaros, goods: [luxuries, biotech], offered: true}
    links:
      - {from: 0/0, to: 2/0, wan: primary, jumps: 3}
      - {from: 0/0, to: 3/0, wan: primary, jumps: 3}
      - {from: 2/0, to: 4/0, wan: primary, jumps: 2}
      - {from: 2/0, to: 5/0, wan: primary, jumps: 2}
      - {from: 2/0, to: 6/0, wan: none, jumps: 1}
---
ledger: []
---
journal: []
---
checksum: none
