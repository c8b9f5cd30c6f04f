# `holds` is a ruling: the largest population that the place has room for.
format: starlane-table/1
title: Kind of station
dice: d66
rows:
  - {roll: 11-26, id: wheel, text: Wheel station, holds: town}
  - {roll: 31-46, id: zero-g, text: Zero-g station, holds: settlement}
  - {roll: 51-56, id: domed, text: Domed station, holds: town}
  - {roll: 61-63, id: underground, text: Underground station, holds: town}
  - {roll: 64-66, id: void-citadel, text: Void citadel, holds: city}
