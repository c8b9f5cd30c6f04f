format: starlane-table/1
title: Exotic star
dice: d66
rows:
  - {roll: 11-36, id: brown-dwarf, text: Brown dwarf}
  - {roll: 41-46, id: red-giant, text: Red giant}
  - {roll: 51-56, id: blue-giant, text: Blue giant}
  - {roll: 61-64, id: neutron-star, text: Neutron star}
  - {roll: 65-66, id: black-hole, text: Black hole}
