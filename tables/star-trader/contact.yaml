format: starlane-table/1
title: Contact
dice: d6
rows:
  - {roll: 1, id: pirates, text: Pirates, hull: 2, drive_die: 8, guns: 1}
  - {roll: 2, id: patrol, text: Faction patrol, hull: 3, drive_die: 8, guns: 1}
  - {roll: 3, id: rival-trader, text: Rival trader, hull: 3, drive_die: 6, guns: 1}
  - {roll: 4, id: smuggler, text: Smuggler, hull: 2, drive_die: 10, guns: 1}
  - {roll: 5, id: unregistered, text: Unregistered vessel, hull: 2, drive_die: 8, guns: 1}
  - {roll: 6, id: military, text: Faction military, hull: 5, drive_die: 8, guns: 2}
