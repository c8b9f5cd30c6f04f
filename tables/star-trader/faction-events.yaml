format: starlane-table/1
title: Faction event
dice: d12
rows:
  - {roll: 1, id: graviton-controls, text: Aquilaria holds back its graviton crystals}
  - {roll: 2, id: avaros-rotation, text: Avaros changes its leaders and its mind}
  - {roll: 3, id: tech-controls, text: Skopalia demands a licence for its technology}
  - {roll: 4, id: hyperion-shortage, text: A quarrel over the Wrulis throne stops the hyperion gas}
  - {roll: 5, id: new-corridor, text: Elyros adds a link to the WAN}
  - {roll: 6, id: clan-war, text: The Enthor clans go to war}
  - {roll: 7, id: luminaite-embargo, text: The Omalians cut one polity off from luminaite}
  - {roll: 8, id: pirate-fleet, text: A pirate fleet gathers on one route}
  - {roll: 9, id: sanctions, text: The GCP censures a polity}
  - {roll: 10, id: black-market, text: Frontier stations pay double for contraband}
  - {roll: 11, id: node-dispute, text: Two polities claim one WAN junction}
  - {roll: 12, id: thaw, text: Two rivals call a truce}
