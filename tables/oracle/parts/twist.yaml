format: starlane-table/1
title: A twist to a rumour
rows: [
  the patrol already knows, the last one to ask questions has vanished, a rival has a week's start,
  the proof is for sale, it has happened before, half the port is in on it, the money is counterfeit,
  a child is the only witness, someone wants the story spread, there are only days left to act,
  an old friend of yours is involved, the records have been wiped, two polities are watching,
  the insurers suspect as much, somebody innocent will be blamed, the whole thing began as a bet,
  the price doubles every day, a bounty hunter has just docked, it is a cover for something worse,
  your name has come up
  ]
