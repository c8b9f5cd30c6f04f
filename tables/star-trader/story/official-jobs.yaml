# The plots of missions for a government, and of Amends. README.md describes the keys.
diplomats:
  - id: the fisheries envoy
    errand: "take Envoy {person} and a secretary to {destination}"
    why: "They are to renew a fishing treaty between two places that have no sea."
    done: "Envoy {surname} goes down the ramp at {destination} rehearsing a firm line on herring. The secretary tells you that it is really about something else, and always has been."
  - id: the apology
    errand: "carry Consul {person} and an interpreter to {destination}"
    why: "They have an apology to deliver, which took eleven months to word."
    done: "Consul {surname} has practised the apology in your galley until it sounded sincere. On the dock at {destination}, to the interpreter's alarm, it is."
  - id: the circuit judge
    errand: "bring Judge {person} and a clerk to {destination}"
    why: "The cells there are full, and the last judge is in one of them."
    done: "Judge {surname} hears the first case at {destination} from the foot of your ramp, and the second while walking to the hotel."
  - id: the hostage exchange
    errand: "take a governor's child, {person}, and a tutor to {destination}"
    why: "The child is to be a guest there for as long as a certain treaty holds."
    done: "{person}, who is nine, has been allowed to hold the controls. At {destination} the child shakes your hand, and walks to the strangers without looking round."
  - id: the auditors
    errand: "deliver two auditors to {destination}, unannounced"
    why: "The port's accounts have balanced to the credit for six years, which is not natural."
    done: "The auditors thank you and step off at {destination}. Somewhere above the concourse, a shredder starts."
  - id: the retiring ambassador
    errand: "take Ambassador {person} and a nurse to {destination}"
    why: "It is a last posting, given so that the old negotiator can die near a grandchild."
    done: "{surname} has told you what really happened at three famous conferences. At {destination} a small girl is holding a sign, upside down."
  - id: the betrothal
    errand: "carry {person} and a chaperone to a betrothal at {destination}"
    why: "Two shipping families are merging, and this is the cheapest way."
    done: "{surname} asks twice on the way what you would charge to keep going. Then the other party turns up at {destination} just as frightened, and they both start to laugh."
  - id: the election observers
    errand: "take two election observers to {destination}"
    why: "The result has been announced, and they would like to see the vote."
    done: "The observers are met at {destination} by a band, a banquet and a tour of some distant caves. They slip off towards the polling station."
  - id: the bishop
    errand: "convey Bishop {person} and a chaplain to {destination}"
    why: "A congregation there has elected its air plant to the priesthood."
    done: "Bishop {surname} goes ashore at {destination} to put a stop to it, and is last seen sitting by the air plant, listening."
  - id: the trade delegation
    errand: "carry Commissioner {person} and a case of samples to {destination}"
    why: "Somebody there must be made to want [pickled kelp|felt hats|a new kind of rivet]."
    done: "Commissioner {surname} has tried the whole speech on you, twice. You find at {destination} that you have agreed to think about a dozen."
  - id: the mediator
    errand: "get the mediator {person} and an aide to {destination}"
    why: "Both sides of a lockout have agreed on a name, each believing it bribed."
    done: "{surname} sleeps the whole way, and at {destination} asks only for a room with one door and no chairs."
  - id: the poet
    errand: "take the state poet, {person}, and a minder to {destination}"
    why: "A new airlock is to be opened, with an ode."
    done: "{surname} is sober on arrival, for which the minder thanks you. The ode rhymes {destination} with something, by force."
  - id: the prisoners' list
    errand: "carry Major {person} and an orderly to {destination}"
    why: "They have a list of prisoners, to compare with somebody else's."
    done: "Major {surname} has gone over the list every night. At {destination} the other officer is already waiting, with a shorter one."
  - id: the recalled consul
    errand: "take Consul {person} and a spouse to an inquiry at {destination}"
    why: "The consul said something true at a dinner."
    done: "{surname} dresses for the inquiry as for a wedding. The spouse tells you on the ramp that it was worth it, for the admiral's face."
  - id: the standard kilogram
    errand: "carry two inspectors and the standard kilogram to {destination}"
    why: "Everything bought there has been coming out a little light."
    done: "The kilogram has had the best bunk. At {destination} it is set on the market scales, and a silence spreads outwards."
  - id: the funeral delegation
    errand: "take Deputy {person} and a wreath-bearer to a state funeral at {destination}"
    why: "Someone must go who is senior enough to be noticed, and junior enough to be an insult."
    done: "Deputy {surname} reaches {destination} in time, and spoils the insult by weeping."
  - id: the boundary commission
    errand: "carry two boundary commissioners to {destination}"
    why: "They are not on speaking terms, and the line must be drawn this year."
    done: "The commissioners pass notes by way of you for the whole trip. At {destination} you point out that the last two were the same proposal."
  - id: the new governor
    errand: "bring {person}, the new port governor, and one aide to {destination}"
    why: "The old governor has not been told."
    done: "{surname} changes into the sash in your airlock. The old governor is on the dock with a packed bag, and looks ten years younger."
  - id: the language teacher
    errand: "take {person} and a recordist to {destination}"
    why: "The last speaker of a treaty's language lives there, and a clause is in dispute."
    done: "An old woman meets {surname} at {destination}, listens to the clause, and laughs until she has to be given water."
  - id: the relief officer
    errand: "carry the relief officer {person} and a doctor to {destination}"
    why: "The reports from one district have become very short."
    done: "{surname} has counted blankets on paper all the way. At {destination} the two of them are running before the ramp is down."
  - id: the chess master
    errand: "take the champion {person} and a second to a goodwill match at {destination}"
    why: "The champion has orders to lose narrowly."
    done: "{surname} beats you eleven times on the way, once while asleep, and goes ashore at {destination} with the look of someone about to disobey."
  - id: the census takers
    errand: "deliver two census takers to {destination}"
    why: "It claims nine thousand people for subsidies, and four hundred for tax."
    done: "The census takers begin at {destination} by counting you, and are only with difficulty persuaded to rub you out."
  - id: the returned flag
    errand: "carry Colonel {person} and a captured flag to {destination}"
    why: "It was taken sixty years ago, and giving it back costs less than a concession."
    done: "Three very old people are waiting at {destination} in what is left of a uniform. Colonel {surname} had a speech, and does not make it."
  - id: the cook
    errand: "take an embassy's cook, {person}, and a guard to {destination}"
    why: "The talks there broke down over lunch."
    done: "{surname} has been through your galley like a fire, and you have never eaten so well. The talks at {destination} resume at dinner."

