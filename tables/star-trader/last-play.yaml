format: starlane-table/1
title: The last play
dice: d6
worst_first: [disaster, success]
rows:
  - {roll: 1-4, id: disaster, text: Nobody is moved; the campaign ends}
  - {roll: 5+, id: success, text: One polity will have you back at -1}
