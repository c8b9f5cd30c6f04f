format: starlane-table/1
title: Wet terrain
dice: d6
rows:
  - {roll: 1-2, id: tropical, text: Tropical, liveable: true, fertile: true}
  - {roll: 3-4, id: archipelago, text: Archipelago, liveable: true, fertile: true}
  - {roll: 5, id: waterworld, text: Waterworld, liveable: true}
  - {roll: 6, id: flooded, text: Flooded, liveable: true}
