# The profile in plain words. `meaning` names a character, `phrase` is its part in a one-sentence summary, and
# `in_play` says what it does at the table, in Star Trader where that game has a rule for it.
ac:
  title: Access
  about: How hard it is to reach the system and dock
  codes:
    "0": {meaning: open, phrase: any ship may dock, in_play: Any ship may dock without an entry roll.}
    "1": {meaning: standard, phrase: docking is routine, in_play: "Docking is routine, and needs no entry roll."}
    "2": {meaning: moderate, phrase: arrivals are checked, in_play: "Ships can dock, but one out of favour must roll to get in."}
    "3": {meaning: difficult, phrase: docking is difficult, in_play: "Berths are hard to come by, and a ship out of favour must roll to get in."}
    "4": {meaning: very difficult, phrase: traders cannot dock, in_play: A trader cannot dock. Getting in takes a plan or a patron.}
    "5": {meaning: inaccessible, phrase: nobody gets in, in_play: No ship can dock. Getting in is an adventure in itself.}
hz:
  title: Hazard
  about: How dangerous the environment is
  codes:
    "0": {meaning: benign, phrase: the environment is benign, in_play: People can walk outside without a thought.}
    "1": {meaning: minor, in_play: Ordinary care and basic kit are enough.}
    "2": {meaning: moderate, in_play: Going outside calls for protective gear.}
    "3": {meaning: severe, phrase: the hazards are severe, in_play: Careless visitors get hurt. Life depends on sealed shelter.}
    "4": {meaning: extreme, phrase: the hazards are extreme, in_play: "Only hardened gear survives, and not for long."}
    "5": {meaning: lethal, phrase: the environment is lethal, in_play: Exposure kills. Every hour here is borrowed.}
rx:
  title: Resource
  about: What the system yields
  codes:
    "N": {meaning: nothing, phrase: nothing to sell, in_play: There is no cargo to be had.}
    T: {meaning: trade goods, phrase: trade goods, in_play: Merchants come here to fill their holds.}
    I: {meaning: industry, phrase: industry, in_play: Its works turn out manufactured goods.}
    M: {meaning: raw materials, phrase: raw materials, in_play: Bulk cargo is cheap and plentiful.}
    B: {meaning: biological, phrase: living harvests, in_play: It grows food and other living cargo.}
    S: {meaning: strategic, phrase: a strategic resource, in_play: "Great powers want what is here, and sell it only to friends."}
    C: {meaning: cultural, phrase: cultural wealth, in_play: "It exports art, learning and luxuries."}
    X: {meaning: exotic, phrase: an exotic resource, in_play: "It yields something found nowhere else, scarce and dear."}
pp:
  title: Population
  about: How many people live there
  codes:
    "0": {meaning: empty, phrase: an empty system, in_play: Nobody lives here. Any port is a bare Frontier Station.}
    "1": {meaning: outpost, phrase: an outpost, in_play: "Dozens or hundreds of people, and a Frontier Station."}
    "2": {meaning: sparse, phrase: a colony of thousands, in_play: "Thousands of people, and a Trade Hub."}
    "3": {meaning: settled, phrase: a settled system, in_play: "Up to a few million people, and a Trade Hub."}
    "4": {meaning: populated, phrase: a system of many millions, in_play: "Many millions of people, and an Industrial Port or a Core World."}
    "5": {meaning: dense, phrase: a system of billions, in_play: "Billions of people, and a Core World with every service."}
pw:
  title: Power
  about: Who is in charge
  codes:
    V: {meaning: void, phrase: that nobody governs, in_play: "Nobody is in charge. There is no law to break, and no mission board."}
    A: {meaning: anarchic, phrase: in anarchy, in_play: "Whoever is strongest today decides. Anything can be sold, and there is no mission board."}
    L: {meaning: local, phrase: under local rule, in_play: "It governs itself, and standing with the polities counts for nothing."}
    C: {meaning: corporate, phrase: run by a corporation, in_play: "A company makes the rules, and standing with the polities counts for nothing."}
    S: {meaning: state, phrase: under a state, in_play: "It belongs to a polity, whose laws and opinion of you apply."}
    H: {meaning: hegemonic, phrase: that dominates its neighbours, in_play: "A polity rules its neighbours from here, and its opinion of you applies."}
    E: {meaning: external, phrase: ruled from elsewhere, in_play: "A polity governs it from afar, and its opinion of you applies."}
tn:
  title: Tension
  about: How close it is to violence
  codes:
    "0": {meaning: stable, in_play: All is quiet. No encounter on the way in or out.}
    "1": {meaning: friction, in_play: People grumble. No encounter on the way in or out.}
    "2": {meaning: disputes, phrase: disputes simmer, in_play: Sides are forming. One encounter on the way in or out.}
    "3": {meaning: factional violence, phrase: factions are fighting, in_play: Blood has been shed. One encounter on the way in or out.}
    "4": {meaning: open war, phrase: it is at war, in_play: This is a war zone. Two encounters on the way in or out.}
    "5": {meaning: collapse, phrase: order has collapsed, in_play: Nothing holds any more. Two encounters on the way in or out.}
dx:
  title: Distinctiveness
  about: What sets it apart
  codes:
    "-": {meaning: none, in_play: Nothing sets it apart.}
    X: {meaning: alien life, phrase: alien life, in_play: Something lives here that arose nowhere else.}
    P: {meaning: physical phenomenon, phrase: a natural wonder, in_play: Its stars or worlds do something that pilots talk about.}
    H: {meaning: historical, phrase: a storied past, in_play: "Something happened here, and left its traces."}
    T: {meaning: technological, phrase: unusual technology, in_play: It has machines that others lack.}
    C: {meaning: cultural, phrase: customs of its own, in_play: Its ways will trip up a stranger.}
    R: {meaning: restricted, phrase: a forbidden zone, in_play: "Part of it is off limits, and somebody knows why."}
    W: {meaning: weird, phrase: something inexplicable, in_play: Something here defies explanation.}
ni:
  title: Network importance
  about: How much it matters to traffic
  codes:
    "0": {meaning: irrelevant, in_play: Traffic has no reason to come.}
    "1": {meaning: local, in_play: Only its neighbours know it.}
    "2": {meaning: regional, in_play: It draws ships from a few hexes round.}
    "3": {meaning: sector-level, in_play: Captains across the sector know its name.}
    "4": {meaning: major, phrase: it is a major stop, in_play: Trade is planned around it.}
    "5": {meaning: critical, phrase: the network depends on it, in_play: "The network depends on it, and its routes reach three hexes."}
nr:
  title: Network role
  about: Its place among its neighbours
  codes:
    B: {meaning: backwater, phrase: it is a backwater, in_play: It is a dead end with one neighbour.}
    T: {meaning: transit, in_play: Ships stop on their way to somewhere else.}
    H: {meaning: hub, in_play: It has neighbours in several directions.}
    K: {meaning: chokepoint, phrase: it is a chokepoint, in_play: "Traffic has no way round it, so its routes are a tier higher."}
    F: {meaning: frontier, phrase: it lies on the frontier, in_play: It has one neighbour and faces the subsector's edge.}
    S: {meaning: sanctuary, phrase: it is a sanctuary, in_play: "It keeps to itself, so its lesser routes are a tier lower."}
    I: {meaning: isolated, phrase: it is isolated, in_play: No route leads here. Only oddspace does.}
