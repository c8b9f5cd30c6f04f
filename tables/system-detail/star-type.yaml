format: starlane-table/1
title: Type of a star
dice: d66
rows:
  - {roll: 11-46, id: m, text: Class M, colour: red}
  - {roll: 51-56, id: k, text: Class K, colour: orange}
  - {roll: 61-62, id: g, text: Class G, colour: yellow}
  - {roll: 63, id: f, text: Class F, colour: yellow-white}
  - {roll: 64, id: white-dwarf, text: White dwarf}
  - {roll: 65, id: a, text: Class A, colour: blue-white}
  - {roll: 66, id: exotic, text: Exotic star}
