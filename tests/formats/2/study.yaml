format: starlane-study/1
study:
  seed: "4"
  ticks: 50
  bots: [advised, shuttle]
  ships: [trader]
  house_rules:
    - open-amends
    - sagging-markets
    - limited-stock
    - dear-contraband
    - rising-payments
    - rising-trouble
    - fair-missions
    - rich-routes
    - rival-trader
    - ambitions
  sector: given
  sector_name: Ronor
  sector_digest: 5987f254eff820ca
ranges:
  - {first: 1, last: 3}
results:
  - ship: trader
    bot: advised
    games: 3
    cleared: 0
    cleared_before_loss: 0
    survived: 3
    cleared_share: {value: 0, low: 0, high: 0.5615}
    survived_share: {value: 1, low: 0.4385, high: 1}
    median_tick_cleared: null
    losses:
      destroyed: {value: 0, low: 0, high: 0.5615, games: 0}
      seized: {value: 0, low: 0, high: 0.5615, games: 0}
      note_due: {value: 0, low: 0, high: 0.5615, games: 0}
      surrendered: {value: 0, low: 0, high: 0.5615, games: 0}
      stuck: {value: 0, low: 0, high: 0.5615, games: 0}
    net_worth:
      - {value: -1678, low: -1678, high: -1678, tick: 0}
      - {value: -1525.6667, low: -1615.799, high: -1435.5344, tick: 3}
      - {value: -1678.6667, low: -2335.6907, high: -1021.6427, tick: 6}
      - {value: -1285, low: -1519.271, high: -1050.729, tick: 9}
      - {value: -1165.3333, low: -1429.0325, high: -901.6342, tick: 12}
      - {value: -900.3333, low: -1180.4879, high: -620.1788, tick: 15}
      - {value: -897.6667, low: -1200.366, high: -594.9673, tick: 18}
      - {value: -765.6667, low: -900.6356, high: -630.6977, tick: 21}
      - {value: -1271, low: -1370.3414, high: -1171.6586, tick: 24}
      - {value: -881, low: -1054.6016, high: -707.3984, tick: 27}
      - {value: -957, low: -1264.8163, high: -649.1837, tick: 30}
      - {value: -959.6667, low: -1367.911, high: -551.4224, tick: 33}
      - {value: -1302, low: -1778.1314, high: -825.8686, tick: 36}
      - {value: -1344, low: -1400.5, high: -1287.5, tick: 39}
      - {value: -895.6667, low: -1369.5733, high: -421.7601, tick: 42}
      - {value: -411.6667, low: -1224.2448, high: 400.9114, tick: 45}
      - {value: -970.3333, low: -1498.8327, high: -441.8339, tick: 48}
      - {value: -867.3333, low: -1498.8214, high: -235.8453, tick: 50}
    ports_visited: {value: 25.3333, low: 21.6958, high: 28.9709}
    earnings: {value: 4712.6667, low: 3913.3182, high: 5512.0151}
    income_shares: {trade: 0.698, missions: 0.3812, other: -0.0792}
    won_share: {value: 0, low: 0, high: 0.5615}
    tally:
      cleared_by_tick: []
      cleared_before_loss: 0
      lost_by_tick: []
      causes: {destroyed: 0, seized: 0, note_due: 0, surrendered: 0, stuck: 0}
      worth_sums: [-5034, -4577, -5036, -3855, -3496, -2701, -2693, -2297, -3813, -2643, -2871, -2879, -3906, -4032, -2687, -1235, -2911, -2602]
      worth_squares: [8447052, 6995665, 9128010, 5039397, 4182616, 2554389, 2560529, 1787189, 4861737, 2375555, 2895539, 3023193, 5439698, 5423994, 2757441, 1539709, 3260899, 2879654]
      first_lost: null
      first_uncleared: 1
      careers:
        games: 3
        ports: 76
        port_squares: 1946
        earnings: {trade: 9869, missions: 5389, other: -1120}
        earning_squares: 67625674
        won: 0
  - ship: trader
    bot: shuttle
    games: 3
    cleared: 0
    cleared_before_loss: 0
    survived: 3
    cleared_share: {value: 0, low: 0, high: 0.5615}
    survived_share: {value: 1, low: 0.4385, high: 1}
    median_tick_cleared: null
    losses:
      destroyed: {value: 0, low: 0, high: 0.5615, games: 0}
      seized: {value: 0, low: 0, high: 0.5615, games: 0}
      note_due: {value: 0, low: 0, high: 0.5615, games: 0}
      surrendered: {value: 0, low: 0, high: 0.5615, games: 0}
      stuck: {value: 0, low: 0, high: 0.5615, games: 0}
    net_worth:
      - {value: -1678, low: -1678, high: -1678, tick: 0}
      - {value: -1525.6667, low: -1615.799, high: -1435.5344, tick: 3}
      - {value: -1678.6667, low: -2335.6907, high: -1021.6427, tick: 6}
      - {value: -1285, low: -1519.271, high: -1050.729, tick: 9}
      - {value: -1165.3333, low: -1429.0325, high: -901.6342, tick: 12}
      - {value: -900.3333, low: -1180.4879, high: -620.1788, tick: 15}
      - {value: -897.6667, low: -1200.366, high: -594.9673, tick: 18}
      - {value: -765.6667, low: -900.6356, high: -630.6977, tick: 21}
      - {value: -1271, low: -1370.3414, high: -1171.6586, tick: 24}
      - {value: -681.6667, low: -1078.499, high: -284.8343, tick: 27}
      - {value: -274.6667, low: -740.0571, high: 190.7238, tick: 30}
      - {value: -62.3333, low: -486.0126, high: 361.3459, tick: 33}
      - {value: -326, low: -876.901, high: 224.901, tick: 36}
      - {value: -368.3333, low: -1051.6475, high: 314.9808, tick: 39}
      - {value: -6, low: -741.8988, high: 729.8988, tick: 42}
      - {value: 174, low: -866.4936, high: 1214.4936, tick: 45}
      - {value: -129.3333, low: -1564.381, high: 1305.7143, tick: 48}
      - {value: -16, low: -1542.0171, high: 1510.0171, tick: 50}
    ports_visited: {value: 18.3333, low: 15.72, high: 20.9466}
    earnings: {value: 4351, low: 2511.8797, high: 6190.1203}
    income_shares: {trade: 0.5675, missions: 0.3804, other: 0.0521}
    won_share: {value: 0, low: 0, high: 0.5615}
    tally:
      cleared_by_tick: []
      cleared_before_loss: 0
      lost_by_tick: []
      causes: {destroyed: 0, seized: 0, note_due: 0, surrendered: 0, stuck: 0}
      worth_sums: [-5034, -4577, -5036, -3855, -3496, -2701, -2693, -2297, -3813, -2045, -824, -187, -978, -1105, -18, 522, -388, -48]
      worth_squares: [8447052, 6995665, 9128010, 5039397, 4182616, 2554389, 2560529, 1787189, 4861737, 1639971, 564616, 292025, 792854, 1136291, 845954, 1781790, 3266712, 3638024]
      first_lost: null
      first_uncleared: 1
      careers:
        games: 3
        ports: 55
        port_squares: 1019
        earnings: {trade: 7408, missions: 4965, other: 680}
        earning_squares: 62076539
        won: 0
