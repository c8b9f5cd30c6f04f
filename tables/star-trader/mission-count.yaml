format: starlane-table/1
title: Missions on the board
dice: d6
worst_first: [one, two, three]
rows:
  - {roll: 1-2, id: one, text: One mission}
  - {roll: 3-5, id: two, text: Two missions}
  - {roll: 6, id: three, text: Three missions}
