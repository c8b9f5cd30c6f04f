# What `play new` says of each ship. A ship takes the first rating whose `percent` it reaches: the share of games, by
# the book, in which the advised bot cleared the loan before losing any ship.
ratings:
  - {name: easy, percent: 88}
  - {name: fair, percent: 80}
  - {name: hard, percent: 0}
# Measured and written by tests/bench/difficulty.sh.
ships:
  courier: {games: 200, cleared_before_loss: 182, median_tick: 50}
  trader: {games: 200, cleared_before_loss: 184, median_tick: 38}
  freighter: {games: 200, cleared_before_loss: 134, median_tick: 58}
  explorer: {games: 200, cleared_before_loss: 191, median_tick: 56}
  hauler: {games: 200, cleared_before_loss: 128, median_tick: 53}
