format: starlane-table/1
title: Port news
dice: d6
rows:
  - {roll: 1, id: embargo, text: A polity bans one cargo}
  - {roll: 2, id: node-closure, text: A nearby WAN link shuts for a while}
  - {roll: 3, id: pirates, text: Pirates haunt a nearby route}
  - {roll: 4, id: market-boom, text: A nearby port is eager for one cargo}
  - {roll: 5, id: tension, text: "Two rivals fall out, and standing with them moves twice as fast"}
  - {roll: 6, id: quiet, text: A quiet day on the docks}
