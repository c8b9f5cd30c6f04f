format: starlane-table/1
title: Salvage
dice: d6
rows:
  - {roll: 1-3, id: nothing, text: Nothing of use}
  - {roll: 4+, id: ore, text: "{{2d4}} crates of ore", credits: 5}
