# A background is told at the start, at half of the loan, at its end, and in an epilogue that is `won` or `lost`.
backgrounds:
  - id: farmer
    opening: "You are {captain}. The deposit on the {ship} was your mother's orchard, and she has not been told who bought it or what for."
    half: "That is about the lower field and the pear trees."
    cleared: "You write to your mother at last, and tell her everything. She has known since the first week."
    won: "You buy back the orchard, at a shocking price, and are no good at it."
    lost: "The orchard is a freight yard now. You go and look at it sometimes, through the fence."
  - id: clerk
    opening: "You are {captain}, and for nineteen years you stamped other people's departures. One morning you filled in a form for yourself, and the {ship} is the result."
    half: "Your old desk, you hear, has been given to someone else."
    cleared: "You know just which stamp the discharge needs, and ask if you may do it yourself."
    won: "You frame the log, every page of it correctly filled in."
    lost: "They give you your old desk back. You are gentler now with captains whose papers are not quite right."
  - id: officer
    opening: "You are {captain}, once a lieutenant, until you refused an order and were right. No line will hire you, so you have signed for the {ship}."
    half: "It is longer now since the court martial than you ever served on one ship."
    cleared: "You take the old uniform out of its locker, and find that you can use it for rags."
    won: "The navy writes to say that the verdict has been reviewed. You do not get round to answering."
    lost: "You would still refuse that order. It is something to have, in the evenings."
  - id: heir
    opening: "You are {captain}. Your aunt left you her seat at the captains' table, her sextant and her credit, and the last has just stretched to the {ship}."
    half: "Your aunt never got a ship past half."
    cleared: "Your aunt had six ships and never owned one. You put her sextant where it can see the paper."
    won: "You take your aunt's seat at the captains' table, and in time pick out a niece."
    lost: "You keep the sextant. It is, you now understand, how your aunt came to have nothing else."
  - id: docker
    opening: "You are {captain}. You loaded ships for twelve years and never saw where one went. Your whole shift has put its savings into the {ship}."
    half: "You send the old shift a picture of the statement, and they pin it up in the canteen."
    cleared: "You call the old shift, and hear the news go down the dock from crane to crane."
    won: "Each of the old shift gets back a stake and a half, and a trip to anywhere."
    lost: "You go back and tell the shift yourself. Somebody moves up on the bench, and somebody asks what it was like."
  - id: widowed
    opening: "You are {captain}. Two of you were going to do this, and saved for it for twenty years. You have signed for the {ship} alone, and taken the left-hand bunk."
    half: "You say so aloud, to the right-hand bunk."
    cleared: "There is a bottle that the two of you bought for this day. You pour both glasses."
    won: "You have been to every place on the list that you made together, and to some that you can only report on."
    lost: "You did go, at any rate. You had both been afraid that you never would."
  - id: refugee
    opening: "You are {captain}. You left home at six, in the hold of a freighter, and have meant ever since to ride in the front of one. The {ship} will do."
    half: "Half of a ship is more ground than your family has held since the evacuation."
    cleared: "For the first time since you were six, you are somewhere that nobody can tell you to leave."
    won: "You keep a house with a great many spare beds, and meet the refugee boats."
    lost: "You have lost a home before, and know how it is done. You keep the key."
  - id: gambler
    opening: "You are {captain}. You won the deposit on the {ship} in one night, and have sworn never to touch a card again. Trade, you are told, is quite different."
    half: "The old you would have let it ride."
    cleared: "It is the first time that you have ever left a table ahead."
    won: "You never do touch a card again. After the freight market, there seems no thrill in it."
    lost: "You reckon that the odds were fair and that you played them properly, which you could never say before."
  - id: teacher
    opening: "You are {captain}. You taught geography to children for half your life, until one of them asked if you had been to any of it. Hence the {ship}."
    half: "You have now found eleven mistakes in the textbook."
    cleared: "You send a postcard to the child who asked. It says, \"Yes.\""
    won: "You write a new geography, with the smells in."
    lost: "You go back to the classroom, and are never again able to get through a lesson on time."
  - id: mate
    opening: "You are {captain}. For fifteen years you were mate to a fool, and said that you could do better with any old tub. The {ship} is that tub."
    half: "You have begun to see why the fool did one or two of those things."
    cleared: "You send your old captain a copy of the discharge, with no message. It is small of you, and delightful."
    won: "You hear that your own old hands call you a fool, and could do better. You lend one of them a deposit."
    lost: "You look up your old captain, and buy the drinks. Neither of you says why."
  - id: monk
    opening: "You are {captain}. Your monastery's roof needs more than prayer, so the chapter drew lots, and you have been sent out with the {ship} to make money."
    half: "The abbot writes that they have moved the buckets to the other aisle."
    cleared: "You ring the ship's bell for the office of thanksgiving, and find that you still have all the words."
    won: "The roof is mended. You sit under it in the rain, and miss the noise of the drive."
    lost: "The monastery takes you back without a word, and hands you a bucket."
  - id: twin
    opening: "You are {captain}. Your twin got the family firm, by being eleven minutes older. You got a handshake, and have turned it into the {ship}."
    half: "Your twin sends a card, offering you a job."
    cleared: "The family firm, you happen to know, is mortgaged to the roof. You send your twin a card."
    won: "When the family firm comes up for sale, you buy it, and keep your twin on."
    lost: "Your twin finds you a place in the firm, and never once mentions it, every day."
  - id: convict
    opening: "You are {captain}. You did seven years in a cell with a view of the shipping lane, and learned the timetable by heart. Now you have the {ship}."
    half: "You know how to do the second half of a sentence. It goes quicker."
    cleared: "It is the second time that you have been handed a paper and told that you are free to go. This time you believe it."
    won: "You take a house with no locks, under the lane, and still know every ship by its hour."
    lost: "You have been shut in, and you have been broke, and you know which you prefer."
  - id: doctor
    opening: "You are {captain}, a ship's doctor who got tired of being told that there was no time to stop. On the {ship} you will decide that."
    half: "You note that the patient is responding."
    cleared: "You take your own pulse, out of interest. It is like a child's."
    won: "You open a surgery on a dock, and captains come with nothing wrong, to talk about freight."
    lost: "You sign on again as a doctor. When the captain says that there is no time, you now know what it costs, and still insist."
  - id: cook
    opening: "You are {captain}. You cooked on a liner for eleven years, four decks below the nearest window. The {ship} has a window in the galley, and that is why you signed."
    half: "You bake something, and cut it in half to look at."
    cleared: "You cook the liner's whole first-class menu, for your own table, and eat it looking out."
    won: "You build a house that is mostly window, and eat out."
    lost: "You go back to a galley, and make them cut a porthole in it."
  - id: searcher
    opening: "You are {captain}. Your brother shipped out nine years ago and stopped writing. The {ship} is a way of asking in every port."
    half: "You have asked in a good many ports by now, and have begun to ask about prices first."
    cleared: "You have the title made out in two names, in case."
    won: "A letter finds you at last, from someone who has heard of the {ship}. It begins, \"I didn't know how to start.\""
    lost: "You never find him. But you have left your name in so many ports that he could find you."
  - id: inventor
    opening: "You are {captain}. You invented a better valve, and sold it outright for the deposit on the {ship}. There are nine of them aboard, with someone else's name on."
    half: "The valve, you read, has made its second million."
    cleared: "You go round with a punch, and put your own initials on all nine valves."
    won: "You invent a better valve still, and this time you keep it."
    lost: "Every ship that you see has your valve in it. You have decided to think of that as a fleet."
  - id: actor
    opening: "You are {captain}. You played a freighter captain for six years in a serial, until they killed you off. The {ship} has many more switches than the set did."
    half: "You have now been a captain for longer than it takes to stop acting one."
    cleared: "You had a speech for this in the fourth season. You find that you would rather just sit."
    won: "They make a serial of your life, and think you wrong for the part."
    lost: "You go back to the serial as your own twin, and are the only one who holds the spanner properly."
  - id: miner
    opening: "You are {captain}. After twenty years of digging in one rock you struck something, and it was just enough to get you off the rock and into the {ship}."
    half: "It is like a tunnel: from here on it is shorter to go forward."
    cleared: "You have struck it twice now, and the second time was no luck at all."
    won: "You settle somewhere flat, and will not have so much as a cellar."
    lost: "You go back to the rock. There may be a second pocket, a little to the left."
  - id: repossessor
    opening: "You are {captain}. You used to repossess ships for a living, and always wondered why they cried. Now you have signed for the {ship}."
    half: "Your old colleagues had a sweepstake on you, and most of them are out of it by now."
    cleared: "You find that you are crying, and so that is answered."
    won: "You set up as an adviser to captains in arrears, and know every trick of the other side."
    lost: "You know now why they cried. You do not go back to the old job."

