format: starlane-table/1
title: Salvage
dice: d6
worst_first: [nothing, cargo, module]
rows:
  - {roll: 1-2, id: nothing, text: Picked clean}
  - {roll: 3-5, id: cargo, text: A few slots of cargo}
  - {roll: 6, id: module, text: A damaged module}
