format: starlane-table/1
title: Habitats in a system
dice: d66
rows:
  - {roll: 11-46, id: none, text: No habitats, count: 0}
  - {roll: 51-56, id: one, text: One habitat, count: 1}
  - {roll: 61-64, id: two, text: Two habitats, count: 2}
  - {roll: 65-66, id: three, text: Three habitats, count: 3}
