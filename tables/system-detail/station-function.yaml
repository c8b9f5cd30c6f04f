format: starlane-table/1
title: What a station is for
dice: 2d6
rows:
  - {roll: 2, id: observatory, text: Observatory}
  - {roll: 3-4, id: research, text: Research}
  - {roll: 5-6, id: agriculture, text: Agriculture}
  - {roll: 7, id: mining, text: Mining}
  - {roll: 8-9, id: manufacturing, text: Manufacturing}
  - {roll: 10-11, id: military, text: Military}
  - {roll: 12, id: energy, text: Energy}
