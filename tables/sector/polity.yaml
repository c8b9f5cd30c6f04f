# The seven polities of Star Trader.
format: starlane-table/1
title: Polity
dice: d8
rows:
  - {roll: 1, id: aquilaria, text: Dominion of Aquilaria, short_name: Aquilaria}
  - {roll: 2, id: avaros, text: United Federation of Avaros, short_name: Avaros}
  - {roll: 3, id: skopalia, text: Technocratic Union of Skopalia, short_name: Skopalia}
  - {roll: 4, id: wrulis, text: Empire of Wrulis, short_name: Wrulis}
  - {roll: 5, id: elyros, text: Commonwealth of Elyros, short_name: Elyros}
  - {roll: 6, id: enthor, text: Confederacy of Enthor, short_name: Enthor}
  - {roll: 7, id: omalian, text: Omalian Collective, short_name: Omalian}
  - {roll: 8, id: again, text: Roll again}
