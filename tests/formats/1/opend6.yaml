format: starlane-save/1
game: opend6
seed: "3"
session: 1
after: downtime
dice: seeded
position: {rolled: 26, picked: 0}
ledger_lines: 1
state:
  days: 7.3125
  credits: 10000
  location: A0303
  voyage: {from: A0303, to: A0203, behind: 2.251308, ahead: 1.748692, engaged: 6.3125, arrives: 9.809884}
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
    character_points: 5
    fate_points: 1
  log:
    A0203: {name: Vanor, hex: 1/2, notes: ""}
    A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}
  gazetteer:
    - {from: A0303, to: A0203, days: 4}
  trail: [A0303]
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
  - {scene: "Day 1, Sybel", kind: started, text: "The crew starts in orbit at Sybel, with 10,000 ₡ and a drive rated 0.5.", credits: 10000}
---
journal:
  - {session: 1, kind: move, scene: "Day 1, Sybel", command: new, events: [[plain, started, "The crew starts in orbit at Sybel, with 10,000 ₡ and a drive rated 0.5.", 10000]]}
  - {session: 1, kind: note, scene: "Day 1, Sybel", command: note, events: [[plain, note, Kept for later]]}
  - {session: 1, kind: move, scene: "Day 1, Sybel", command: jump A0203, events: [[plain, charted, The gazetteer gains Sybel to Vanor.], [die, die, "d6 for the base flight time: 4"], [plain, base_time, "Base time: 4 days (same sector)."], [plain, flight_time, At drive rating 0.5 the jump takes 8 days.], [die, die, "2d6 for the calculation time: 6 + 6 = 12"], [plain, calculation, Calculating the course (first-time) takes 12 hours.], [plain, task, "Navigation, difficulty 15 (moderate)."], [plain, chance, "Chance with 5D: 78.6%."], [die, die, "d6 for navigation (wild die): 6"], [die, die, "d6 for navigation: 2"], [die, die, "d6 for navigation: 4"], [die, die, "d6 for navigation: 3"], [die, die, "d6 for navigation: 4"], [die, die, "d6 for navigation (wild die): 4"], [plain, roll, "Rolled 23 (wild 6, 4; others 2, 4, 3, 4)."], [good, success, Success by 8 (good).], [good, time_saved, A neat course takes 1 hour off the trip.], [plain, departed, "The ship jumps, and will reach Vanor in 7 days 23 hours."]]}
  - {session: 1, kind: move, scene: "Day 1, in a jump to Vanor", command: downtime, events: [[die, die, "d4 for Things to do during a jump: 2"], [table, table, "opend6/jump-activities 2 -> Research: long hours with the databanks or the lab, on the job in hand or a private question"], [plain, activity, "Research: long hours with the databanks or the lab, on the job in hand or a private question."]]}
  - {session: 1, kind: answer, scene: "Day 1, in a jump to Vanor", command: answer no, events: [[plain, answer, "Did it add enough to the story to earn a Character Point? → No"]]}
  - {session: 1, kind: move, scene: "Day 2, in a jump to Vanor", command: intercept disengage, events: [[bad, obstacle_ahead, The raiders have put an obstacle across the course.], [bad, drive_cut_out, "The drive cuts out in deep space. It needs a moderate repair roll, and a new course takes 1 day."], [bad, adrift, "Day 5, 23:30: the ship is adrift between Sybel and Vanor."], [plain, task, "Riding it out, difficulty 20 (difficult)."], [plain, chance, "Chance with 5D+3 (skill 4D+1, ship +1D, light load +2): 62.1%."], [die, die, "d6 for riding it out (wild die): 5"], [die, die, "d6 for riding it out: 5"], [die, die, "d6 for riding it out: 1"], [die, die, "d6 for riding it out: 3"], [die, die, "d6 for riding it out: 6"], [plain, roll, "Rolled 23 (wild 5; others 5, 1, 3, 6; +3)."], [good, success, Success by 3 (solid).], [bad, caught, The raiders close in to disable the ship and board it.]]}
  - {session: 1, kind: move, scene: "Day 5, adrift between Sybel and Vanor", command: repair interstellar-drive, events: [[plain, task, "Repair, difficulty 15 (moderate)."], [plain, chance, "Chance with 4D+1: 57.9%."], [die, die, "d6 for repair (wild die): 6"], [die, die, "d6 for repair: 2"], [die, die, "d6 for repair: 1"], [die, die, "d6 for repair: 6"], [die, die, "d6 for repair (wild die): 5"], [plain, roll, "Rolled 21 (wild 6, 5; others 2, 1, 6; +1)."], [good, success, Success by 6 (good).], [good, repaired, "Repaired after 8 hours: the interstellar drive."]]}
  - {session: 1, kind: move, scene: "Day 6, adrift between Sybel and Vanor", command: jump A0203, events: [[plain, base_time, From here the base time is 1 day 17 hours 58 minutes.], [plain, flight_time, At drive rating 0.5 the jump takes 3 days 11 hours 56 minutes.], [plain, calculation, Calculating the course (lost) takes 1 day.], [plain, task, "Navigation, difficulty 15 (moderate)."], [plain, chance, "Chance with 5D: 78.6%."], [die, die, "d6 for navigation (wild die): 5"], [die, die, "d6 for navigation: 5"], [die, die, "d6 for navigation: 2"], [die, die, "d6 for navigation: 3"], [die, die, "d6 for navigation: 1"], [plain, roll, "Rolled 16 (wild 5; others 5, 2, 3, 1)."], [good, success, Success by 1 (solid).], [good, uneventful, The course is sound.], [plain, departed, "The ship jumps, and will reach Vanor in 3 days 11 hours 56 minutes."]]}
  - {session: 1, kind: move, scene: "Day 7, in a jump to Vanor", command: downtime, events: [[die, die, "d4 for Things to do during a jump: 3"], [table, table, "opend6/jump-activities 3 -> Maintenance: worn parts are swapped wherever the crew can reach them from inside"], [plain, activity, "Maintenance: worn parts are swapped wherever the crew can reach them from inside."]]}
  - {session: 1, kind: answer, scene: "Day 7, in a jump to Vanor", command: answer no, events: [[plain, answer, "Did it add enough to the story to earn a Character Point? → No"]]}
  - {session: 1, kind: note, scene: "Day 8, in a jump to Vanor", command: note, events: [[plain, note, "Kept for later, too"]]}
