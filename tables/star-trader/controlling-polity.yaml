format: starlane-table/1
title: Controlling polity
dice: d8
rows:
  - {roll: 1, id: aquilaria, text: Aquilaria}
  - {roll: 2, id: avaros, text: Avaros}
  - {roll: 3, id: skopalia, text: Skopalia}
  - {roll: 4, id: wrulis, text: Wrulis}
  - {roll: 5, id: elyros, text: Elyros}
  - {roll: 6, id: enthor, text: Enthor}
  - {roll: 7, id: omalian, text: Omalian}
  - {roll: 8, id: again, text: Roll again}
