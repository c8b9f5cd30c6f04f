format: starlane-table/1
title: Which faction
dice: d6
rows:
  - {roll: 1, id: aquilaria, text: Aquilaria}
  - {roll: 2, id: avaros, text: Avaros}
  - {roll: 3, id: skopalia, text: Skopalia}
  - {roll: 4, id: wrulis, text: Wrulis}
  - {roll: 5, id: elyros, text: Elyros}
  - {roll: 6, id: enthor, text: Enthor}
