format: starlane-table/1
title: Kind of planet
dice: d66
rows:
  - {roll: 11-16, id: gas-giant, text: Gas giant}
  - {roll: 21-36, id: ice-giant, text: Ice giant}
  - {roll: 41-56, id: terrestrial, text: Terrestrial}
  - {roll: 61-63, id: dwarf-planet, text: Dwarf planet}
  - {roll: 64-66, id: asteroid-belt, text: Asteroid belt}
