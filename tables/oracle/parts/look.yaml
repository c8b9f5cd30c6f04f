format: starlane-table/1
title: Something to know a person by
rows: [
  a vacuum burn across one cheek, a borrowed uniform, mismatched artificial eyes, a spacer's stoop,
  ink to the knuckles, a voice box that buzzes, spotless white gloves, a child's drawing pinned to one sleeve,
  a ring on every finger, a fresh black eye, a moth in a jar, boots two sizes too big, a braid threaded with wire,
  a dead company's badge, a cough that never ends, a paper notebook, a brass prosthetic hand,
  the build of a heavy world, a smell of cloves and coolant, an heirloom pistol, a shaved and tattooed scalp,
  three watches set to three ports, a patched pressure suit, a very old dog, gold teeth, a breathing mask,
  a mourning band, an expensive coat gone shabby, a drone that hovers at one shoulder, bitten nails,
  a string of prayer beads, a sunburn from some other star, a limp and a carved stick, a baby in a sling,
  a prison number half removed, dark glasses, a laugh that turns heads, a bag that never leaves their lap,
  frost-scarred fingers, a flower in a buttonhole
  ]
