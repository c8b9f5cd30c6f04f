format: starlane-table/1
title: A theme
rows: [
  air, alliance, ambition, anomaly, archive, authority, beacon, blood, border, cargo, ceremony, charter, childhood,
  colony, contract, credit, crew, cure, custom, darkness, debt, derelict, disease, distance, doctrine, dream, duty,
  engine, evidence, exile, faith, fame, family, famine, fear, feud, fleet, freedom, friendship, fuel, gravity, grief,
  habitat, harvest, heat, heir, home, hunger, ice, identity, innocence, intelligence, justice, labour, language, law,
  legend, licence, love, loyalty, luxury, machine, manifest, map, memory, mercy, message, monopoly, mutiny, name,
  oath, orbit, ore, passage, peace, power, pride, prisoner, profit, prophecy, prototype, refuge, relic, reputation,
  revenge, rival, route, ruin, secret, signal, silence, star, station, strike, time, treaty, truth, war, water, weapon
  ]
