format: starlane-table/1
title: Moons of a terrestrial planet
dice: d6
rows:
  - {roll: 1-3, id: none, text: No moons, count: 0}
  - {roll: 4-5, id: one, text: One moon, count: 1}
  - {roll: 6, id: two, text: Two moons, count: 2}
