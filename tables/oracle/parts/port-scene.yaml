format: starlane-table/1
title: Something going on in a port
rows: [
  a crate bursts and live crabs scatter, two captains are bidding for one mechanic, a wedding party blocks the way,
  guards march a well-dressed prisoner past, a child offers to watch your ship for a coin,
  a pressure alarm sounds and nobody looks up, a preacher is blessing cargo by the tonne,
  someone holds up a sign with your name misspelt, a crew is selling its furniture,
  medics run by with an empty stretcher, an auction of unclaimed luggage is under way,
  a loader stands frozen with its load aloft, pickets hand out soup and leaflets,
  a stranger photographs your hull number, a band is playing for somebody else,
  an old woman asks whether you have seen her son's ship, inspectors are slitting open sacks of flour,
  recruits are saying their goodbyes, the lights fail for a count of ten, a scorched freighter is being towed in,
  a hawker is selling maps of places that do not exist, dockers are betting on a fight between cleaning drones,
  a coffin waits with a customs tag on it, an official is changing all the posted prices,
  a herd of goats is being led to quarantine, workers are chiselling off a polity's crest,
  a pilot sits weeping on a bollard, someone is thrown out of a bar and walks straight back in,
  a school party stares at you, a courier collides with you and hurries on
  ]
