# Open Game Content; see LICENSE.txt.
# The dice in a row's text are its price.
format: starlane-table/1
title: What a port charges
dice: d5
rows:
  - {roll: 1, id: fees, text: "Port fees: {{3d6x100}} credits", difficulty: moderate}
  - {roll: 2, id: lodging, text: "Lodging: {{3d6x100}} credits", difficulty: moderate}
  - {roll: 3, id: meal, text: "A good meal: {{(1d6+2)x10}} credits", difficulty: easy}
  - {roll: 4, id: night-out, text: "A night out: {{(1d6+2)x10}} credits", difficulty: easy}
  - {roll: 5, id: lavish-night, text: "A lavish night out: {{3d6x100}} credits", difficulty: moderate}
