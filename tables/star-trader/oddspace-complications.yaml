format: starlane-table/1
title: Oddspace complication
dice: d6
worst_first: [navigation-error, strain, hazard, contact, fuel-burn, signal]
rows:
  - {roll: 1, id: navigation-error, text: "Navigation error: lost, with dry tanks"}
  - {roll: 2, id: strain, text: "Drive strain: jumps are at disadvantage until a repair"}
  - {roll: 3, id: fuel-burn, text: "Fuel burn: the jump takes one more fuel"}
  - {roll: 4, id: hazard, text: "Uncharted hazard: a module is damaged"}
  - {roll: 5, id: contact, text: "Shadow contact: an encounter with another ship"}
  - {roll: 6, id: signal, text: "Signal: something calls, and a look costs one fuel"}
