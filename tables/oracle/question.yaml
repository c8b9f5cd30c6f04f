# `ask` takes the die from dice.yaml.
format: starlane-table/1
title: A question
dice: d8
worst_first: [no-and, yes-but, yes-and]
rows:
  - {roll: 1-2, id: no-and, text: "no, and", is_yes: false}
  - {roll: 3-4, id: yes-but, text: "yes, but", is_yes: true}
  - {roll: 5+, id: yes-and, text: "yes, and", is_yes: true}
