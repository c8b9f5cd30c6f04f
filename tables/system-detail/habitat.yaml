# `holds` is a ruling: the largest population that the place has room for.
format: starlane-table/1
title: Kind of habitat
dice: d666
rows:
  - {roll: 111-266, id: oneill-cylinder, text: O'Neill cylinder, holds: major-world}
  - {roll: 311-466, id: stanford-torus, text: Stanford torus, holds: city}
  - {roll: 511-566, id: bernal-sphere, text: Bernal sphere, holds: town}
  - {roll: 611-623, id: bishop-ring, text: Bishop ring, holds: core-world}
  - {roll: 624-636, id: banks-orbital, text: Banks orbital, holds: ecumenopolis}
  - {roll: 641-656, id: mckendree-cylinder, text: McKendree cylinder, holds: core-world}
  - {roll: 661-663, id: dyson-sphere, text: Dyson sphere, holds: ecumenopolis}
  - {roll: 664-666, id: ringworld, text: Ringworld, holds: ecumenopolis}
