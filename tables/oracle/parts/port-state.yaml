format: starlane-table/1
title: How a part of a port is
rows: [
  is built into the ribs of a dead warship, has been shut by a strike, is lit only by tanks of glowing algae,
  is ankle deep in condensation, has half the gravity of the rest, is papered with faces of the missing,
  is run by one enormous family, still shows the holes of a mutiny, is overgrown with a vine that nobody may cut,
  is crowded with refugees, has just been painted for an inspection, is guarded by bored mercenaries,
  shakes whenever a ship docks, is cold enough to show your breath, doubles as a courtroom,
  is full of caged songbirds, was plainly meant for ten times the people, keeps a different clock from the rest,
  is sponsored by a drinks company, is being taken apart for scrap while still in use,
  has a window on something beautiful, is staffed by obsolete robots, is hung with the flags of three former owners,
  is carved from black ice, has a queue that people pay others to stand in, is silent by order,
  is the turf of a gang of children, plays the same eight bars of music all day, is draped for a funeral,
  is brand new and quite empty, holds a shrine to a lost crew, is watched by far too many cameras,
  has been on fire twice this month, is infested with something small and clever, is paved with old hull plates,
  charges by the minute, floods with sunlight once an hour, is sealed behind plastic sheeting, has one real tree,
  is where all the real business is done
  ]
