format: starlane-table/1
title: Where something is hidden
rows: [
  inside a hollowed comet, in the rings of the outermost giant, under the floor of a bonded warehouse,
  aboard a hulk that is due for scrapping, one jump off the charted route, in a mine that was sealed after a fire,
  behind a dead beacon, at the bottom of a frozen sea, in a pawnshop's back room, among the wrecks of an old battle,
  on a moon under quarantine, in the ballast of a passenger liner, in a close orbit round the star,
  beneath a monastery, in the port's lost property, on a station that was struck from the register,
  in a smuggler's grave, in a drifting string of cargo pods, on the night side of a locked world,
  in a shipyard's unfinished hull, inside a storm that never ends, in an embassy's cellar,
  at the far end of an abandoned ore railway, in plain sight in a museum, where two borders overlap
  ]
