format: starlane-table/1
title: A thing that a ship is named for
rows: [
  Heron, Lantern, Mule, Comet, Widow, Anvil, Magpie, Pilgrim, Tern, Compass, Jackal, Duchess, Ember, Ferryman, Gannet,
  Harrier, Ibis, Juniper, Kestrel, Locust, Marlin, Nomad, Otter, Petrel, Quill, Rook, Sparrow, Thistle, Urchin, Vixen,
  Wren, Albatross, Badger, Candle, Drover, Egret, Falcon, Gull, Hare, Ingot, Javelin, Kettle, Lark, Minnow, Needle,
  Orchid, Plough, Quail, Raven, Sextant, Tinker, Umbra, Vesper, Wasp, Yarrow, Zephyr, Argosy, Bishop, Cinder,
  Dragonfly, Echo, Fiddler, Goose, Halberd, Jester, Kite, Lynx, Mantis, Nettle, Oriole, Pelican, Queen, Ronin, Shrike,
  Tortoise, Vulture, Walrus, Acorn, Bell, Caravan, Dervish, Envoy, Fox, Griffin, Hornet, Lotus, Moth, Narwhal, Osprey,
  Pedlar, Rose, Spindle, Tiger, Viper, Whale, Arrow, Bramble, Cormorant, Courier, Meridian
  ]
