format: starlane-save/1
game: five-parsecs
seed: "3"
session: 1
after: muster
dice: seeded
position: {rolled: 0, picked: 2}
ledger_lines: 0
pending:
  move: [muster]
  answers:
    - {question: crew_size, answer: "6"}
    - {question: recruit, answer: odile-pereira}
    - {question: recruit, answer: baptiste-guerrero}
    - {question: recruit, answer: odile-weir}
    - {question: recruit, answer: yevgenia-dunmore}
    - {question: recruit, answer: kaia-zamora}
    - {question: recruit, answer: leila-rask}
  asking: credits
  told: 6
state:
  turn: 1
  step: muster
  waiting: true
  credits: 0
  rumors: 0
  ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}
  crew: {}
  stash: []
  location: sybel
  worlds:
    sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}
  trail: [2/2]
  flight: none
  new_offers: 0
  jobs_offered: 0
  jobs: []
  this_turn: {}
  dice: {}
  book: {}
  courses: {}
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
ledger: []
---
journal:
  - {session: 1, kind: move, scene: Muster, command: new, events: [[plain, started, This bookkeeper is unofficial and holds none of the game's tables. Keep your Five Parsecs From Home book at hand.]]}
  - {session: 1, kind: note, scene: Muster, command: note, events: [[plain, note, Kept for later]]}
  - {session: 1, kind: move, scene: Muster, command: muster, events: []}
  - {session: 1, kind: answer, scene: Muster, command: answer 6, events: [[plain, answer, "How many are in the crew? → A full crew"]]}
  - {session: 1, kind: answer, scene: Muster, command: answer odile-pereira, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Odile Pereira"], [good, enlisted, "Odile Pereira joins the crew, as `odile`."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer baptiste-guerrero, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Baptiste Guerrero"], [good, enlisted, "Baptiste Guerrero joins the crew, as `baptiste`."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer odile-weir, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Odile Weir"], [good, enlisted, "Odile Weir joins the crew, as `odile-weir`."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer yevgenia-dunmore, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Yevgenia Dunmore"], [good, enlisted, "Yevgenia Dunmore joins the crew, as `yevgenia`."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer kaia-zamora, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Kaia Zamora"], [good, enlisted, "Kaia Zamora joins the crew, as `kaia`."]]}
  - {session: 1, kind: answer, scene: Muster, command: answer leila-rask, events: [[plain, answer, "Who joins? Scores may follow the name: Kaya Orr engineer savvy=1 luck=1 → Leila Rask"], [good, enlisted, "Leila Rask joins the crew, as `leila`."]]}
  - {session: 1, kind: note, scene: Muster, command: note, events: [[plain, note, "Kept for later, too"]]}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
---
redo: []
---
answers:
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], asking: crew_size}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}], asking: recruit}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}, {question: recruit, answer: odile-pereira}], asking: recruit, told: 1}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}, {question: recruit, answer: odile-pereira}, {question: recruit, answer: baptiste-guerrero}], asking: recruit, told: 2}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}, {question: recruit, answer: odile-pereira}, {question: recruit, answer: baptiste-guerrero}, {question: recruit, answer: odile-weir}], asking: recruit, told: 3}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}, {question: recruit, answer: odile-pereira}, {question: recruit, answer: baptiste-guerrero}, {question: recruit, answer: odile-weir}, {question: recruit, answer: yevgenia-dunmore}], asking: recruit, told: 4}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
  - {after: muster, dice: seeded, position: {rolled: 0, picked: 2}, ledger_lines: 0, pending: {move: [muster], answers: [{question: crew_size, answer: "6"}, {question: recruit, answer: odile-pereira}, {question: recruit, answer: baptiste-guerrero}, {question: recruit, answer: odile-weir}, {question: recruit, answer: yevgenia-dunmore}, {question: recruit, answer: kaia-zamora}], asking: recruit, told: 5}, state: {turn: 1, step: muster, waiting: true, credits: 0, rumors: 0, ship: {name: No Refunds, hull: 0, damage: 0, debt: 0}, crew: {}, stash: [], location: sybel, worlds: {sybel: {name: Sybel, hex: 2/2, war: peace, notes: ""}}, trail: [2/2], flight: none, new_offers: 0, jobs_offered: 0, jobs: [], this_turn: {}, dice: {}, book: {}, courses: {}}}
---
checksum: x573a7204fb29805f
