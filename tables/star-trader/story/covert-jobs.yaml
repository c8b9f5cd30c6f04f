# The plots of missions that are not spoken of. README.md describes the keys.
covert-passengers:
  - id: the witness
    errand: "get a witness, {person}, and a guard to {destination} unseen"
    why: "The trial is next week, and the other witnesses have been unlucky."
    done: "{surname} leaves the ship at {destination} inside a drinks machine, and is wheeled straight into court."
    setback: "{surname} gets to the courthouse, but is seen on the steps, and has begun to forget things."
    failed: "A car is waiting at {destination}, and {surname} knows the driver. The witness gets in without being asked."
  - id: the elopement
    errand: "slip {person} and a sweetheart away to {destination}"
    why: "One family owns the docks, and the other owns the police."
    done: "They are married at {destination} eleven minutes after the ramp drops. You are the witness, and lend the ring, which is a washer."
    setback: "An aunt is waiting at {destination}. There will be a wedding, but on her terms."
    failed: "Both families are on the dock at {destination}, united at last. The two are led off in opposite directions."
  - id: the defector
    errand: "carry an engineer, {person}, and a child to {destination}"
    why: "{Target} does not allow people who know so much to resign."
    done: "The child has been told that it is a holiday. At {destination}, when the door has shut behind them, {surname} begins to believe it too."
    setback: "They get through, but {surname}'s notebooks have to go into the recycler at the sight of a uniform."
    failed: "A consul of {target} meets the ship, with a message from {surname}'s mother. They go back on the next boat."
  - id: the singer
    errand: "take the singer {person} and a dresser to {destination} under other names"
    why: "The contract has nine years to run, and the voice has perhaps two."
    done: "{surname} goes through {destination} as the dresser's dresser. On the last night out you were sung to, quietly, in the hold."
    setback: "{surname} cannot resist humming in the customs queue, and is signing autographs within the minute."
    failed: "The manager has got to {destination} first, with flowers, a doctor and two large men."
  - id: the bonded workers
    errand: "hide two runaway bond workers as far as {destination}"
    why: "Their debt has grown every year that they have worked it off."
    done: "At {destination} the two stand on the dock for a while, waiting to be told where to go. Then one of them picks a direction."
    setback: "One gets clear. The other goes back for a bag."
    failed: "The company's agent at {destination} has their numbers, and a reader for the tags that you did not know about."
  - id: the dead man
    errand: "move {person} and a lawyer to {destination}"
    why: "{surname} was buried last month, and the insurers must go on thinking so."
    done: "{surname} reads the obituaries all the way, and goes ashore at {destination} resolved to be nicer this time."
    setback: "An old schoolfriend hails {surname} across the concourse, and has to be let in on it."
    failed: "The insurers' investigator is at {destination} on holiday. It is sheer bad luck, and she enjoys it very much."
  - id: the organiser
    errand: "land the organiser {person} and a printer at {destination}"
    why: "Every gate there has the face pinned up."
    done: "{surname} walks in with the night shift, carrying somebody's lunch. There is a meeting by morning."
    setback: "{surname} gets in, but the printer and the leaflets do not."
    failed: "The comrade who meets you at {destination} has a new coat. {surname} sees it too, a moment too late."
  - id: the heir
    errand: "bring a lost heir, {person}, and a nurse to {destination}"
    why: "The will is to be read, and the cousins are watching the liners."
    done: "{surname} comes into the lawyer's office with the sandwiches, just as the cousins are being asked whether anyone else is expected."
    setback: "{surname} arrives in time, but the nurse, who is the proof, is held at the gate."
    failed: "The cousins have been watching the freighters too. {surname} is kept in quarantine until the estate is shared out."
  - id: the old general
    errand: "take General {person} and a servant to {destination}, privately"
    why: "The general is banished, and wants to see one grave."
    done: "You wait at the cemetery gate at {destination} for a quarter of an hour. {surname} comes out, and thanks you, and takes another ship."
    setback: "{surname} gets as far as the gate, and is saluted by a gardener. There is only time to look through the bars."
    failed: "{surname} will not take off the medals. You get no further than the first desk."
  - id: the two nuns
    errand: "carry two nuns to {destination}, and ask nothing"
    why: "They are not nuns."
    done: "The nuns leave at {destination} with a blessing and a long, heavy case. Their cabin has been wiped clean of prints."
    setback: "A real nun greets them at {destination}, and there is a bad minute before they run."
    failed: "The customs officer at {destination} was raised in a convent, and asks them one easy question."
  - id: the reporter
    errand: "smuggle the reporter {person} and a photographer into {destination}"
    why: "The authorities say that there is nothing to see in the lower decks."
    done: "They go down a service shaft at {destination}. You see the pictures later, and wish that you had not."
    setback: "{surname} gets below, but the camera is found and kept."
    failed: "A press officer meets them at {destination} by name, and takes them to see a new fountain."

