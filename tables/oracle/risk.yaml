# `ask --risk` takes the die from dice.yaml.
format: starlane-table/1
title: Risk
dice: d8
worst_first: [volatile, friction, clean]
rows:
  - {roll: 1-2, id: volatile, text: volatile}
  - {roll: 3-4, id: friction, text: friction}
  - {roll: 5+, id: clean, text: clean}
