# Open Game Content; see LICENSE.txt.
format: starlane-table/1
title: The dark side of the interstellar drive
dice: d3
rows:
  - {roll: 1, id: solar-fuel, text: "Solar fuel: every jump is paid for by some far star, and the stars are starting to die of it"}
  - {roll: 2, id: dark-dimensions, text: "Dark dimensions: something wicked lives where ships jump, and a little of it comes back each time to work on the mighty"}
  - {roll: 3, id: alien-sacrifices, text: "Alien sacrifices: the capacitors that crews swap so casually hold captive minds, which each jump burns away"}
