# `holds` is a ruling: the largest population that the place has room for.
format: starlane-table/1
title: Kind of colony
dice: d66
rows:
  - {roll: 11-26, id: domed-city, text: Domed city, holds: major-world}
  - {roll: 31-46, id: modular-installation, text: Modular installation, holds: town}
  - {roll: 51-56, id: underground-base, text: Underground base, holds: city}
  - {roll: 61-63, id: arcology, text: Arcology, holds: core-world}
  - {roll: 64-66, id: floating-citadel, text: Floating citadel, holds: metropolis}
