format: starlane-table/1
title: Kind of moon
dice: d66
rows:
  - {roll: 11-36, id: small-rock, text: Small rock}
  - {roll: 41-56, id: big-rock, text: Big rock}
  - {roll: 61-64, id: planetary-mass, text: Moon of planetary mass}
  - {roll: 65-66, id: rings, text: Ring system}
