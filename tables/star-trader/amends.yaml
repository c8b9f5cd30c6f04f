format: starlane-table/1
title: Amends
dice: d6
rows:
  - {roll: 1, id: delivery, text: Carry a strategic shipment to a port of their choosing}
  - {roll: 2, id: missions, text: "Do three missions running, and nothing for their rivals meanwhile"}
  - {roll: 3, id: hunt, text: Find and beat a ship that did them wrong}
  - {roll: 4, id: retrieval, text: Bring back something that was taken from them}
  - {roll: 5, id: reparation, text: Pay them five of your instalments}
  - {roll: 6, id: refusal, text: They will never hear you}
