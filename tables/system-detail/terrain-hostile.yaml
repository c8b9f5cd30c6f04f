format: starlane-table/1
title: Hostile terrain
dice: d6
rows:
  - {roll: 1-2, id: barren, text: Barren}
  - {roll: 3-4, id: hellworld, text: Hellworld}
  - {roll: 5, id: tainted, text: Tainted}
  - {roll: 6, id: ruined, text: Ruined}