interdiction:
  - id: the arms barge
    errand: "turn back an arms barge at {destination}"
    why: "It is listed as farm machinery, and is meant for friends of {target}."
    done: "You park across the lane at {destination} and ask to see a plough. The barge goes home."
    setback: "The barge turns back, but not before two lighters have got away from its far side."
    failed: "The barge does not slow down. At the last moment it is you who moves."
  - id: the ore contract
    errand: "keep a rival's ore ship out of {destination} until a contract lapses"
    why: "If it is one hour late, the business goes to {client}'s side."
    done: "You have engine trouble in the only channel, very convincingly, for five hours."
    setback: "The ore ship is late, but only by enough for a penalty."
    failed: "The ore ship's master has seen engine trouble before, and kindly tows you out of the way."
  - id: the counterfeit medicine
    errand: "stop a load of false medicine from landing at {destination}"
    why: "It is chalk, and its papers are better than those of the real thing."
    done: "You hail the carrier on the open channel, and invite its master to take one of the pills for a fever. It leaves without landing."
    setback: "You stop the carrier, but a third of the chalk has gone ahead by mail."
    failed: "You stop the wrong ship, which is carrying the real medicine. The chalk lands while you apologise."
  - id: the recruiter
    errand: "head off a labour recruiter's ship at {destination}"
    why: "Nobody who signed with it last year has written home."
    done: "You read last year's names over the port channel until the queue on the dock has gone home. The ship leaves empty."
    setback: "The ship leaves half full. You follow it as far as you can."
    failed: "The recruiter has loaded a day early, and you pass it going out. There are faces at the ports."
  - id: the survey gear
    errand: "block a shipment of survey gear at {destination}"
    why: "{Target} means to map a border first, and argue afterwards."
    done: "You declare a quarantine in a confident voice. The gear goes back to {target} unopened."
    setback: "The instruments are turned back, but the surveyors get through, with string."
    failed: "The gear came in yesterday, on the mail boat. You have been blockading a load of tinned pears."
  - id: the fuel lighter
    errand: "cut off a raiders' fuel lighter at {destination}"
    why: "It is cheaper than fighting them."
    done: "You chase the lighter until it has burned what it came to deliver."
    setback: "The lighter drops its tanks and runs. You find only some of them."
    failed: "The lighter knows the rocks of {destination} and you do not. It flashes its lamps as it goes."
  - id: the bribe
    errand: "keep a courier from landing at {destination} before a vote"
    why: "The courier's bag holds eleven councillors' opinions."
    done: "You report the courier for a faulty lamp, and the inspection outlasts the vote."
    setback: "The courier lands in time to reach five of the councillors."
    failed: "The courier has come by the ordinary ferry, and the vote is unanimous."
  - id: the stolen temple
    errand: "stop a dealer's ship from leaving {destination}"
    why: "It has a whole temple aboard, in numbered blocks."
    done: "You sit on the dealer's mooring line until the priests arrive, with a list of the numbers."
    setback: "The dealer gets away with the roof."
    failed: "The dealer slips out behind a liner. The temple will be a restaurant."
  - id: the mercenaries' boots
    errand: "hold up a mercenary company's stores at {destination}"
    why: "They will not march without boots, and it is in their contract."
    done: "You get the boots sent on to a port with a similar name. The war is put off."
    setback: "You manage to divert only the left boots, which delays things by less than you would think."
    failed: "The mercenaries come to collect their stores in person."
  - id: the seed blight
    errand: "turn a grain ship away from {destination}"
    why: "Its cargo has a blight, and its owner knows."
    done: "You tell the grain ship's crew what they are carrying. They turn it round themselves."
    setback: "The grain ship is stopped after one lighter has gone down to the fields."
    failed: "The grain ship has a clean certificate, and you have only a rumour. It lands."

