format: starlane-table/1
title: Claiming a derelict
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: Only scrap is left}
  - {roll: 3-4, id: setback, text: "A smaller ship that flies, with half of its modules damaged"}
  - {roll: 5+, id: success, text: A smaller ship in good order}
