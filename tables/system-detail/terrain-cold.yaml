format: starlane-table/1
title: Cold terrain
dice: d6
rows:
  - {roll: 1-2, id: frozen, text: Frozen}
  - {roll: 3-4, id: arctic, text: Arctic, liveable: true}
  - {roll: 5, id: glacial, text: Glacial, liveable: true}
  - {roll: 6, id: ice-shell, text: Ice shell}
