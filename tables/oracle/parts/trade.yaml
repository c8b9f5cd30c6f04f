format: starlane-table/1
title: A trade
rows: [
  a dock foreman, a customs clerk, a salvage diver, a struck-off surgeon, an insurance assessor, a tug pilot,
  a noodle cook, a debt collector, a hull welder, a beacon keeper, a retired gunner, a junior diplomat, a pawnbroker,
  an ice hauler, a hydroponics gardener, a travelling preacher, a union organiser, a chart dealer, a bounty hunter,
  a freight auctioneer, a reactor tender, a stringer for the newsfeeds, a deserter, an ore assayer,
  a forger of manifests, a quarantine nurse, a lounge singer, a shipping heir, a patrol lieutenant, a drone wrangler,
  a bonded courier, an air inspector, a card sharp, a xenobiologist, a scrap merchant, a port magistrate, a stowaway,
  a fuel chemist, a suit mender, a relic hunter, a traffic controller, a company auditor, a prospector,
  a colony recruiter, a bodyguard, an archivist, a livestock drover, a signals analyst, a bar owner,
  a pardoned pirate, an apprentice navigator, a water trader, a ship breaker, a tax farmer, a translator, a midwife,
  an arms dealer, a survey geologist, a pilgrim guide, an undertaker
  ]