# A quiet moment at the end of a month.
month:
  - {when: "!hand", text: "You notice that you have been saying good night to the {ship}."}
  - {when: "!hand", text: "You eat out of the pan, standing up, and there is nobody to mind."}
  - {when: "!hand", text: "You hold a meeting of the ship's company, and carry the motion."}
  - {when: "!hand", text: "Alone on watch, you try the other seats."}
  - {when: "!hand", text: "You have read everything aboard, and begin on the labels."}
  - {when: "!hand", text: "You play chess against the autopilot, which lets you win in a marked manner."}
  - {when: "!hand", text: "You speak to a controller, and find that your voice has rusted."}
  - {when: in-debt, text: "The statement from {lender} comes, with a leaflet about larger loans."}
  - {when: in-debt, text: "You work out which parts of the {ship} are yours so far, and go and sit in them."}
  - {when: in-debt, text: "You do the accounts twice, in case the first time was a mood."}
  - {when: "!in-debt", text: "The month ends, and no letter comes from any lender. You check the box again."}
  - {when: "!in-debt", text: "You drill a hole in a bulkhead, for a hook, without asking anyone."}
  - "You wake in the night because a fan has stopped, and know which."
  - "You find a pencilled note from a former owner inside a panel. It says, \"Not this one.\""
  - {when: was-farmer, text: "It will be blossom time in the orchard. You look it up, and then wish that you had not."}
  - {when: was-farmer, text: "Your mother writes to ask how the trees are. You say that they are much the same."}
  - {when: was-farmer, text: "You buy an apple at a terrible price, and can tell what was wrong with the pruning."}
  - {when: was-clerk, text: "You catch a mistake in a port's own form, and have a happy evening."}
  - {when: was-clerk, text: "At five o'clock you still tidy the console and look for your coat."}
  - {when: was-clerk, text: "A card comes from the old office, signed by everyone. They think that you are in hospital."}
  - {when: was-officer, text: "You make your bunk the navy way, and then rumple it on principle."}
  - {when: was-officer, text: "A classmate has been given a cruiser. You read the notice twice, and go and check the cargo straps."}
  - {when: was-officer, text: "A letter comes from someone who is alive because of the order that you refused. There is one every year."}
  - {when: was-heir, text: "Another of your aunt's creditors writes, more in reminiscence than in hope."}
  - {when: was-heir, text: "You take a sight with your aunt's sextant. It is out by two degrees, which explains a good deal of her career."}
  - {when: was-heir, text: "You find that you have started to swear like your aunt."}
  - {when: was-docker, text: "You restow the hold yourself, because the last port did it like amateurs."}
  - {when: was-docker, text: "The old shift writes to ask how their ship is doing, and which rivet is whose."}
  - {when: was-docker, text: "Your hands have gone soft. You notice it on a rope, and are ashamed."}
  - {when: was-widowed, text: "You see something odd out of the port, and turn to say so."}
  - {when: was-widowed, text: "You cross another place off the list. It is in the other handwriting."}
  - {when: was-widowed, text: "You realise that you have gone a whole day without thinking of it, and have to sit down."}
  - {when: was-refugee, text: "You still keep a bag packed, under the captain's bunk."}
  - {when: was-refugee, text: "You go down and sit in the hold for a while, at about the height of a child."}
  - {when: was-refugee, text: "An old chart aboard still shows your home under its own name. You have not updated it."}
  - {when: was-gambler, text: "You find a pack of cards behind a locker, and put it out of the airlock, after shuffling it once."}
  - {when: was-gambler, text: "Someone who was at the table that night writes to offer you a return game."}
  - {when: was-gambler, text: "You notice that you blow on the manifest before you hand it over."}
  - {when: was-teacher, text: "Your old class sends thirty letters, all with the same first sentence."}
  - {when: was-teacher, text: "You tell a harbourmaster to take that out of his mouth, and he does."}
  - {when: was-teacher, text: "You label a rock for the school's collection, and add it to the others in the shower."}
  - {when: was-mate, text: "You hear yourself give an order in the fool's very words."}
  - {when: was-mate, text: "Something goes wrong, and you look round for the captain."}
  - {when: was-mate, text: "You hear that your old ship has run into a dock since you left, and are cheerful all day."}
  - {when: was-monk, text: "You wake for the night office, and say it to the instrument lamps."}
  - {when: was-monk, text: "The abbot writes to ask what a demurrage is, and whether it is a sin."}
  - {when: was-monk, text: "You drove a hard bargain this month, and enjoyed it. You make a note for your confessor."}
  - {when: was-twin, text: "A stranger greets you warmly, and then sees the ship and realises which one you are."}
  - {when: was-twin, text: "It is your birthday, and so there is a large picture of your twin in the trade papers."}
  - {when: was-twin, text: "One of the family firm's ships goes by, very clean. You do not dip your lights."}
  - {when: was-convict, text: "You still stand and wait at doors, now and then, for someone to open them."}
  - {when: was-convict, text: "You pass the evening mail boat, and know that it is four minutes late."}
  - {when: was-convict, text: "Your cabin is smaller than the cell was. You have measured, and it makes you laugh."}
  - {when: was-doctor, text: "A docker shows you a rash, in the middle of a discussion about fees."}
  - {when: was-doctor, text: "You stop the ship for an hour, for no reason, because you can."}
  - {when: was-doctor, text: "You listen to the coolant pump with your old stethoscope, and do not like its chest."}
  - {when: was-cook, text: "You burn the toast, looking out of the window."}
  - {when: was-cook, text: "A liner goes by, all lit up. You count down four decks, and wave."}
  - {when: was-cook, text: "You still cannot make soup for fewer than sixty."}
  - {when: was-searcher, text: "Someone thinks that they knew your brother, but it was a taller man."}
  - {when: was-searcher, text: "The photograph of your brother is wearing out. You have a copy made, and go on showing the old one."}
  - {when: was-searcher, text: "It comes to you that your brother is nine years older than the man you are asking about."}
  - {when: was-inventor, text: "One of your valves sticks. You are ashamed, and then remember that it is not yours."}
  - {when: was-inventor, text: "You have an idea in the shower, and make yourself forget it until you have a lawyer."}
  - {when: was-inventor, text: "You improve the kettle. It will be all right again in a few days."}
  - {when: was-actor, text: "A docker asks you to say the line, and you say it."}
  - {when: was-actor, text: "Something bangs, and you throw yourself across the cabin from habit."}
  - {when: was-actor, text: "Your death is repeated on the night channel. You think now that you would have checked the seal."}
  - {when: was-miner, text: "You tap the bulkhead as you pass, and listen, as you always did the roof."}
  - {when: was-miner, text: "The last of the rock dust has grown out from under your nails."}
  - {when: was-miner, text: "You pass an asteroid of just the right colour, and make yourself keep going."}
  - {when: was-repossessor, text: "You catch yourself noting how you would get into the {ship}, and fit another lock."}
  - {when: was-repossessor, text: "A captain whose ship you once took sees you paying for fuel, and laughs until it hurts."}
  - {when: was-repossessor, text: "An old colleague rings up, just for a chat, and asks where you are berthed."}

