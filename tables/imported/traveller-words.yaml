# Traveller's codes in plain words. A code that is not listed is shown as it is.
port:
  A: a great port that builds starships and sells refined fuel
  B: a good port that builds small craft and sells refined fuel
  C: an ordinary port with repair shops and raw fuel
  D: a poor port with raw fuel and no repair shop
  E: a marked landing place, with no fuel or services
  F: a small port for light repairs and raw fuel
  G: a small port with raw fuel and little else
  H: a landing place with no fuel or services
  X: there is no port
  "Y": there is no port
atmosphere:
  "0": no air
  "1": only a trace of air
  "2": very thin and dirty air, which needs a respirator with a filter
  "3": very thin air, which needs a respirator
  "4": thin and dirty air, which needs a filter
  "5": thin air that can be breathed
  "6": good air
  "7": dirty air, which needs a filter
  "8": thick air that can be breathed
  "9": thick and dirty air, which needs a filter
  A: gases that cannot be breathed
  B: gases that burn the skin
  C: gases that eat through any suit in time
  D: air that can be breathed only on high ground
  E: air that can be breathed only on low ground
  F: an atmosphere of a rare kind
government:
  "0": no government
  "1": run by a company
  "2": the citizens vote on everything
  "3": ruled by a closed circle
  "4": ruled by elected delegates
  "5": ruled by those who control the machines
  "6": ruled from another world
  "7": split among rival states
  "8": run by officials chosen for their skill
  "9": run by officials who answer to nobody
  A: ruled by one beloved leader
  B: ruled by one leader whom few love
  C: ruled by a popular elite
  D: ruled by a priesthood
  E: ruled by one holy leader
  F: ruled by an elite that controls everything
  G: a small outpost of a clan
  H: split among clans
  J: held by one local clan
  K: held by a clan of several worlds
  L: held by a great clan
  M: held by a clan that serves another
  "N": held by a great clan that serves another
  P: a small outpost
  Q: governed for a lord elsewhere
  R: ruled by a resident lord
  S: run by a small council
  T: no government and no oversight
  U: no government, but watched from outside
  W: run by a committee
law:
  "0": nothing is banned
  "1": bombs and poison are banned
  "2": energy weapons are banned
  "3": military guns are banned
  "4": automatic guns are banned
  "5": guns that can be hidden are banned
  "6": every gun but a shotgun is banned
  "7": all guns are banned
  "8": guns and long blades are banned
  "9": no weapon may be carried outdoors
  A: no weapon may be owned
  B: travel needs a permit
  C: the police may search anything
  D: the police are an army
  E: the police control everything
  F: rules cover all of daily life
  G: small offences are harshly punished
  H: the law is a tool of oppression
  J: oppression is routine
  K: oppression is extreme
  L: oppression is total
tech:
  "0": stone tools
  "1": metal tools
  "2": sailing ships and printed books
  "3": the first machines
  "4": steam power
  "5": factories and radio
  "6": atomic power
  "7": electronics and satellites
  "8": computers everywhere
  "9": control of gravity, and the first starships
  A: regular travel between stars
  B: a modest starfaring society
  C: an ordinary starfaring society
  D: an advanced starfaring society
  E: a very advanced starfaring society
  F: the best that is commonly known
  G: beyond what is commonly known
bases:
  A: navy and scout bases
  B: a navy base and a courier station
  C: a pirate base
  D: a navy depot
  E: an embassy
  F: army and navy bases
  G: a navy base
  H: navy and pirate bases
  J: a navy base
  K: a navy base
  L: a navy base
  M: an army base
  "N": a navy base
  O: a navy outpost
  P: a navy base
  Q: a garrison
  R: a clan base
  S: a scout base
  T: a base of the ruling clans
  U: bases of a clan and of the ruling clans
  V: an explorers' base
  W: a courier station
  X: a courier station
  "Y": a navy depot
  Z: army and navy bases
zone:
  A: amber, so visitors should take care
  R: red, so visitors are kept away
  G: green, so it is open to all
  B: blue, so it is divided or under a strongman
  F: forbidden to visitors
  U: not yet absorbed, so visits are limited
remarks:
  Ab: a store of records
  Ag: farming
  An: ancient ruins
  As: asteroids
  Ba: empty
  Co: cold
  Cp: a subsector's capital
  Cs: a sector's capital
  Cx: a polity's capital
  Cy: a colony
  Da: dangerous
  De: desert
  Di: its people died out
  Fl: seas that are not water
  Fo: closed to visitors
  Fr: frozen
  Ga: much like Earth
  He: a harsh surface
  Hi: crowded
  Ho: hot
  Ht: advanced
  Ic: ice caps
  In: heavy industry
  Lk: one face always turned to its planet
  Lo: few people
  Lt: backward
  Mi: mines
  Mr: under military rule
  Na: imports its food
  Ni: little industry
  O: owned by the world at
  Oc: one deep ocean
  Pa: could be farmed
  Pe: a prison colony
  Ph: nearly crowded
  Pi: growing industry
  Po: poor
  Pr: nearly rich
  Px: a place of exile
  Pz: puzzling to visitors
  Re: a reserve
  Ri: rich
  Rs: a research station
  Sa: a moon of a gas giant
  Tr: tropical
  Tu: tundra
  Tz: one face always turned to its sun
  Va: airless
  Wa: covered by water
  homeworld: the home of a species
