format: starlane-table/1
title: A family name
rows: [
  Voss, Okafor, Lindqvist, Tanaka, Marchetti, Rahman, Delacroix, Mbeki, Novak, Castellan, Haddad, Oyelaran, Petrov,
  Quispe, Reyes, Sato, Thorne, Ueda, Varga, Whitlock, Xiang, Yilmaz, Zamora, Abara, Brandt, Chaudhry, Dragomir, Eze,
  Ferreira, Galanis, Holloway, Ishikawa, Jansen, Kovac, Laurent, Mendoza, Nakamura, Osman, Pereira, Quill, Rask,
  Sandoval, Teague, Uddin, Valdane, Wojcik, Yamada, Zielinski, Achterberg, Banerjee, Corvin, Dunmore, Eklund, Falk,
  Guerrero, Hakimi, Iwu, Jovanovic, Kessler, Lacroix, Moreau, Nwosu, Orlov, Pak, Radcliffe, Singh, Tremblay, Urquhart,
  Vance, Weir, Yeoh, Zhou, Amundsen, Bellweather, Cho, Diallo, Estrada, Fontaine, Grieg, Huang, Ibarra, Juarez,
  Kamara, Lund, Maalouf, Nyström, Obuya, Pryce, Rourke, Salazar, Tupou, Ulloa, Vikander, Wachira, Yoon, Zabala,
  Arkwright, Bosch, Calloway, Dacosta, Engel, Farouk, Gallo, Hale, Iqbal, Jarrah, Kruger, Loy, Mikkelsen, Nazari,
  Ortega, Pell, Rinaldi, Sokolov, Tran, Underhill, Vega, Winslow, Adeyemi, Blackwood, Crane, Demir, Everly, Finch,
  Gupta, Horvat, Ito, Joshi, Kalani, Lebrun, Mwangi, Ngata, Ostrow, Popescu, Rao, Strand, Tesfaye, Vu, Wexler, Zorn
  ]
