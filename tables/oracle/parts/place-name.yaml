format: starlane-table/1
title: A far place
rows: [
  Tessaly, Karrow, Ondine, Brightwater, Halcyon, Merrow, Sarn, Ilium, Corvane, Dunmarrow, Essary, Farhaven,
  Gallowmere, Hesper, Iskander, Jorrel, Kithara, Lowell, Maribor, Nerrin, Oriel, Pallas, Quarrel, Rhodanthe, Selkirk,
  Tamarind, Umber, Vantry, Wexford, Yarl, Zennor, Ashkelon, Bellatrix, Caldera, Dovrin, Eridu, Fenwick, Goa, Harrow,
  Ithaca, Juba, Kesh, Lagos, Mombasa, Nineveh, Ostia, Palmyra, Quito, Riga, Samarkand, Tarsus, Ur, Valparaiso,
  Windhoek, Ys, Zanzibar, Antares, Bergen, Cadiz, Deneb
  ]
