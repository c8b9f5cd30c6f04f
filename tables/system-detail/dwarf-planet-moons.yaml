format: starlane-table/1
title: Moons of a dwarf planet
dice: d6
rows:
  - {roll: 1-5, id: none, text: No moons, count: 0}
  - {roll: 6, id: one, text: One moon, count: 1}
