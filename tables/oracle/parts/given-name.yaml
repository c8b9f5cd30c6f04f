format: starlane-table/1
title: A given name
rows: [
  Imani, Tomas, Yuki, Anselm, Priya, Dario, Noor, Kwame, Lena, Oskar, Mei, Rafiq, Sunniva, Teo, Zainab, Bram, Celeste,
  Dmitri, Esi, Farid, Greta, Hiro, Ines, Jomo, Kaia, Lucan, Mirela, Nikhil, Odile, Paolo, Qiu, Rosalind, Soren,
  Tamsin, Uma, Viktor, Wanjiru, Xavi, Yara, Zoltan, Adaeze, Bashir, Corin, Dalia, Emeka, Freya, Goran, Hana, Idris,
  Juno, Kenji, Leila, Mateo, Nadia, Omar, Petra, Quentin, Rhea, Sanjay, Thandi, Ulric, Vesna, Wen, Ximena, Yusuf,
  Zofia, Aurelio, Bettina, Chidi, Delphine, Eero, Fatima, Gideon, Halima, Ivo, Jasna, Kofi, Liesel, Malik, Niamh,
  Orsolya, Pax, Ravi, Signe, Tariq, Una, Vashti, Wolfram, Yevgenia, Zeke, Amaru, Bo, Calla, Desta, Elio, Fen, Gita,
  Hollis, Isaura, Joaquin, Kiri, Lazlo, Marisol, Nuru, Osei, Perpetua, Rune, Samira, Tycho, Ushi, Valko, Willa, Yann,
  Zuri, Anouk, Baptiste, Cyra, Dov, Eun, Florian, Gwen, Hamid, Ilse, Jun, Keoni, Lupe, Moana, Nestor, Oona, Piet,
  Roshan, Sefa, Tova, Umberto, Veda, Wiremu, Yelena, Zev, Arlo, Bisi
  ]