smuggling:
  - id: the banned novel
    errand: "run [five hundred|a thousand] copies of a banned novel into {destination}"
    why: "A minister believes that he is in it, and he is."
    done: "The novels go through {destination} in the covers of a drainage manual. The customs officer asks quietly whether you have a spare."
    setback: "The top layer is found and burned, which does wonders for the sale of the rest."
    failed: "A crate bursts on the customs bench at {destination}, open at the chapter about the minister."
  - id: the unlicensed seed
    errand: "get fertile seed past the customs of {destination}"
    why: "The farmers there may buy only the kind that dies after one crop."
    done: "The seed goes ashore as the stuffing of forty mattresses. It will be everywhere by next year."
    setback: "Damp gets into the sacks, and half of the seed sprouts in the customs shed."
    failed: "The seed company keeps its own dog at {destination}, and it is a very good dog."
  - id: the brandy
    errand: "land [thirty|sixty] casks of brandy at {destination}"
    why: "The place has been dry by law for a year, and the magistrate's daughter is getting married."
    done: "The brandy is pumped ashore through the fire main. The magistrate's steward is at the other end."
    setback: "One cask leaks, and you have to give the whole customs shift a reason to have no sense of smell."
    failed: "The brandy goes down the drain at {destination}, cask by cask, before a silent crowd."
  - id: the radio parts
    errand: "slip a transmitter, in pieces, into {destination}"
    why: "There is one news station there, and {client} has friends who would like two."
    done: "Each piece goes ashore in a different lunch tin. That night there is a new voice at the end of the dial, reading out prices."
    setback: "All but the amplifier gets through. The free voice of {destination} can be heard for two corridors."
    failed: "A customs officer who builds radios lays out your plumbing spares on the bench, in the right order."
  - id: the embargoed drugs
    errand: "carry heart drugs through the embargo at {destination}"
    why: "{Target} lists them as war material."
    done: "The drugs go in as peppermints. A ward sister meets you behind the laundry, and counts them by patients' names."
    setback: "You have to drop half of the drugs down a vent when a patrol turns the corner."
    failed: "The drugs are seized and stacked in a shed at {destination}, across the road from the hospital."
  - id: the songbirds
    errand: "bring [twelve|twenty] songbirds into {destination}"
    why: "Pets are forbidden there, and people pay to sit in a room with one."
    done: "The birds sleep through customs in a dark, warm toolbox. Behind a door at {destination}, someone lifts the lid."
    setback: "Several birds get loose in the ducts of {destination}, where everyone can hear them for nothing."
    failed: "The customs hall is lit like a dawn. They all start at once."
  - id: the blank passports
    errand: "deliver a box of blank passports to {person} at {destination}"
    why: "Three hundred people there are citizens of a place that has been abolished."
    done: "{surname} has the pens ready, and the first family is waiting on the stairs with its hair brushed."
    setback: "The passports get through, but are last year's colour. They may do for a dim gate."
    failed: "{surname}'s shop has a new lock and a policeman in it. You drop the box in the reclaimer and keep walking."
  - id: the real cheese
    errand: "get [a dozen|twenty] unpasteurised cheeses into {destination}"
    why: "The health code there classes them as weapons."
    done: "You declare the cheeses as a fault in the drains, and the inspector signs from a distance."
    setback: "The ripest cheese gives itself up, and takes several others with it."
    failed: "They evacuate the customs hall at {destination}, and destroy the cheeses by remote control."
  - id: the letters home
    errand: "carry a sack of prisoners' letters into {destination}"
    why: "The censor has had the official ones for two years."
    done: "The letters go round {destination} with the milk. All down one corridor you hear doors open."
    setback: "Half of the letters are delivered before the milkman is stopped."
    failed: "The censor gets the sack, and now has the addresses too."

sabotage:
  - id: the listening post
    errand: "blind a listening post at {destination}"
    why: "It has been reading {client}'s mail, and lately correcting it."
    done: "You turn the great dish by two degrees and repaint the mark. It will listen to an empty sky for months."
    failed: "The listening post has, of course, heard all about it. The lights come on as you reach the fence."
  - id: the shipyard crane
    errand: "wreck the big crane in the naval yard at {destination}"
    why: "A cruiser of {target} must not be launched this year."
    done: "One cup of grit does it. The crane stops with a gun turret in the air, and nobody dares go under it."
    failed: "You are halfway up the crane when the night shift, which was cancelled, comes on."
  - id: the debt records
    errand: "burn out a moneylender's record vault at {destination}"
    why: "There is no copy, and nine thousand names are in it."
    done: "The vault at {destination} smokes for a day. People stand about in the street, not quite smiling."
    failed: "The vault has better fire precautions than the hospital. Your device is put out in four seconds."
  - id: the refinery
    errand: "stop a fuel refinery at {destination}, without hurting anyone"
    why: "The raiders who buy there have no other supplier."
    done: "You ring the fire bell, count everyone out, and open one valve. The whole works sets solid, like toffee."
    failed: "One old watchman will not leave for the fire bell, so you cannot do it. He gets a good look at you."
  - id: the toll gate
    errand: "put the new toll scanner at {destination} out of action"
    why: "It can see through a hull, and that is bad for a number of people."
    done: "After your visit the scanner reports that every ship is full of bananas. It is switched off within the week."
    failed: "The scanner sees what you are carrying towards it, from a long way off."
  - id: the propaganda mast
    errand: "bring down a loudspeaker mast at {destination}"
    why: "It has played the same speech every hour for six years."
    done: "The mast leans over in the middle of a subordinate clause. People come out of doors to hear the quiet."
    failed: "You cut the wrong cable, and the speech gets louder."
  - id: the press gang's boat
    errand: "disable a press gang's boat at {destination}"
    why: "The fishing fleet is due in, with four hundred young people aboard."
    done: "The press gang's boat starts well, and goes round in a circle until the fleet has come and gone."
    failed: "The press gang is asleep in the boat, and is short of hands."

