format: starlane-table/1
title: Mission
dice: d12
rows:
  - {roll: 1, id: delivery, text: Cargo delivery, pay: [15, 25], risk: low, load: cargo}
  - {roll: 2, id: contested-delivery, text: Contested cargo delivery, pay: [30, 50], risk: medium, gain: 1, load: cargo}
  - {roll: 3, id: diplomats, text: Diplomatic passengers, pay: [20, 40], risk: low, gain: 1, load: passengers, crew: pilot}
  - {roll: 4, id: covert-passengers, text: Covert passengers, pay: [40, 60], risk: medium, gain: 1, load: passengers, crew: pilot}
  - {roll: 5, id: patrol, text: Convoy escort, pay: [25, 45], risk: medium, gain: 1, crew: gunner}
  - {roll: 6, id: survey, text: Survey, pay: [30, 50], risk: medium, gain: 1}
  - {roll: 7, id: retrieval, text: Retrieval, pay: [50, 80], risk: high, gain: 1, load: cargo}
  - {roll: 8, id: interdiction, text: Interdiction, pay: [40, 70], risk: high, gain: 1, loss: 1, crew: pilot}
  - {roll: 9, id: smuggling, text: Smuggling, pay: [60, 100], risk: high, gain: 1, loss: 1, load: cargo, crew: pilot}
  - {roll: 10, id: sabotage, text: Sabotage, pay: [80, 120], risk: extreme, gain: 2, loss: 2}
  - {roll: 11, id: espionage, text: Espionage, pay: [70, 110], risk: extreme, gain: 1}
  - {roll: 12, id: black-op, text: Black op, pay: [100, 150], risk: extreme, gain: 2, loss: 1}
