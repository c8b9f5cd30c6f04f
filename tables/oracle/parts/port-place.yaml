format: starlane-table/1
title: A part of a port
rows: [
  The arrivals hall, The customs shed, The main concourse, The fuel dock, The night market, The pilots' bar,
  The chapel, The cargo lift, The harbour master's office, The bathhouse, The hiring hall, The observation deck,
  The infirmary, The repair yard, The cheapest hostel, The exchange floor, The tram station, The public garden,
  The lock-up, The school, The canteen, The oldest corridor, The bank, The water works, The chandler's shop
  ]
