format: starlane-table/1
title: WAN complication
dice: d6
worst_first: [collapse, inspection, encounter, rerouted, delayed, toll]
rows:
  - {roll: 1, id: collapse, text: "Node collapse: the link fails behind you until the next Season"}
  - {roll: 2, id: inspection, text: "Inspection: the hold is searched for banned goods"}
  - {roll: 3, id: toll, text: "Toll: pay up or go back"}
  - {roll: 4, id: rerouted, text: "Rerouted: you come out at a neighbouring port"}
  - {roll: 5, id: delayed, text: "Delayed: the trip takes a tick longer"}
  - {roll: 6, id: encounter, text: "Encounter: another ship is in the corridor"}
