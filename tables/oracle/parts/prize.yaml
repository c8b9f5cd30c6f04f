format: starlane-table/1
title: Something worth finding
rows: [
  a payroll ship with its seals unbroken, a seam of pure iridium, a working drive older than any polity,
  a sleeper pod with someone still in it, the only copy of a treaty, a pirate's pension,
  a vault of uncontaminated seed, a warship's cipher machine, a hold full of vintage brandy,
  the flight recorder of a famous wreck, a machine mind that wants a buyer, a cache of vaccine,
  a set of blank ship's papers, a depot of navy fuel, an artefact that hums near people, a lost colony's charter,
  a stolen shipment of drive cores, a survey of an unclaimed garden world, a dead banker's ledger,
  a crown that three houses claim, a prototype cloak, a breeding pair of something extinct,
  a master key to the beacons, an admiral's private diary, a painting thought burnt
  ]