strategic-run:
  - id: the fleet reserve
    errand: "run a sealed flask from the fleet's reserve to {destination}"
    why: "A squadron there cannot move without it, and nobody must learn that."
    done: "The flask is signed for at {destination} by an admiral in a storeman's coat. By morning the squadron's berths are empty."
    setback: "The flask has warmed on the way. It will move half of the squadron."
    failed: "The flask's gauge reads empty at {destination}. The squadron stays where it is, and everyone can see why."
  - id: the gate core
    errand: "carry a spare core for a wormhole node to {destination}"
    why: "There are three in the sector, and the other two are in use."
    done: "The core is lowered into its cradle at {destination} by people who are not breathing. It lights."
    setback: "The core has a hairline crack. It will serve, with someone watching it day and night."
    failed: "The crate at {destination} holds a core's weight in sand. You never let it out of your sight, except once."
  - id: the bullion
    errand: "move part of the treasury to {destination} in a plain crate"
    why: "A bank there will fail on the day that anyone asks to see its gold."
    done: "The gold goes in at the back of the bank as the first worried depositor comes in at the front."
    setback: "The gold arrives after the queue has formed, and is only enough to shorten it."
    failed: "The bank's shutters are down when you reach {destination}, and the receivers take the crate."
  - id: the cipher books
    errand: "deliver next year's cipher books to {destination}"
    why: "This year's are on sale in the market."
    done: "The signals officer at {destination} counts the books, counts them again, and burns the old ones in your sight."
    setback: "One wrapper is torn, so that volume must be treated as read."
    failed: "The count at {destination} is one book short. The whole edition goes into the furnace."