---
undo:
  - {after: new, dice: seeded, position: {rolled: 0, picked: 0}, ledger_lines: 1, state: {days: 0, credits: 10000, location: A0303, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: orbit, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [], trail: [A0303]}}
  - {after: jump A0203, dice: seeded, position: {rolled: 9, picked: 0}, ledger_lines: 1, state: {days: 0.5, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 0, ahead: 4, engaged: 0.5, arrives: 8.458333}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
  - {after: downtime, dice: seeded, position: {rolled: 10, picked: 0}, ledger_lines: 1, state: {days: 1.5, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 0, ahead: 4, engaged: 0.5, arrives: 8.458333}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
  - {after: intercept disengage, dice: seeded, position: {rolled: 15, picked: 0}, ledger_lines: 1, state: {days: 4.979167, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 2.251308, ahead: 1.748692, engaged: 0.5}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 1, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
  - {after: repair interstellar-drive, dice: seeded, position: {rolled: 20, picked: 0}, ledger_lines: 1, state: {days: 5.3125, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 2.251308, ahead: 1.748692, engaged: 0.5}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
  - {after: jump A0203, dice: seeded, position: {rolled: 25, picked: 0}, ledger_lines: 1, state: {days: 6.3125, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 2.251308, ahead: 1.748692, engaged: 6.3125, arrives: 9.809884}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
---
redo: []
---
answers:
  - {after: downtime, dice: seeded, position: {rolled: 25, picked: 0}, ledger_lines: 1, pending: {move: [downtime], dice: [{sides: 4, face: 3}], asking: award, told: 3}, state: {days: 6.3125, credits: 10000, location: A0303, voyage: {from: A0303, to: A0203, behind: 2.251308, ahead: 1.748692, engaged: 6.3125, arrives: 9.809884}, notorious: false, dark_side: "", ship: {type: freighter, rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40, energy: {output: 100, systems: 20, drive: 40, jump: 60}, position: transition-point, speed: cruising, control: steady, link: none, tow: none, tow_size: 0, countermeasures: [], interference: 0, damage: {power-plant: 0, in-system-drive: 0, nav-computer: 0, sensors: 0, transponder: 0, thrusters: 0, interstellar-drive: 0, airlock: 0}}, crew: {skills: {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1, search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}, character_points: 5, fate_points: 1}, log: {A0203: {name: Vanor, hex: 1/2, notes: ""}, A0303: {name: Sybel, hex: 2/2, visits: 1, notes: ""}}, gazetteer: [{from: A0303, to: A0203, days: 4}], trail: [A0303]}}
---
checksum: xcdea2f82d8c38f95
