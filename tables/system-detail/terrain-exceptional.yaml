format: starlane-table/1
title: Exceptional terrain
dice: d6
rows:
  - {roll: 1-2, id: hothouse, text: Hothouse}
  - {roll: 3-4, id: garden-world, text: Garden world, liveable: true, fertile: true}
  - {roll: 5, id: ecumenopolis, text: Ecumenopolis, liveable: true}
  - {roll: 6, id: anomalous, text: Anomalous}
