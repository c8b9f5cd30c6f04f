# The score of a campaign that has ended. It is starlane's own, and no rule depends on it.
credits_for_a_point: 10
loan_cleared: 200
ambition_won: 500
# Each of those two also earns a point for each tick that was left before this one.
early_until_tick: 240
each: {missions: 10, ports: 5, standing: 20, routes: 25, ships_lost: -100, stages: 30}
# The last rank that the score reaches is given.
ranks:
  - {name: a warning to others}
  - {least: 0, name: a name in a harbour ledger}
  - {least: 400, name: a working captain}
  - {least: 800, name: a master of the lanes}
  - {least: 1400, name: a merchant of note}
  - {least: 2500, name: a legend of the docks}
