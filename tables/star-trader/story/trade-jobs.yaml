# The plots of ordinary commercial missions. README.md describes the keys.
delivery:
  - id: the bees
    errand: "carry [twelve|thirty|forty] hives of bees to {destination}"
    why: "The orchards there have been pollinated with paintbrushes for two years."
    done: "The hives are opened at {destination} in front of the whole orchard gang, who put down their brushes and watch. You go on finding bees in the galley for days."
  - id: the piano
    errand: "take an upright piano to {person} at {destination}"
    why: "It was left in a will, and three nearer relatives have refused it."
    done: "It takes six people to get the piano up to {surname}'s rooms. {surname} plays one scale, badly, and has to sit down."
  - id: the air filters
    errand: "rush [eighty|two hundred] air filters to {destination}"
    why: "The last shipment was the wrong size by one centimetre."
    done: "A fitter at {destination} tries the first filter right there on the ramp, and kisses it when it seats."
  - id: the coffin
    errand: "take the coffin of {person} home to {destination}"
    why: "The fare was put by in a jar, over thirty years."
    done: "Nobody at {destination} remembers {surname}. The cargo handlers take off their caps anyway, and you make up the number of bearers."
  - id: the examination papers
    errand: "deliver this year's pilots' examination to {destination}"
    why: "Last year's arrived a week after the answers did."
    done: "The proctor at {destination} checks each seal with a lens. Behind her, [forty|ninety] candidates study your face for hints."
  - id: the sourdough
    errand: "keep a vat of sourdough alive as far as {destination}"
    why: "It is ninety years old, and the bakery there let its own half die."
    done: "You have fed the sourdough every six hours, and it has doubled. The baker at {destination} sniffs it, and asks what you have been saying to it."
  - id: the bell
    errand: "ship a recast bell to {destination}"
    why: "It cracked while ringing a pressure alarm, and the town will not trust a siren."
    done: "They hang the bell the same day. It is a quarter-tone flatter than the old one, and {destination} is already split about it."
  - id: the mail
    errand: "clear [five|nine|eleven] sacks of late mail to {destination}"
    why: "They were found behind a partition when the sorting office was repainted."
    done: "The old mail is read aloud on the dock at {destination}. One man learns that she said yes, and goes to tell his wife."
  - id: the goats
    errand: "move [six|eight] goats to a new herder at {destination}"
    why: "Their present owner's lease says nothing about goats, and the landlord has started to."
    done: "The goats walk off at {destination} in good order. They have eaten the manifest, so the herder signs your sleeve."
  - id: the artificial leg
    errand: "take a made-to-measure leg to {person} at {destination}"
    why: "{surname} has been working the ore dock on a length of conduit."
    done: "{surname} straps the leg on, walks to the end of the dock, and keeps going. Someone else has to sign."
  - id: the seed potatoes
    errand: "get a tonne of seed potatoes to {destination}"
    why: "Blight took the last crop, and the planting lamps are already lit."
    done: "The growers of {destination} unload the potatoes by hand, like eggs. A few have sprouted towards your cargo lights."
  - id: the wedding dress
    errand: "carry a wedding dress and its [nine|fourteen] boxes to {destination}"
    why: "The family has only the one, and posts it from system to system."
    done: "The dress is met at {destination} by two seamstresses with pins already in their mouths. A cousin asks whether you are free to take it on next month."
  - id: the pump
    errand: "bring a rebuilt water pump to {destination}"
    why: "A whole deck there has been washing in turns since it seized."
    done: "You hear the pump start from two levels away, and then the cheer, and then every shower on the deck."
  - id: the library books
    errand: "return [300|700] library books to {destination}"
    why: "They were borrowed by a survey ship, nineteen years ago."
    done: "The librarian at {destination} checks in every book, works out the fine, looks at it for some time, and tears it up."
  - id: the statue
    errand: "deliver a bronze of Governor {person} to {destination}"
    why: "It was ordered before the scandal, and the foundry wants its floor back."
    done: "No official will sign for Governor {surname}. In the end a plumber does, after asking what the statue weighs."
  - id: the vaccine
    errand: "keep a chest of vaccine cold as far as {destination}"
    why: "There is a cough in the school there, and the doctor does not like the sound of it."
    done: "The doctor reads the chest's thermometer before she looks at you. By the time the hold is swept, a line of children has formed."
  - id: the tank of eels
    errand: "take a tank of live eels to a restaurant at {destination}"
    why: "A critic is expected, and the menu was printed in a fit of optimism."
    done: "The chef at {destination} counts the eels twice and makes it one short. You have not found it yet."
  - id: the spectacles
    errand: "deliver [two|four] hundred pairs of spectacles to {destination}"
    why: "The optician calls there once in five years, and these are the results."
    done: "All over the concourse of {destination}, people put on their spectacles and look at one another. Not everyone is pleased."
  - id: the ballot boxes
    errand: "take a set of empty ballot boxes to {destination}"
    why: "Both parties there insist on boxes that neither has touched."
    done: "An agent of each party climbs into your hold at {destination}, and they look inside every box together, like a couple viewing a house."
  - id: the soil
    errand: "carry [ten|twenty] sacks of real soil to {person} at {destination}"
    why: "{surname} is ninety, and has decided to have a garden."
    done: "{surname} has the first sack slit open on the dock, and stands in it barefoot while you unload the rest."
  - id: the stage scenery
    errand: "send a theatre's scenery after it to {destination}"
    why: "The company left in a hurry, and has been doing a sea battle with chairs."
    done: "The actors fall on their painted waves like lost children. You are given two tickets, behind a pillar."
  - id: the bearing
    errand: "deliver one very large bearing to {destination}"
    why: "The ring there has begun to groan once in every turn."
    done: "The engineers of {destination} change the bearing without stopping the ring. That night hardly anyone can sleep for the quiet."
  - id: the divorce settlement
    errand: "take exactly half of a household to {person} at {destination}"
    why: "The court was specific, and {client} has used a saw."
    done: "{surname} goes through the half table, the half sofa and the single curtain, and says that it is the first fair thing {client} has ever done."
  - id: the coffee
    errand: "get [three|five] drums of coffee to the traffic controllers at {destination}"
    why: "They ran out, and ships have begun to complain of their tone."
    done: "The controllers at {destination} send an apprentice with a trolley, at a run. The next voice on the approach channel says please."
  - id: the clock
    errand: "take a station clock back to {destination}"
    why: "It went for cleaning, and the shifts have been changing by argument."
    done: "The clock is hoisted at {destination} and set going. It turns out that the night shift is owed eleven hours."
  - id: the apprentice's tools
    errand: "carry a dead welder's tools to {person} at {destination}"
    why: "{surname} was the only apprentice who stayed."
    done: "{surname} unrolls the tools on a crate and puts them back in a different order, the right one."
  - id: the lemon tree
    errand: "move a full-grown lemon tree to {destination}"
    why: "Its owner has been posted there, and will not report for duty without it."
    done: "The tree loses one lemon on the way. Its owner counts, considers, and says that you may keep it."
  - id: the fireworks
    errand: "take a crate of fireworks, gently, to {destination}"
    why: "The place is about to be [fifty|a hundred] years old, against all predictions."
    done: "The fire warden of {destination} takes charge of the crate with the face of someone who was outvoted."
  - id: the insulin culture
    errand: "deliver a starter culture to the drug works at {destination}"
    why: "A cleaner there sterilised the wrong vat."
    done: "The flask goes into the works at {destination} on a cushion. The cleaner has come to the dock on her day off to see it arrive."
  - id: the team strip
    errand: "get a team's shirts to {destination} before the final"
    why: "The side has come this far in borrowed overalls."
    done: "The shirts reach {destination} with an hour to spare. The team tries them on, confers, and plays in the overalls, for luck."
  - id: the archive
    errand: "move the parish records of a closed station to {destination}"
    why: "Eight thousand people cannot prove that they were born."
    done: "A clerk at {destination} opens the first box, and a woman in the queue behind him points at a line and says, \"There. That's me.\""
  - id: the cradle
    errand: "take the family cradle to {person} at {destination}"
    why: "It is needed sooner than anyone had been told."
    done: "The baby has beaten you to {destination} by two days, and is living in a drawer. It objects to the cradle."

