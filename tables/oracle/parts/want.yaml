format: starlane-table/1
title: A want
rows: [
  passage out before the next shift, a debt forgotten, news of a missing sister, a buyer who asks nothing,
  one last voyage, a rival ruined, a name cleared, medicine that is banned here, a parcel carried by hand,
  to be taken seriously, a berth for a wayward nephew, the truth about an old wreck, a witness kept quiet,
  a ship of their own, to go home without being seen, a partner with cash, an apology from someone powerful,
  a body brought back for burial, a second opinion on a strange signal, to win back a lost stake,
  somewhere to hide for a week, an introduction to a polity's agent, proof that the port's books are false,
  a quiet retirement, a stolen heirloom returned, to see a living ocean, someone else to take the blame,
  a contract broken lawfully, a strike to succeed, a strike to fail, a new identity, your ship's flight log,
  to repay a kindness, a child smuggled to school, a spare part that nobody makes now, to finish a dead friend's map,
  a wedding stopped, protection from a former crew, first sight of your cargo, to confess to a stranger,
  a promotion at any price, an escort through bad space, a message kept off the network,
  to learn who is following them, a fair price for once, revenge on a captain much like you, a witness for a duel,
  to found a colony, an old lover found, to be left alone
  ]
