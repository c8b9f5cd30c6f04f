format: starlane-table/1
title: Dry terrain
dice: d6
rows:
  - {roll: 1-2, id: desert, text: Desert, liveable: true}
  - {roll: 3-4, id: arid, text: Arid, liveable: true}
  - {roll: 5, id: steppe, text: Steppe, liveable: true, fertile: true}
  - {roll: 6, id: tidally-locked, text: Tidally locked}
