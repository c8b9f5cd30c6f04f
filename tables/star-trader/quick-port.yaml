format: starlane-table/1
title: Port without a sector
dice: 2d6
rows:
  - {roll: 2, id: free-station, text: "Lawless Frontier Station: raw materials; high risk", type: frontier, goods: [raw-materials], risk: high, authority: none}
  - {roll: 3, id: outpost, text: "Frontier Station: raw materials; medium risk", type: frontier, goods: [raw-materials], risk: medium, authority: local}
  - {roll: 4, id: farm-hub, text: "Self-ruled Trade Hub: foodstuffs, textiles; low risk", type: trade-hub, goods: [foodstuffs, textiles], risk: low, authority: local}
  - {roll: 5, id: works-hub, text: "A polity's Trade Hub: machinery, chemicals; low risk", type: trade-hub, goods: [machinery, chemicals], risk: low, authority: polity}
  - {roll: 6, id: tech-hub, text: "A polity's Trade Hub: electronics; low risk", type: trade-hub, goods: [electronics], risk: low, authority: polity}
  - {roll: 7, id: heavy-industry, text: "A polity's Industrial Port: machinery, chemicals; medium risk", type: industrial, goods: [machinery, chemicals], risk: medium, authority: polity}
  - {roll: 8, id: light-industry, text: "A polity's Industrial Port: electronics, machinery; medium risk", type: industrial, goods: [electronics, machinery], risk: medium, authority: polity}
  - {roll: 9, id: rich-core, text: "A polity's Core World: electronics, luxuries; low risk", type: core, goods: [electronics, luxuries], risk: low, authority: polity}
  - {roll: 10, id: garden-core, text: "A polity's Core World: luxuries, biotech; low risk", type: core, goods: [luxuries, biotech], risk: low, authority: polity}
  - {roll: 11, id: capital, text: "A polity's stronghold: strategic goods; medium risk", type: core, goods: [], risk: medium, authority: polity}
  - {roll: 12, id: contested, text: "Contested Port of two polities: the cargo of two rolls; high risk", type: contested, goods: [], risk: high, authority: polity}
