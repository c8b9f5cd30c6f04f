format: starlane-table/1
title: A word that describes a ship
rows: [
  Patient, Crooked, Amber, Errant, Quiet, Stubborn, Gilded, Hollow, Restless, Borrowed, Honest, Scarlet, Distant,
  Wayward, Iron, Pale, Laughing, Sleepless, Thrifty, Tardy, Bright, Ragged, Silver, Winter, Midnight, Lucky, Nimble,
  Solemn, Copper, Vagrant, Faithful, Burning, Idle, Jade, Lean, Merry, Obstinate, Prodigal, Reluctant, Sable, Tin,
  Unruly, Velvet, Wandering, Ashen, Blind, Candid, Dancing, Eager, Fickle, Gallant, Humble, Indigo, Jealous, Kindly,
  Little, Modest, Northern, Old, Proud, Rusty, Salty, Tireless, Unbidden, Valiant, Weary, Young, Zealous, Brazen,
  Cobalt, Drowsy, Elder, Frugal, Grey, Hungry, Ivory, Jaunty, Keen, Lonely, Mended, Nameless, Ochre, Penitent, Roving,
  Singing, Thankless, Upright, Violet, Wary, Barefoot, Cunning, Dutiful, Evening, Fearless, Glass, Hardy, Impudent,
  Saffron, Steady, Whistling
  ]
