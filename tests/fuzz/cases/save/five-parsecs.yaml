format: starlane-save/1
game: five-parsecs
seed: "3"
session: 1
after: fight opportunity
dice: seeded
position: {rolled: 1, picked: 24}
ledger_lines: 0
pending:
  dice:
    - {sides: 100, face: 10}
  answers:
    - {question: dice, answer: d100}
  asking: detail
  told: 3
state:
  turn: 1
  step: objective
  waiting: false
  credits: 0
  rumors: 0
  crew:
    omar:
      name: Omar Jovanovic
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
    delphine:
      name: Delphine Amundsen
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
    leila:
      name: Leila Vance
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
    ines:
      name: Ines Radcliffe
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
    adaeze:
      name: Adaeze Eklund
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
    ulric:
      name: Ulric Pak
      origin: other
      reactions: 0
      speed: 0
      combat: 0
      toughness: 0
      savvy: 0
      luck: 0
      xp: 0
      sick_bay: 0
  stash: []
  location: miris
  worlds:
    miris: {name: Miris, war: peace, notes: ""}
  flight: none
  new_offers: 0
  jobs_offered: 0
  jobs: []
  battle:
    mission: opportunity
    finale: false
    deployment: Deployment Conditions 8
    objective: ""
    enemy: ""
    round: 1
    won: false
    held_field: false
    evidence: false
  this_turn: {}
  dice: {deployment: d10}
  book: {}
  courses: {}
---
ledger: []
---
journal: []
---
checksum: none
