format: starlane-table/1
title: Planets in the habitable zone
dice: d6
rows:
  - {roll: 1-4, id: one, text: One planet, count: 1}
  - {roll: 5, id: two, text: Two planets, count: 2}
  - {roll: 6, id: three, text: Three planets, count: 3}