contested-delivery:
  - id: the strike fund
    errand: "get the strike fund, in coin, to the dockers of {destination}"
    why: "The banks have all found reasons not to send it."
    done: "You unload the strike fund yourself, since no docker will touch a cargo. They cheer you from behind the picket line."
    setback: "The company's guards get two of the coin chests before the dockers get the rest."
    failed: "The men who meet you at {destination} have the right password and very clean hands. The real dockers come an hour later."
  - id: the drill bits
    errand: "deliver drill bits to the smaller of two mines at {destination}"
    why: "The larger has been buying up every shipment and dropping it down a shaft."
    done: "The drill bits go in by the small mine's back lock, under a load of laundry. You feel the drills start through your boots."
    setback: "The big mine's lawyer gets a seal put on half of the crates before you can shift them."
    failed: "A bailiff is waiting at {destination} with an order for the drill bits. The ink is wet, but it holds."
  - id: the printing press
    errand: "carry a printing press to {person}, an editor at {destination}"
    why: "The last one fell down a stairwell on the night after an editorial."
    done: "{surname} has the press running before it is bolted down. The first sheet spells your name wrong, and calls you fearless."
    setback: "The press arrives, but someone on the dock has pocketed every letter E."
    failed: "The crane at {destination} lets go of the press from nine metres. The driver apologises without looking up from counting something."
  - id: the water rights
    errand: "take the original deed to a glacier to the court at {destination}"
    why: "Two towns claim the ice, and one of them has a very good copy."
    done: "The judge holds the deed up to the light, and half of the courtroom starts to cry."
    setback: "You reach the court after the morning's ruling. The deed will do for an appeal."
    failed: "The case is opened before the judge at {destination}, and has a lunch menu in it. You remember a helpful porter."
  - id: the surgical kit
    errand: "bring an operating theatre, in crates, to a clinic at {destination}"
    why: "It treats both sides of a feud, so both sides stop its supplies."
    done: "Each side at {destination} lets the crates by, on your word that the other tried to stop them."
    setback: "Each side takes a crate as a toll. The clinic gets a table and lamps, and nothing to cut with."
    failed: "For once the two sides at {destination} agree on something, and share out the crates between them."
  - id: the prize bull
    errand: "deliver a prize bull to a breeder at {destination}"
    why: "The seller's brother says that it was not hers to sell."
    done: "The brother is waiting at {destination} with four friends. You lower the ramp and let the bull explain."
    setback: "The bull is delivered, after a chase through the customs hall that has done nothing for its value."
    failed: "The brother whistles from the far end of the dock, and the bull trots off to him like a dog."
  - id: the reactor rods
    errand: "run control rods to a breakaway district of {destination}"
    why: "The council hopes that a cold month will bring it to terms."
    done: "The rods go through on a permit for curtain rails. Deck by deck, the district's lights come back."
    setback: "The council's inspectors keep back half of the rods for testing. The district will have light or heat."
    failed: "The council's police take the rods at the lock. The district signs that evening, in gloves."
  - id: the relic
    errand: "return a saint's jawbone to its shrine at {destination}"
    why: "A rival shrine has one too, and would rather that there were not two."
    done: "The jawbone is carried into the shrine at {destination} under a canopy, while the rival monks are still searching a decoy crate of ham."
    setback: "There is a scuffle of monks on the ramp. The shrine gets the jaw, and its rivals get the teeth."
    failed: "Some monks at {destination} bless you, take the casket, and get into the wrong shrine's van."
  - id: the cheap grain
    errand: "land a load of cheap grain at {destination}"
    why: "Three merchants there have agreed on what bread should cost."
    done: "You sell nothing and say nothing, but stack the grain where the queue can see it. Bread is down by a third at noon."
    setback: "The merchants' inspector finds a weevil, which he seems to have brought with him, and condemns half of the load."
    failed: "The sprinklers come on in the grain shed at {destination}, and nobody can find the key to the valve."
  - id: the boundary beacons
    errand: "deliver claim beacons to {person}, a prospector at {destination}"
    why: "The claim lapses unless it is marked, and the neighbours are counting the days."
    done: "{surname} takes the beacons straight from your hold to a waiting skiff, and has the last one lit with minutes to spare."
    setback: "The neighbours' tug sits across your berth for hours. {surname} marks the poorer half of the claim in time."
    failed: "You are kept circling {destination} by a controller with the neighbours' surname. The claim lapses while you watch."
  - id: the school books
    errand: "take school books in the old language to {destination}"
    why: "They are not forbidden, but they keep being lost in transit."
    done: "The teacher at {destination} hands the books out on the dock, one to a child, so that there is no crate left to lose."
    setback: "The grammars get through. The histories are held for review."
    failed: "The books go into a bonded shed at {destination}. Next morning there is no record of the shed."
  - id: the spare engine
    errand: "deliver a racing engine to {person} at {destination}"
    why: "A great deal of money says that {surname} will not start on race day."
    done: "You sit on the engine's crate all night with a wrench. {surname} starts, and comes in [second|third], ruining several bookmakers."
    setback: "The engine is fitted in time, but someone has sugared it, and {surname} finishes at a walk."
    failed: "The engine is sent to the wrong side of {destination} on a forged docket. The race is over when you find it."

