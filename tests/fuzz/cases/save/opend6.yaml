format: starlane-save/1
game: opend6
seed: "3"
session: 1
after: arrive
dice: seeded
position: {rolled: 54, picked: 44}
ledger_lines: 1
state:
  days: 31.039803
  credits: 10000
  location: endith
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
    position: transition-point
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
    character_points: 4
    fate_points: 1
  log:
    draydris: {name: Draydris, sector: 261, notes: ""}
    endabor: {name: Endabor, notes: ""}
    endith: {name: Endith, hazardous: true, visits: 1, notes: ""}
    garnna: {name: Garnna, hub: true, hazardous: true, visits: 1, notes: ""}
    janno: {name: Janno, sector: 263, hub: true, notes: ""}
    miris: {name: Miris, hub: true, visits: 1, notes: ""}
    parrix: {name: Parrix, sector: 259, hub: true, notes: ""}
    ulix: {name: Ulix, hub: true, hazardous: true, notes: ""}
  gazetteer:
    - {from: miris, to: garnna, days: 8, well_known: true, hazardous: true}
    - {from: garnna, to: endith, days: 6, hazardous: true}
  trail: [miris, garnna, endith]
---
ledger: []
---
journal: []
---
checksum: none
