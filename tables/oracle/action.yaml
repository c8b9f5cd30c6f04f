format: starlane-table/1
title: An action
rows: [
  Abandon, Accuse, Ambush, Assemble, Auction, Barter, Betray, Blockade, Board, Borrow, Broadcast, Bury, Chart, Chase,
  Claim, Collect, Command, Conceal, Confess, Copy, Corner, Counterfeit, Decode, Defend, Delay, Deliver, Demand, Deny,
  Dismantle, Divert, Divide, Drain, Escape, Escort, Evacuate, Exile, Expose, Fake, Feed, Flee, Follow, Forbid,
  Forgive, Fund, Gamble, Guard, Harvest, Hijack, Hire, Hoard, Honour, Hunt, Impound, Infect, Inherit, Inspect,
  Intercept, Jam, Jettison, Launch, Leak, Lure, Mend, Mislead, Mourn, Negotiate, Outbid, Overload, Pawn, Pledge,
  Probe, Promise, Provoke, Quarantine, Ransom, Ration, Recall, Reclaim, Recruit, Refuse, Release, Replace, Rescue,
  Revive, Sabotage, Salvage, Scatter, Seal, Seize, Shelter, Silence, Smuggle, Steal, Surrender, Swap, Tax, Test,
  Threaten, Trace, Wake
  ]
