format: starlane-table/1
title: Bluff or restricted entry
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: "Detained, fined and turned away"}
  - {roll: 3-4, id: setback, text: "Let in, but watched and searched"}
  - {roll: 5+, id: success, text: Waved through}
