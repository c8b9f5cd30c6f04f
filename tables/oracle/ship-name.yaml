format: starlane-table/1
title: A ship's name
rows:
  - {weight: 5, text: "{{oracle/parts/ship-adjective}} {{oracle/parts/ship-noun}}"}
  - {weight: 2, text: "{{oracle/parts/family-name}}'s {{oracle/parts/ship-fortune}}"}
  - {weight: 2, text: "{{oracle/parts/ship-fortune}} of {{oracle/parts/place-name}}"}
  - {weight: 1, text: "{{oracle/parts/ship-adjective}} {{oracle/parts/given-name}}"}
  - {weight: 1, text: "{{oracle/parts/place-name}} {{oracle/parts/ship-noun}}"}
  - {weight: 1, text: "{{oracle/parts/ship-saying}}"}
