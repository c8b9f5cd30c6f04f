format: starlane-table/1
title: A manner
rows: [
  blunt, courtly, distracted, eager to please, exhausted, falsely cheerful, formal, fussy, gloomy, gossipy, grasping,
  hearty, icy, impatient, jumpy, kindly, laconic, meddling, mocking, nostalgic, openly afraid, overfamiliar, pedantic,
  pious, proud, quarrelsome, reckless, secretive, sentimental, serene, shy, sly, smug, superstitious, suspicious,
  theatrical, unhurried, vain, watchful, wry
  ]
