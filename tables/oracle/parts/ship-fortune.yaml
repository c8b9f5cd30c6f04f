format: starlane-table/1
title: A fortune that a ship is named for
rows: [
  Gambit, Promise, Folly, Pride, Reward, Wager, Regret, Bargain, Errand, Hope, Revenge, Dowry, Legacy, Ransom, Mercy,
  Burden, Answer, Fortune, Grace, Lament, Luck, Memory, Patience, Penance, Purse, Reach, Remedy, Rest, Return, Secret,
  Song, Spirit, Star, Venture, Vow, Whim, Wrath, Bounty, Daughter, Defiance, Delight, Dream, Due, Farewell, Gift,
  Glory, Herald, Jewel, Light, Shadow
  ]
