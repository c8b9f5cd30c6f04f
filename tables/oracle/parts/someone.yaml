format: starlane-table/1
title: Whom a rumour is about
rows: [
  the harbour master, the chief of customs, a fuel cartel, the governor's heir, a patrol captain, the dockers' union,
  an insurance house, a pirate queen, the oldest trader in port, a mining combine, a visiting envoy,
  the port's own computer, a banned church, the bank that holds your loan, a survey crew, the station doctor,
  a famous smuggler, the newest ship in dock, a retired admiral, a family of salvagers, the beacon service,
  a mercenary company, the owner of the best hotel, a colony's founder, a rival captain, the quarantine office,
  a shipyard, a judge on circuit, an exiled scientist, the night shift at traffic control
  ]