patrol:
  - id: the pilgrim boats
    errand: "escort [five|seven] pilgrim boats to {destination}"
    why: "They have vowed to carry no weapons, and have told everybody so."
    done: "A raider looks the pilgrims over, sees you, and thinks again. They sing you into {destination} on every channel."
    setback: "One pilgrim boat stops to pray, and is stripped to the bulkheads before you can turn back."
    failed: "The pilgrims scatter at the first false alarm. You reach {destination} escorting one boat, which turns out to be somebody else's."
  - id: the ice barges
    errand: "shepherd a string of ice barges to {destination}"
    why: "Thieves have been cutting off the last barge of each string."
    done: "You ride at the tail with your lights off. The thieves come alongside, read your name, and wish you good evening."
    setback: "The thieves take a barge from the front, for a change."
    failed: "At {destination} you find that you have been guarding a kilometre of cable and a radar reflector."
  - id: the hospital ship
    errand: "see a hospital ship safely to {destination}"
    why: "Its pharmacy is worth more than its hull."
    done: "Two skiffs trail the hospital ship all the way, and you keep between. At {destination} the matron looks you over and prescribes sleep."
    setback: "A skiff gets a line aboard while you chase its partner, and leaves with the painkillers."
    failed: "You answer a distress call that is only a recording. When you get back, the hospital ship's pharmacy has been unbolted and taken whole."
  - id: the payroll
    errand: "fly beside the mine payroll as far as {destination}"
    why: "The date is a secret, known only to the whole mine."
    done: "Nothing happens all the way to {destination}, in a watchful sort of way. The miners are paid on the dock."
    setback: "The payroll boat dumps one strongbox to lighten itself, at the sight of what proves to be a comet."
    failed: "The payroll boat's own pilot turns off the lane, waves, and is not seen again."
  - id: the moving town
    errand: "escort a whole village, in [nine|fifteen] old hulls, to {destination}"
    why: "Their rock is mined out, and they have voted to stay together."
    done: "Every hull makes {destination}. They moor in the order of their old street."
    setback: "The oldest hull gives out on the way. You get the people off, but not the furniture."
    failed: "The village quarrels over the course, and splits three ways in the dark. You cannot follow them all."
  - id: the new tug
    errand: "escort a new tug from the builder's to {destination}"
    why: "It is not insured until it arrives."
    done: "The tug reaches {destination} without a scratch, and hits the dock a minute after the policy begins."
    setback: "Somebody takes a long shot at the tug, and the buyer finds the hole at once."
    failed: "A gang with a bigger tug tows the tug away."
  - id: the cattle boats
    errand: "ride herd on three cattle boats to {destination}"
    why: "Rustlers have a new trick with a false beacon."
    done: "You spot the false beacon by its being in good repair, and bring all three boats into {destination}."
    setback: "Two boats follow you. The third follows the beacon."
    failed: "It is a very good beacon. You lead all three cattle boats to it yourself."
  - id: the circus
    errand: "escort a travelling circus to {destination}"
    why: "It left its last port by night, and the creditors have a fast ship."
    done: "The creditors keep their distance. At {destination} the ringmaster announces you to the dock as a death-defying act."
    setback: "The creditors cut out the boat with the big tent. The circus will play {destination} in a warehouse."
    failed: "The creditors have a writ, and you have no answer to it. They take everything but the clowns."
  - id: the fuel tankers
    errand: "guard two fuel tankers bound for {destination}"
    why: "Their crews have refused to sail again without company."
    done: "You talk to the tanker crews all the way, mostly about their children. Whatever is out there leaves you alone."
    setback: "One tanker bolts at a shadow, and burns half of its cargo getting away from it."
    failed: "Raiders come out of the sun while you are on the wrong side. The tanker crews take to their boats, and do not speak to you."

