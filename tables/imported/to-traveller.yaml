# How a system that did not come from Traveller gets a UWP. Each entry lists the codes that may be chosen.

# These are for Ac 0 to 5.
ports: ABCDEX
# The main world's terrain limits its atmosphere, and the one that best fits Hz is taken.
terrains:
  barren: {sizes: "12345", atmospheres: "013", waters: "0"}
  hellworld: {sizes: "6789A", atmospheres: BC, waters: "012"}
  tainted: {sizes: "56789", atmospheres: 479A, waters: "23456"}
  ruined: {sizes: "5678", atmospheres: "2479", waters: "1234"}
  frozen: {sizes: "3456", atmospheres: 123A, waters: "2345"}
  arctic: {sizes: "5678", atmospheres: "56", waters: "4567"}
  glacial: {sizes: "5678", atmospheres: "56", waters: "789"}
  ice-shell: {sizes: "1234", atmospheres: "01", waters: 9A}
  desert: {sizes: "4567", atmospheres: "56", waters: "0"}
  arid: {sizes: "5678", atmospheres: "56", waters: "12"}
  steppe: {sizes: "5678", atmospheres: "56", waters: "34"}
  tidally-locked: {sizes: "4567", atmospheres: 234A, waters: "123"}
  savanna: {sizes: "678", atmospheres: "568", waters: "345"}
  continental: {sizes: "789", atmospheres: "568", waters: "567"}
  forest: {sizes: "678", atmospheres: "68", waters: "567"}
  relic: {sizes: "678", atmospheres: "567", waters: "3456"}
  tropical: {sizes: "789", atmospheres: "68", waters: "67"}
  archipelago: {sizes: "789", atmospheres: "68", waters: "89"}
  waterworld: {sizes: "789", atmospheres: "68", waters: A}
  flooded: {sizes: "789", atmospheres: "68", waters: "9"}
  hothouse: {sizes: "789A", atmospheres: 9AB, waters: "01"}
  garden-world: {sizes: "678", atmospheres: "68", waters: "567"}
  ecumenopolis: {sizes: "789", atmospheres: "679", waters: "234"}
  anomalous: {sizes: "3456789A", atmospheres: F, waters: "0123456"}
# These are for people who live on a small rock or in orbit of one, and in a belt.
rock: {sizes: "12", atmospheres: "0", waters: "0"}
belt: {sizes: "0", atmospheres: "0", waters: "0"}
# The government is one that reads back as the same Pw, where the population allows that.
powers:
  V: {governments: "0", laws: "0"}
  A: {governments: "0", laws: "01"}
  L: {governments: "23457", laws: "23456"}
  C: {governments: "1", laws: "34567"}
  S: {governments: "489", laws: "56789"}
  H: {governments: ABCF, laws: 9ABC}
  E: {governments: "6", laws: "6789"}
technologies:
  pre-industrial: "123"
  machine: "45"
  atomic: "6"
  information: "78"
  space: 9A
  stellar: BCD
  interstellar: EF
# From this Hz or Tn, the world is in an amber zone.
amber_from: 4
# A world has a trade code if it meets that code's rule, which is read as in traveller.yaml.
trade_codes:
  - {is: As, size: 0}
  - {is: De, atmosphere: 2 3 4 5 6 7 8 9, water: 0}
  - {is: Fl, atmosphere: A B C, water: 1 2 3 4 5 6 7 8 9 A}
  - {is: Ga, size: 6 7 8, atmosphere: 5 6 8, water: 5 6 7}
  - {is: He, size: 3 4 5 6 7 8 9 A, atmosphere: 2 4 7 9 A B C, water: 0 1 2}
  - {is: Ic, atmosphere: 0 1, water: 1 2 3 4 5 6 7 8 9 A}
  - {is: Va, atmosphere: 0}
  - {is: Wa, size: 3 4 5 6 7 8 9, atmosphere: 3 4 5 6 7 8 9, water: A}
  - {is: Ba, population: 0}
  - {is: Lo, population: 1 2 3}
  - {is: Ni, population: 4 5 6}
  - {is: Ph, population: 8}
  - {is: Hi, population: 9 A B C}
  - {is: Pa, atmosphere: 4 5 6 7 8 9, water: 4 5 6 7 8, population: 4 8}
  - {is: Ag, atmosphere: 4 5 6 7 8 9, water: 4 5 6 7 8, population: 5 6 7}
  - {is: Na, atmosphere: 0 1 2 3, water: 0 1 2 3, population: 6 7 8 9 A B C}
  - {is: Pi, atmosphere: 0 1 2 4 7 9, population: 7 8}
  - {is: In, atmosphere: 0 1 2 4 7 9 A B C, population: 9 A B C}
  - {is: Po, atmosphere: 2 3 4 5, water: 0 1 2 3}
  - {is: Pr, atmosphere: 6 8, population: 5 9}
  - {is: Ri, atmosphere: 6 8, population: 6 7 8}
