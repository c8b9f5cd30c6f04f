format: starlane-table/1
title: WAN transit
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: "Disaster: a WAN complication"}
  - {roll: 3-4, id: setback, text: "Setback: the trip takes a tick longer"}
  - {roll: 5+, id: success, text: A clean passage}
