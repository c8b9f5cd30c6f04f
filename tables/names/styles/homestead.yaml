format: starlane-names/1
title: Plain English, as settlers would name a claim
patterns: [first second, first second, first second, first second, first second, family holding, first place, family second]
crowded: [first link second, family link second, quarter first second, start link second, start link link second]
parts:
  first: >-
    alder amber ash barley bitter black bleak blue bramble briar bright broad cinder clay clear cloud cold copper crow
    dark dawn deep dry dusk dust east elder elm ember ever fair fallow far fern fire flint fox frost glass gold good
    gray green hard hart haw hazel heather high holly honey iron ivy kings lark last lone long low marsh mill mist moon
    moss new night north oak old pale pine queens rain raven red reed rock rook rose rush rust rye salt sand silver sky
    slate snow south star still stone storm summer sun sweet swift tall thorn tin west white wild willow wind winter
    wolf wren yarrow
  second: >-
    acre bank barrow beck borough bourne bridge brook bury by cliff combe cote cove crest croft cross dale dell down
    fall fell field fold ford forge gap garth gate glen grove hall haven heath hill hold hollow holm home hope hurst
    lake land lea light lock mark mead mere mill moor mount mouth port reach rest ridge rise run shaw shore side spire
    spring stead stow ton vale view wall ward watch water way well wick wood worth yard
  place: _Bluff _Creek _Drift _End _Ferry _Flats _Gulch _Harbor _Haven _Hope _Mesa _Pass _Point _Reach _Rest _Ridge _Rock _Sound _Wells
  family: >-
    abbot adler baker blake boone brady burke carver chen clark cole cruz dale dane diaz doyle drake ellis finch flynn
    grant gray hale harper hart ito kane kemp khan kim lane lowe marsh mason mercer nash novak okoro park pike quinn
    reed rowe sato shaw silva sloan tate vance wade ward webb yates
  holding: s_Bet s_Claim s_End s_Find s_Folly s_Gift s_Hope s_Luck s_Rest s_Run s_Star s_Stop s_World
  quarter: New_ Old_ Far_ Low_ Fort_ Port_
  start: >-
    ab ad ald ard ax bal bar bed bel bram brad cad cal carl cran dar dun ed el fal farn gad gil had hal har hem hol ken
    kel lang lin mal mar mel nor ol pad pem ram red rad sal sel shel stan tal tam thur wal war wel wil win
  link: en er ing in el ers ans is ar on
