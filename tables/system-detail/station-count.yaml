format: starlane-table/1
title: Stations in a system
dice: d6
rows:
  - {roll: 1-2, id: one, text: One station, count: 1}
  - {roll: 3-4, id: two, text: Two stations, count: 2}
  - {roll: 5, id: three, text: Three stations, count: 3}
  - {roll: 6, id: many, text: Three to eight stations, count: 2, d6s: 1}
