# The figures of steps 0 to 7 that are not rows of a table.

# A hex holds a system on a d6 of at least this.
presence: {sparse: 5, standard: 4, dense: 3, cluster: 2}

# From this Hz, delicate resources give way to raw materials, and step 7 gets a second chance.
harsh_hazard: 4
delicate_resources: [T, I, B]

# The highest Pp at Hz 0, 1, 2, 3, 4 and 5.
most_population: [5, 5, 5, 5, 2, 1]

modifiers:
  pp:
    hz: {"1": -1, "2": -2, "3": -3, "4": -4, "5": -5}
  ac:
    hz: {"1": -1, "2": -1, "3": -2, "4": -2, "5": -3}
    pw: {V: -2, A: -1, C: 1, E: 1, H: 2}
  tn:
    pp: {"0": -3, "1": -1, "2": -1, "4": 1, "5": 2}
    pw: {V: -2, A: 2, H: 1}
    rx: {S: 1}

# House rules, added to those rolls.
presets:
  book: {}
  settled: {pp: 2, ac: 2, tn: -1}