missed:
  - {when: warning, text: "The letter from {lender} is friendly, and supposes that there has been some oversight."}
  - {when: warning, text: "You turn out every pocket aboard, and it is not enough for {lender}. By morning there is a mark against the {ship} in every port."}
  - {when: warning, text: "You miss the payment to {lender}. Nothing happens, all day, very loudly."}
  - {when: repossession, text: "The second letter from {lender} has no \"Dear\". It describes the {ship} as \"the asset\"."}
  - {when: repossession, text: "A man from {lender} calls to ask, for the file, how wide your cargo door is and where you keep the keys."}
  - {when: seizure, text: "No letter comes from {lender} this time. You see the {ship} in an auction catalogue, with a date."}
  - {when: seizure, text: "You have begun to look at each port for the people in good coats, waiting by the berth."}
  - {when: seizure, text: "Another month goes unpaid. You sleep in your boots."}

half-paid:
  - "Half of the {ship} is now yours. You decide that it is the front half."
  - "The statement from {lender} shows more paid than owing. You read it in several lights."
  - "The loan is half gone, and {lender} has started to spell your name right."
  - "{hand} chalks a line round the middle of the {ship}. Everything forward of it is paid for."

cleared:
  - {when: "!again", text: "The last payment goes to {lender} after {months}. You had expected a bell, but a clerk just says, \"That seems to be all,\" and the {ship} is yours."}
  - {when: "!again", text: "The title to the {ship} comes through from {lender}: one sheet, for {months} of your life. You read it down to the printer's name."}
  - {when: "!again", text: "You unscrew the plate that says the {ship} is the property of {lender}. The paint behind it is a colour that you have never seen."}
  - {when: "!again docked !deserted", text: "At {here} they keep an old custom for a ship that is paid off. Every hull in port sounds its collision horn, and it is for the {ship}."}
  - {when: "!again", text: "The balance reads nought. You turn off everything aboard that can be turned off, and listen to a ship that belongs to you."}
  - {when: again, text: "Once more a lender writes that the {ship} is yours. You know this time to keep the envelope."}
  - {when: again, text: "You pay off the {ship}. It is quieter than the first time, and goes deeper."}