espionage:
  - id: the sailing list
    errand: "copy the fleet's sailing list at {destination}"
    why: "{Issuer} wants to know where {target} will not be."
    done: "The list is pinned up in the naval laundry, so that the shirts can follow the ships. You copy it while waiting for yours."
    failed: "The clerk whom you were to bribe has been promoted, and now has principles."
  - id: the alloy
    errand: "get a sample of a new alloy from the works at {destination}"
    why: "{client}'s people have failed for three years to make it."
    done: "You take the public tour in soft-soled shoes, and afterwards pick the filings out of them."
    failed: "At the end of the works tour, visitors are asked to leave their shoes."
  - id: the minister's diary
    errand: "photograph a minister's diary at {destination}"
    why: "There is a regular appointment in it that nobody can account for."
    done: "You get every page. The appointment is a dancing lesson, and the teacher is the interesting part."
    failed: "The minister comes back for an umbrella."
  - id: the price list
    errand: "learn what a cartel at {destination} will bid"
    why: "{client} means to bid one credit less."
    done: "You buy the cartel's waste paper for a week, and find the figure on the back of a lunch order."
    failed: "You get the figure with surprising ease. It was left out for you."
  - id: the double agent
    errand: "find out whom {person} meets at {destination}"
    why: "{surname}'s reports have become too good."
    done: "You follow {surname} for two days, to a bench. You know the other face from the newsfeeds."
    failed: "On the second day {surname} sends a drink over to your table, with a note of the mistakes that you have made."
  - id: the harbour plan
    errand: "get the plan of the new defences at {destination}"
    why: "The builder is proud of them, and drinks."
    done: "The builder draws the whole thing for you on a tablecloth, and you tip the waiter for it."
    failed: "The builder has given up drink, and remembers every question that you ask."
  - id: the governor's health
    errand: "find out how ill the governor of {destination} is"
    why: "The governor has been seen only on a balcony, waving evenly."
    done: "You get a look behind the balcony. There is a man there with a lever."
    failed: "You get as far as the bedroom, where the governor is perfectly well, and has a bell."

black-op:
  - id: the planted letters
    errand: "leave some letters in an admiral's desk at {destination}"
    why: "The admiral is loyal and able, and somebody would like that doubted."
    done: "The letters are found, as arranged. You see the admiral on the news, looking puzzled, and turn it off."
    failed: "The desk is locked, and the admiral is asleep at it."
  - id: the vanished banker
    errand: "see that the banker {person} leaves {destination} and is not found"
    why: "{surname} has agreed to it, in principle."
    done: "A hat is found by an airlock at {destination}. A long way off, someone with a new beard opens a bar."
    failed: "At the airlock {surname} thinks better of it, loudly."
  - id: the false raid
    errand: "stage a raid on an empty depot at {destination}, in borrowed colours"
    why: "A budget is to be voted, and the navy needs an outrage."
    done: "You shoot up some empty sheds and drop a foreign cap. The budget passes by a wide margin."
    failed: "The borrowed colours peel off in the first turn, in front of the cameras that were laid on."
  - id: the prison transfer
    errand: "take {person} off a prison boat at {destination}"
    why: "There has been no charge, and there is not going to be a trial."
    done: "Your transfer order is so dull that nobody reads to the end. {surname} does not speak until {destination} is out of sight."
    failed: "The cell is empty and newly washed. The guard says that there has never been anyone in it."
  - id: the unmarked crate
    errand: "leave a crate in a certain corridor at {destination}"
    why: "You are paid not to be told."
    done: "You leave the crate. Nothing is on the news that night, or the next, but three officials retire for their health."
    failed: "A child runs after you down the corridor, calling that you have forgotten your crate."
  - id: the switched sample
    errand: "change one assay sample for another at {destination}"
    why: "A mine must seem worthless for about a month."
    done: "It takes four seconds and a sneeze. The mine is sold for the price of its fence."
    failed: "The assayer has licked the first sample, as is her habit, and knows that this is not it."
  - id: the frightened judge
    errand: "leave a certain photograph on a judge's pillow at {destination}"
    why: "You have been asked not to look at it."
    done: "The judge withdraws from the case next morning. You did look, and it was only of a dog."
    failed: "The judge is in the bed, awake, and has been threatened by experts."
