format: starlane-table/1
title: A port's custom
rows: [
  every deal is sealed with a shared cup of water, visitors wear a bell, nobody names a ship that is overdue,
  the first crate unloaded goes to the poor, weapons are tied with a paper ribbon, prices are sung, captains eat last,
  whistling is fined, faces stay covered until business is done, debts are painted on the debtor's door,
  all work stops for a minute at each shift's end, a newcomer owes the bar one true story,
  nobody haggles before eating, the dead keep their votes for a year, shoes come off at the airlock,
  quarrels are settled by a race round the hull, a gift must be refused twice,
  each ship is given a local nickname and called nothing else, children inspect the cargo first,
  air is tipped for like a service, contracts are spoken before three strangers, no one turns their back on a window,
  a departing crew leaves one thing behind, rank is shown by the length of a scarf,
  it is rude to ask where anyone comes from, every visitor plants a seed,
  the left-hand corridor is for the born locals, bad news is only given in writing,
  a cat must be first aboard any ship, the lights go out nightly so that all can see the stars
  ]
