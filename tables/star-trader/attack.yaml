format: starlane-table/1
title: Attack
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: "A miss, which gives the other ship advantage on its next shot"}
  - {roll: 3-4, id: setback, text: "A glancing hit, taken where the target likes"}
  - {roll: 5+, id: success, text: "A solid hit, on a module of the attacker's choice or else the hull"}
