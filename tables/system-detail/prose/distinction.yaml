# `name` is the feature; other lines call it "the {wonder}".
- {id: alien-life, when: dx=X, name: "[Drifting Herds|Grey Shoals|Sky Reefs]", at: "{giant}", text: "The {name} of {giant} are living gasbags the size of towns, which turn to watch ships pass."}
- {id: alien-life, when: dx=X, name: "[Slow Forest|Iron Orchard|Black Meadow]", at: "{rock}", text: "The {name} grows on the bare stone of {rock}, and migrates a few metres a year."}
- {id: alien-life, when: dx=X, name: "[Hive|Great Nest|Coral Road]", at: "{belt}", text: "Vacuum-dwelling mites are spinning the {belt} together into a structure called the {name}."}
- {id: alien-life, when: dx=X, name: "[Mimic Coast|Parliament of Beasts]", at: "{garden}", text: "At the {name} on {garden}, native animals gather each dusk to repeat every radio message of the day."}
- {id: alien-life, when: dx=X, name: "[Lantern Sea|Deep Choir]", at: "{rock}", text: "In flooded caves under {rock} lives the {name}, one organism, which answers sonar with prime numbers."}
- {id: alien-life, when: dx=X, name: "[Pilot Swarm|Silver Escort]", text: "The {name}, a school of mirror-winged creatures, feeds on drive exhaust and follows every ship in."}
- {id: alien-life, when: dx=X, name: "[Lodger|Velvet]", at: "{station}", text: "An alien growth called the {name} has replaced much of the wiring of {station}, and does the job better."}

- {id: phenomenon, when: dx=P, name: "[Burning Crown|Green Veil]", at: "{giant}", text: "The {name}, an aurora wider than {giant} itself, is bright enough to read by three orbits away."}
- {id: phenomenon, when: dx=P, name: "[Long Fountain|White Plume]", at: "{rock}", text: "The {name} jets from {rock} clear into space, and falls on the far side as [glass|salt|snow]."}
- {id: phenomenon, when: dx=P, name: "[Lens|Far Window]", at: "{outermost}", text: "Beyond {outermost} hangs the {name}, a knot of gravity that shows the worlds of another galaxy in close-up."}
- {id: phenomenon, when: dx=P, name: "[Bridge|Golden Thread]", text: "A ribbon of burning gas, the {name}, runs from the {sun} to the {companion}."}
- {id: phenomenon, when: dx=P, name: "[Harp|Carillon]", at: "{ringed}", text: "The rings of {ringed} resonate; on any radio the {name} plays a chord that changes with the hour."}
- {id: phenomenon, when: dx=P, name: "[Doldrum|Still Water]", at: "{innermost}", text: "In the {name}, a region that trails {innermost}, moving things slowly come to rest."}
- {id: phenomenon, when: dx=P, name: "[Great Split|Axe Mark]", at: "{rock}", text: "The {name} cuts so deep into {rock} that at noon the sun shines on its core."}

- {id: historical, when: dx=H, name: "[Silent Fleet|Last Line]", at: "{outermost}", text: "The {name}, [two|three|six] hundred wrecked warships, still keeps formation off {outermost}."}
- {id: historical, when: dx=H, name: "[First Keel|Sleepers' Ark]", at: "{rock}", text: "The {name}, a colony ship from before the wormholes, lies on {rock} where it came down."}
- {id: historical, when: dx=H, name: "[Treaty Room|Armistice Table]", at: "{station}", text: "A great war was ended in the {name} at {station}. The cups have not been cleared."}
- {id: historical, when: dx=H, name: "[Stepped City|Hall of Low Doors]", at: "{rock}", text: "The {name} on {rock} was already a ruin before anyone now spacefaring had fire."}
- {id: historical, when: dx=H, name: "[Exile's House|Pretender's Tomb]", at: "{rock}", text: "A deposed monarch spent thirty years on {rock}; the {name} is carved all over with orders that nobody obeyed."}
- {id: historical, when: dx=H, name: "[Broken Gate|Old Mouth]", at: "{giant}", text: "The {name}, one of the first wormhole nodes, orbits {giant} with half a liner sticking out of it."}

