format: starlane-table/1
title: Mission result
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: "Failure: unpaid, out of favour, and a complication"}
  - {roll: 3-4, id: setback, text: "Setback: half the pay, and a complication"}
  - {roll: 5+, id: success, text: "Success: the whole pay and the listed standing"}
