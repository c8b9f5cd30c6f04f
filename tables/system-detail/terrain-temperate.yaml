format: starlane-table/1
title: Temperate terrain
dice: d6
rows:
  - {roll: 1-2, id: savanna, text: Savanna, liveable: true, fertile: true}
  - {roll: 3-4, id: continental, text: Continental, liveable: true, fertile: true}
  - {roll: 5, id: forest, text: Forest, liveable: true, fertile: true}
  - {roll: 6, id: relic, text: Relic, liveable: true}
