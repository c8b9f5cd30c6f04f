format: starlane-table/1
title: Colonies in a system
dice: d66
rows:
  - {roll: 11-36, id: none, text: No colonies, count: 0}
  - {roll: 41-56, id: one, text: One colony, count: 1}
  - {roll: 61-63, id: two, text: Two colonies, count: 2}
  - {roll: 64-66, id: three, text: Three colonies, count: 3}
