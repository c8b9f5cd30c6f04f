# Open Game Content; see LICENSE.txt.

scans: {basic: easy, full: moderate, dedicated: difficult}

# What the target is doing. Ruling: the book gives no figure for decoys.
target:
  active: -10
  moving: -5
  larger: -5
  identifier-off: 3
  smaller: 5
  hiding: 5
  silent: 10
  decoys: 5
  jamming: 0

jamming: very-difficult
silent_air: {plus: 5, unit: minutes}

# Rulings.
power_down: {dice: 1, unit: minutes}
close_approach: easy
ride_out_disengage: difficult
find_sabotage: moderate
details:
  minimal: where it is, and no more
  solid: its place, heading and rough size
  good: its place, heading, size and class
  superior: its course, class, power use and weapons
  spectacular: its course, class, power use, weapons, damage and signs of life
  incredible: everything that the instruments can tell, down to what it carries