ship-lost:
  - {when: destroyed, text: "The {ship} comes apart quite slowly. From the lifeboat you can see into your own cabin, where the lamp is still on."}
  - {when: destroyed, text: "You get out of the {ship} with the log and one boot."}
  - {when: seized, text: "The agents of {lender} give you twenty minutes aboard the {ship}, and a box."}
  - {when: seized, text: "They are polite about it. One of them asks if there is a trick to the {ship}'s inner door, and you show him."}
  - {when: note-due, text: "The date on the note has come, and so has a pilot from {lender}, with her own cushion for your seat."}
  - {when: surrendered, text: "You wash up, make the bunk, and leave the keys of the {ship} on the counter at {here}."}
  - {when: surrendered, text: "You hand the {ship} back before they can come for it. It is the last order that you give aboard, and it is obeyed."}

crew-scattered:
  - "You find {crew} a bed for the night, and after that you are nobody's captain."
  - "There is nothing to say to {crew}, and you say it on the dock."
  - "You write a reference for {crew}, on the back of something."

jobs-lost:
  - "Someone will have to be told about {jobs}."
  - "That is also the end of {jobs}."

new-ship:
  - {when: borrowed, text: "The {ship} smells of someone else's cooking. You sign where {lender} has put the crosses, and do not read the rate."}
  - {when: borrowed, text: "You reach for a switch on the {ship}, and it is where it was on the old one. That will have to do for a welcome."}
  - {when: claimed, text: "There is a meal still on the table of the {ship}, freeze-dried. You clear it away, and try the lights."}
  - {when: claimed, text: "The {ship} starts at the ninth attempt. You write a new first page in somebody else's log."}
  - {when: traded-up, text: "You move into the {ship} in four trips, and go back once more for the mark on the galley wall, which will not come off."}
  - {when: traded-up, text: "The {ship} has a room that you cannot think of a use for. Across the yard, someone is already trying the seat of your old one."}

towed:
  - "The tug's skipper has heard every explanation, and lets you give yours all the way to {here}."
  - "You come in to {here} backwards, on the end of a rope, past everyone you know."
  - "By the time that the tug comes you have counted the tins, and then the breaths. {here} is the loveliest place that you have ever seen."
  - "{hand} sees the tug's lamp first, and will not be believed. It takes you to {here}."
  - "The tug that brings you to {here} has the names of all its customers painted on the side, and there is a man already at work on yours."

month-ashore:
  - "You go down to the dock at {here} in the evenings, and criticise the landings."
  - "You wake in a bed that is not going anywhere."
  - "Someone at {here} calls you \"Captain\", and you look to see if it was meant unkindly."
  - "You still keep a log. It is mostly about the landlady."
  - "You pass the brokers' window at {here} twice a day, and know which ship you would have."
