format: starlane-table/1
title: Market conditions
dice: d6
worst_first: [crash, slow, standard, boom]
rows:
  - {roll: 1, id: crash, text: Crash, percent: 50}
  - {roll: 2-3, id: slow, text: Slow, percent: 75}
  - {roll: 4-5, id: standard, text: Standard, percent: 100}
  - {roll: 6+, id: boom, text: Boom, percent: 150}
