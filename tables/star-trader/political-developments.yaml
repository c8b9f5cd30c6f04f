format: starlane-table/1
title: Political development
dice: d8
rows:
  - {roll: 1, id: border-incident, text: Aquilaria and Avaros mass ships on their border}
  - {roll: 2, id: wrulis-split, text: Wrulis breaks in two behind rival heirs}
  - {roll: 3, id: sy7-leak, text: Skopalia's SY-7 findings leak}
  - {roll: 4, id: skirmish, text: Enthor and Wrulis open fire}
  - {roll: 5, id: discovery, text: Luminaite turns up beyond Omalian space}
  - {roll: 6, id: expansion, text: Elyros lays claim to a system over Aquilaria's protest}
  - {roll: 7, id: gcp-crisis, text: "A member walks out of the GCP, whose sanctions lose their force"}
  - {roll: 8, id: detente, text: Détente ends one development}
