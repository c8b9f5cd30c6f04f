format: starlane-table/1
title: Route tier
dice: d6
worst_first: [none, secondary, primary]
rows:
  - {roll: 1-2, id: none, text: "Uncharted: no WAN"}
  - {roll: 3-4, id: secondary, text: Secondary WAN link}
  - {roll: 5-6, id: primary, text: Primary WAN link}