survey:
  - id: the lost buoy
    errand: "find out why ships keep missing the lane at {destination}"
    why: "The chart is eighty years old, and was copied from an older one."
    done: "A marker buoy at {destination} has been captured by a moonlet, and has led everyone gently astray for years. You plot the true lane."
    setback: "You chart half of the lane before the dust closes in, and mark the rest as doubtful."
    failed: "Your own figures put the port of {destination} inside its sun. You cannot find the mistake."
  - id: the ice survey
    errand: "sound the outer ice of {destination} for water"
    why: "{client} has already sold shares in it."
    done: "The ice at {destination} rings clean for kilometres down. {client} has been telling the truth by accident."
    setback: "There is ice at {destination}, but your probe sticks in it before it can say how much."
    failed: "The probe goes down a crack at {destination}, sends one picture of the dark, and stops."
  - id: the wreck field
    errand: "map an old wreck field at {destination}"
    why: "The families want to know which hull is which."
    done: "You read the names off [nineteen|thirty-one] hulls by searchlight, and log where each one lies."
    setback: "You name about half of the wrecks. Scrappers have had the bows off the others."
    failed: "The wrecks have drifted into one slow grinding heap, and you dare not go near enough to read a name."
  - id: the echo
    errand: "trace a radio echo at {destination}"
    why: "It repeats what pilots say, and lately it has been doing so beforehand."
    done: "The echo is a lost relay with a bad clock. You are nearly sure of that, and it is what you write down."
    setback: "You get two bearings on the echo, which do not cross."
    failed: "You listen at {destination} for three watches and hear nothing. As you pack up, your own voice says that this is a waste of time."
  - id: the comet
    errand: "fix the orbit of a new comet at {destination}"
    why: "An insurer wants to know before the residents do."
    done: "The comet will miss {destination} by a comfortable margin. You tell the residents first."
    setback: "The comet splits while you are measuring it, and you can follow only one half."
    failed: "The comet goes behind the sun before you have a second fix. It will be a surprise for everyone."
  - id: the station site
    errand: "find a steady orbit for a new depot at {destination}"
    why: "The last surveyor's choice is now a crater."
    done: "You leave a wrench hanging in a likely spot at {destination}. It is still there when you come back, and you send in the figures."
    setback: "The only steady orbit that you find has a squatter in it."
    failed: "Each of your markers wanders off within the day. One nearly hits you."
  - id: the flare count
    errand: "take a close reading of the sun at {destination}"
    why: "An astronomer named {person} has predicted something, and nobody will lend a ship."
    done: "The needle does just what {surname} said it would, at just the hour. You send the trace with one word: yes."
    setback: "The instrument overheats halfway through. What there is of the trace could mean anything, and {surname} says that it does."
    failed: "You come away from the sun with a perfect record of the inside of the lens cap."
  - id: the missing moon
    errand: "check whether a small moon at {destination} exists"
    why: "{client} has inherited it, and is being taxed on it."
    done: "The moon exists. It is the size of a warehouse, and you bring back a photograph with a boot in it for scale."
    setback: "You find two moons, neither quite where the deed says. The tax office will be delighted."
    failed: "You find no moon, but cannot prove that it was not behind something."
  - id: the old minefield
    errand: "chart a way through the old mines at {destination}"
    why: "It would cut a day from the run, and the navy has lost the plan."
    done: "You creep through the mines at {destination} behind a thrown spanner, and come out with a channel that a barge could use."
    setback: "Your channel goes two-thirds of the way through, and ends at a mine."
    failed: "The mines at {destination} turn out to move. You leave by the way you came, which is no longer there."

