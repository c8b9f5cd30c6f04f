format: starlane-table/1
title: Evasion
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: The shot lands where the attacker likes}
  - {roll: 3-4, id: setback, text: The shot lands where you like}
  - {roll: 5+, id: success, text: The shot goes wide}
