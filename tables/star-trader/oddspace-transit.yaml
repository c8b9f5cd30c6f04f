format: starlane-table/1
title: Oddspace transit
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: "Disaster: an oddspace complication"}
  - {roll: 3-4, id: setback, text: "Setback: your choice of two oddspace complications"}
  - {roll: 5+, id: success, text: A clean passage}