- {id: technological, when: dx=T, name: "[Orrery|Great Engine]", at: "{rock}", text: "The {name} covers a tenth of {rock}. It has been computing one answer for [ninety|three hundred] years."}
- {id: technological, when: dx=T, name: "[Sunwell|Star Tap]", at: "{innermost}", text: "The {name}, moored near {innermost}, draws power straight from the {sun} by a method since lost."}
- {id: technological, when: dx=T, name: "[Sling|Long Arm]", at: "{giant}", text: "The {name}, a tether spinning above {giant}, can throw a freighter across the system without fuel."}
- {id: technological, when: dx=T, name: "[Copyist|Patient Foundry]", at: "{station}", text: "A machine at {station}, the {name}, duplicates anything put into it, with one small improvement."}

- {id: cultural, when: dx=C, name: "[Festival of Masks|Year of Swapped Names]", at: "{capital}", text: "During the {name}, everyone at {capital} takes over a neighbour's identity, debts and all."}
- {id: cultural, when: dx=C, name: "[Quiet Rule|Hand Speech]", at: "{capital}", text: "{capital} keeps the {name}: air is sacred, so business is done in signs and only vows are spoken."}
- {id: cultural, when: dx=C, name: "[Ancestors' Gallery|Senate of the Dead]", at: "{capital}", text: "In the {name} at {capital}, recordings of the dead are consulted on every bargain."}
- {id: cultural, when: dx=C, name: "[Lamp Field|Harbour of Names]", at: "{outermost}", text: "Crews come from far off to set a lamp adrift for each lost shipmate; the {name} now rings {outermost}."}
- {id: cultural, when: dx=C, name: "[Great Regatta|Sunward Run]", at: "{innermost}", text: "Every few years light-sail crews gather for the {name}, round {innermost} and back, with no engines and few rules."}

- {id: restricted, when: dx=R, name: "[Red Zone|Interdict]", at: "{rock}", text: "Killer satellites enforce the {name} round {rock}. Their guns point down."}
- {id: restricted, when: dx=R, name: "[Sealed Deck|Ninth Ward]", at: "{station}", text: "The {name} of {station} is on no plan, draws half the power, and is closed under three treaties."}
- {id: restricted, when: dx=R, name: "[Blank|Omitted Orbit]", at: "{outermost}", text: "Licensed navigation software refuses to display the {name}, a volume of space behind {outermost}."}
- {id: restricted, when: dx=R, name: "[Proving Ground|Black Range]", at: "{giant}", text: "The {name} at {giant} is closed for weapons trials. The planet used to have one more moon."}
- {id: restricted, when: dx=R, name: "[Deep Deposit|Oubliette]", at: "{rock}", text: "Warnings in forty scripts surround the {name} on {rock}, and none says what is buried there."}

- {id: weird, when: dx=W, name: "[Early Echo|Forerunner]", text: "Ships here receive the {name}: their own transmissions, about [four|eleven] minutes before they send them."}
- {id: weird, when: dx=W, name: "[Extra Planet|Guest]", at: "{outermost}", text: "Everyone can see the {name}, a blue world beyond {outermost}. No instrument can."}
- {id: weird, when: dx=W, name: "[Stair|Long Corridor]", at: "{station}", text: "The {name} in {station} has been followed for [nine|thirty] kilometres, which is far more than there is room for."}
- {id: weird, when: dx=W, name: "[Footprints|Walker's Trail]", at: "{rock}", text: "The {name}, a line of bare human tracks, circles {rock} and grows by a day's walk every day."}
- {id: weird, when: dx=W, name: "[Common Dream|Night Harbour]", text: "All who sleep in the system dream of the {name}, and can meet each other there."}
- {id: weird, when: dx=W, name: "[Blink|Missing Hour]", at: "{giant}", text: "Once a month comes the {name}, when {giant} is not there. Its moons carry on regardless."}