asset-recovery:
  - id: the blown agent
    errand: "bring an agent, {person}, out of {destination}"
    why: "The agent has missed two calls, and sent a birthday card on the wrong day."
    done: "{surname} walks aboard at {destination} with the cleaners, and does not stop mopping until the lock is shut."
    setback: "You get {surname} out, at a run, in full view, and without the files."
    failed: "The person at the meeting place has {surname}'s coat and newspaper, and a great many friends."
  - id: the prototype
    errand: "take back a stolen drive prototype from {destination}"
    why: "{Target} has had it for a month, and has nearly got the lid off."
    done: "You collect the prototype for calibration, and are given a receipt to sign and a cup of tea."
    setback: "You get the prototype out through a window, in two pieces, with the alarm going."
    failed: "The prototype is bolted to the floor, and the floor is wired to the guardroom."
  - id: the fallen satellite
    errand: "reach a fallen spy satellite at {destination} first"
    why: "Officially it studies the weather."
    done: "A farmer has the satellite in a shed, and swaps it for your boots."
    setback: "You wrench out the camera as the other side's lamps come over the ridge. They get the film, and a good look at you."
    failed: "The other side is sitting on the satellite when you land, eating sandwiches."
  - id: the embassy safe
    errand: "empty the safe of a closed embassy at {destination}"
    why: "The staff left in ten minutes, and each thought that another had done it."
    done: "The combination still works. You leave the safe locked, with a blank notebook in it to keep them busy."
    setback: "You have half of the files in the sack when the caretaker puts the light on."
    failed: "The safe is open, and a photographer is waiting beside it."

route-denial:
  - id: the false beacons
    errand: "close the lane at {destination} with false hazard beacons"
    why: "A convoy of {target} must be made to go the long way."
    done: "You sow the beacons, and listen to a whole convoy swear and turn round."
    setback: "The convoy's merchants turn back, but its leader comes on to read the maker's name on a beacon."
    failed: "The convoy sails through your beacons without a pause. Someone has told it."
  - id: the gravel
    errand: "spread [forty|ninety] tonnes of gravel across the approach to {destination}"
    why: "It will take a season to sweep, and a season is all that is needed."
    done: "The gravel opens out into a long glittering bar, and the port hoists the signal for a closed lane."
    setback: "The gravel clumps. Careful pilots can get round it."
    failed: "The gravel has frozen into one lump, which leaves the hold all at once and is easily avoided."
  - id: the pilots' holiday
    errand: "keep the lane pilots of {destination} away from a convoy"
    why: "No big ship can get in without one."
    done: "You hire every pilot at {destination} for a party on a distant moon, and lose the key of the boat."
    setback: "One pilot does not drink, and brings in half of the convoy alone."
    failed: "The pilots enjoy your party, and then go to work, a little louder than usual."

faction-operation:
  - id: the quiet coup
    errand: "carry a certain order to the garrison at {destination}"
    why: "The commander there has begun to sign things with a first name only."
    done: "The second in command reads the order, sighs, and goes upstairs with four soldiers. There is a new name on the door by lunch."
    setback: "The commander is removed, but gets to a microphone first."
    failed: "The second in command reads the order, and takes it straight to the commander. You leave by the kitchens."
  - id: the secret talks
    errand: "lend your galley for a meeting off {destination}"
    why: "Two people who are at war in public need somewhere to be reasonable."
    done: "They talk for nine hours and eat everything. One of them washes up. Nothing is signed, and a certain offensive never happens."
    setback: "They agree on the prisoners and nothing else, and leave by separate locks."
    failed: "One of the two brings a recorder, and the other finds it."
  - id: the defecting squadron
    errand: "guide three defecting gunboats in to {destination}"
    why: "They will trust a trader's voice, but not a navy's."
    done: "You talk about freight rates for six hours, and three gunboats follow the sound in with their ports shut."
    setback: "Two of the gunboats come in. The third loses its nerve at the last buoy."
    failed: "A shore battery that was not told fires one warning shot, and the gunboats are gone."

# A hunt is always a fight, so `done` tells only how the quarry is found.
hunt:
  - id: the deserter
    errand: "run down a stolen patrol ship near {destination}"
    why: "Its captain, {person}, left with the ship and a quarter's pay."
    done: "You find the stolen ship at {destination} with its number half painted out. {surname} does not ask who sent you."
  - id: the wrecker
    errand: "hunt a ship that has been moving beacons near {destination}"
    why: "Two transports have followed them into the rocks."
    done: "You follow a beacon that is in the wrong place, slowly, and the wrecker comes out to see what it has caught."
  - id: the privateer
    errand: "find a privateer that lies up at {destination}"
    why: "Its licence was withdrawn, and it shot the messenger."
    done: "The privateer is just where you were told, with its guns already run out."
