format: starlane-table/1
title: Mission complication
dice: d6
worst_first: [exposed, flagged, delayed, wear, penalty, witnessed]
rows:
  - {roll: 1, id: exposed, text: "Exposed: the target knows, and your standing with it falls"}
  - {roll: 2, id: penalty, text: "Penalty: a quarter of the listed pay is kept back"}
  - {roll: 3, id: witnessed, text: "Witnessed: expect a search on your next visit"}
  - {roll: 4, id: flagged, text: "Flagged: an entry roll at this port until the next Season"}
  - {roll: 5, id: delayed, text: "Delayed: two ticks go by"}
  - {roll: 6, id: wear, text: "Wear and tear: a module is damaged"}
