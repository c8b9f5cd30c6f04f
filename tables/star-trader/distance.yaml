format: starlane-table/1
title: Distance
dice: d6
rows:
  - {roll: 1-2, id: one, text: One jump}
  - {roll: 3-5, id: two, text: Two jumps}
  - {roll: 6, id: three, text: Three jumps}
