format: starlane-table/1
title: Stars in a system
dice: d66
rows:
  - {roll: 11-36, id: one, text: One star, count: 1}
  - {roll: 41-56, id: two, text: Two stars, count: 2}
  - {roll: 61-64, id: three, text: Three stars, count: 3}
  - {roll: 65-66, id: four, text: Four stars, count: 4}
