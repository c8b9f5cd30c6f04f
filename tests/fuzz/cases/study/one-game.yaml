format: starlane-study/1
study: {seed: "7", ticks: 1, bots: [advised], ships: [trader], house_rules: [], sector: none}
ranges:
  - {first: 1, last: 1}
results:
  - ship: trader
    bot: advised
    games: 1
    cleared: 0
    cleared_before_loss: 0
    survived: 1
    cleared_share: {value: 0, low: 0, high: 0.7935}
    survived_share: {value: 1, low: 0.2065, high: 1}
    median_tick_cleared: null
    losses:
      destroyed: {value: 0, low: 0, high: 0.7935, games: 0}
      seized: {value: 0, low: 0, high: 0.7935, games: 0}
      note_due: {value: 0, low: 0, high: 0.7935, games: 0}
      surrendered: {value: 0, low: 0, high: 0.7935, games: 0}
      stuck: {value: 0, low: 0, high: 0.7935, games: 0}
    net_worth:
      - {value: -1678, low: -1678, high: -1678, tick: 0}
      - {value: -1678, low: -1678, high: -1678, tick: 1}
    tally:
      cleared_by_tick: []
      cleared_before_loss: 0
      lost_by_tick: []
      causes: {destroyed: 0, seized: 0, note_due: 0, surrendered: 0, stuck: 0}
      worth_sums: [-1678, -1678]
      worth_squares: [2815684, 2815684]
      first_lost: null
      first_uncleared: 1