retrieval:
  - id: the flight recorder
    errand: "recover the recorder of a wreck at {destination}"
    why: "The inquiry has blamed the pilot, who was {client}'s child."
    done: "You cut the recorder out of the wreck. It has the pilot reporting the fault, calmly, three times."
    setback: "The recorder comes out scorched. It proves that there was a fault, but not who knew."
    failed: "The recorder's bracket is empty, and the bolts have been undone with the maker's own tool."
  - id: the pawned sextant
    errand: "get a family sextant back from {person}, a gambler at {destination}"
    why: "It was lost on a hand that {client} has since had explained."
    done: "You play {surname} for the sextant with a new deck, which you bring yourself. It takes one hand."
    setback: "You come away with the sextant. {surname} keeps the case, and whatever was in its lining."
    failed: "{surname} is charming about it, and you leave without the sextant or your watch."
  - id: the seed vault
    errand: "fetch a seed drawer from an abandoned farm at {destination}"
    why: "It holds the last of a rice that grew in brine."
    done: "The farm is dark, but one freezer is still humming. You carry the drawer out inside your own coat."
    setback: "The freezer has been failing for years. Perhaps one seed in ten is alive."
    failed: "Someone has been living in the farm, and has eaten the rice."
  - id: the runaway drone
    errand: "catch a mining drone that has gone wild at {destination}"
    why: "It has a year's platinum inside it, and has stopped coming when called."
    done: "You lie still and make a noise like an ore body. The drone comes right into the hold."
    setback: "You net the drone, which sheds half of its platinum like a lizard's tail."
    failed: "The drone leads you three times round a rock, and then goes down a hole that it prepared earlier."
  - id: the repossessed engine
    errand: "repossess an engine from a yard at {destination}"
    why: "{person} has paid for it with a series of interesting letters."
    done: "You arrive in overalls during lunch. {surname} holds the gate for you."
    setback: "You get the engine, but {surname} has already sold its insides."
    failed: "The engine is now holding up the roof of {surname}'s yard, with a family living above it."
  - id: the portrait
    errand: "bring a portrait out of a sealed house at {destination}"
    why: "The heirs are at law, and the damp is not waiting for the verdict."
    done: "You go in by the coal lock and come out with the portrait. It has {client}'s ears."
    setback: "The frame will not go through the lock, so you bring the middle of the portrait."
    failed: "The other heirs have had the same idea. You all stand in the hall with torches, looking at a pale patch on the wall."
  - id: the cold sleeper
    errand: "find a lifeboat that is adrift near {destination}"
    why: "{person} has been asleep in it for [eleven|twenty] years, and the battery is rated for about that."
    done: "The lifeboat's one green lamp is still lit. {surname} wakes up and asks whether the others got off."
    setback: "You reach {surname} alive, but have to leave the boat, and the papers that were the point of the search."
    failed: "You search until your eyes ache. There is a great deal of room near {destination}, and the beacon has stopped."
  - id: the ledger
    errand: "recover a ledger from a former partner at {destination}"
    why: "It shows which of the two was the thief."
    done: "The ledger is propping up the partner's desk. You leave a cookery book of the same thickness."
    setback: "You get the ledger, less the pages for one busy spring."
    failed: "The partner receives you beside a stove, and goes on feeding it while you talk."
