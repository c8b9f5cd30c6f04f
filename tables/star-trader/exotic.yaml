format: starlane-table/1
title: Exotic resource
dice: d6
rows:
  - {roll: 1-3, id: inert, text: Nothing that can be traded}
  - {roll: 4-5, id: exotic, text: One slot of something rare}
  - {roll: 6, id: strategic, text: Another polity's strategic good}
