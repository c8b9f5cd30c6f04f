format: starlane-table/1
title: Port type
dice: d6
rows:
  - {roll: 1, id: frontier, text: Frontier Station}
  - {roll: 2-3, id: trade-hub, text: Trade Hub}
  - {roll: 4, id: industrial, text: Industrial Port}
  - {roll: 5, id: core, text: Core World}
  - {roll: 6, id: contested, text: Contested Port}
