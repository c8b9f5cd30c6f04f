# `text` is how someone comes aboard, `leaves` is what stays behind, and `later` is for the epilogue.
traits:
  - id: superstitious
    text: "{name} will not come aboard until the {ship} has been walked round once, against the clock, and a coin glued under the galley table."
    leaves: "The coin is still under the galley table."
    later: "{full_name} sets up as a blesser of new hulls, and has never lost one."
  - id: frugal
    text: "{name} arrives with one small bag, reads the contract twice, and asks whether soap is provided."
    leaves: "You find a drawer of saved string, sorted by length."
    later: "{full_name} turns out to have saved nearly every wage, and buys the building."
  - id: homesick
    text: "{name} tapes a picture of a wet green hillside over the bunk before unpacking anything else."
    leaves: "There are four bits of tape over the bunk."
    later: "{full_name} goes home to the wet green hill, and there talks of nothing but space."
  - id: talkative
    text: "By the top of the ramp you know about {name}'s last three ships, two operations and a sister."
    leaves: "The ship is very quiet."
    later: "{full_name} gets a late-night radio programme, and is never short of material."
  - id: taciturn
    text: "Asked about experience, {name} says, \"Some.\" It is the longest speech of the day."
    leaves: "It is odd how different the silence is."
    later: "{full_name} keeps a beacon station alone, and sends you a blank card every year."
  - id: studious
    text: "{name}'s trunk takes two to lift. It is all textbooks, for a master's ticket that has been failed twice."
    leaves: "A textbook is left in the galley, with a marker two chapters from the end."
    later: "{full_name} passes for master at the fifth attempt, and is a terror to examine under."
  - id: green-fingered
    text: "{name} comes up the ramp with a tomato plant, and asks which bulkhead is the warm one."
    leaves: "You take over watering the tomato."
    later: "{full_name} runs the gardens of a big station, all descended from one tomato."
  - id: reckless
    text: "{name} signs without reading, having bet a friend that you would say yes."
    leaves: "Notes of hand keep turning up, for small and hopeless bets."
    later: "{full_name} wins a moon at cards, and loses it the same night."
  - id: musical
    text: "{name} brings a concertina, and promises that you will hardly know it is there."
    leaves: "You catch yourself humming that tune."
    later: "{full_name} writes a song about the {ship} that is sung in every dock bar, with the facts improved."
  - id: devout
    text: "{name} asks for ten minutes at each change of watch, and which way the galactic centre will be."
    leaves: "The chalk arrow is still on the deck of the hold."
    later: "{full_name} enters a house of prayer, and is put in charge of its shuttle."
  - id: anxious
    text: "Before signing, {name} inspects the lifeboat, the air gauges and the date on the fire bottles."
    leaves: "Every fire bottle aboard has a neat label, with the date when it is next due."
    later: "{full_name} becomes an inspector of ships, and saves a great many lives by being tiresome."
  - id: hungry
    text: "{name} looks into the galley first, is silent a moment, and sends ashore for onions."
    leaves: "There is one portion left in the freezer, and nobody likes to eat it."
    later: "{full_name} opens a place with six tables, where captains queue."
  - id: secretive
    text: "{name}'s papers are perfect, and all issued on the same day."
    leaves: "The cabin has been left without so much as a hair in it."
    later: "{full_name} vanishes. Years later you see the face on a foreign banknote."
  - id: vain
    text: "{name} reports in a uniform of no known service, and asks where the mirror is."
    leaves: "A jacket with gold braid still hangs behind the door."
    later: "{full_name} models for a recruiting poster, and is recognised everywhere."
  - id: soft-hearted
    text: "{name} is late aboard, because of a cat in a duct. The cat comes too."
    leaves: "The cat sits outside the empty cabin."
    later: "{full_name} keeps a home for ships' cats that have been paid off."
  - id: argumentative
    text: "{name} disputes two clauses of the contract and the way you have moored, and is right about one of them."
    leaves: "You make a decision, and wait, and nobody objects."
    later: "{full_name} is elected to a port council, and is the minority on every vote."
  - id: sleepless
    text: "{name} asks for the night watch, all of them, and does not say why."
    leaves: "Nobody has left the lamp on in the galley."
    later: "{full_name} takes a room over a foundry, and sleeps like a child."
  - id: nostalgic
    text: "{name} pats the bulkhead, and says that they knew how to build them before they built these."
    leaves: "An old company badge has been left on the console."
    later: "{full_name} shows visitors round a museum ship, and corrects the labels."

month:
  - {when: is-superstitious, text: "{name} has found out that the {ship} was launched on an unlucky day, and is going back through the log to see how much it explains."}
  - {when: is-superstitious, text: "Someone whistles in the airlock, and {name} makes everyone go out and come in again."}
  - {when: is-superstitious, text: "{name} will not touch the month's wage until it has lain overnight on the drive casing."}
  - {when: is-superstitious, text: "{name} dreams of a white dog, and goes about all day being kind to people."}
  - {when: is-superstitious, text: "There is now a small shrine behind the fuse panel. {name} says that it is only a precaution."}
  - {when: is-frugal, text: "{name} counts the month's wage, and sews it into something."}
  - {when: is-frugal, text: "You come upon {name} drying tea leaves on the heat exchanger, for the third time."}
  - {when: is-frugal, text: "{name} presents you with a list of lamps that need not be on."}
  - {when: is-frugal, text: "{name} buys a new pair of socks, after weeks of comparing ports, and is low for days."}
  - {when: is-frugal, text: "On your birthday {name} gives you a gasket that you had thrown away, mended."}
  - {when: is-homesick, text: "{name} keeps one clock on home time, and tells you when they will be getting the cows in."}
  - {when: is-homesick, text: "A parcel catches up with {name}, five ports late. The cake is like a brick, and is eaten a crumb at a time."}
  - {when: is-homesick, text: "{name} has recorded the shower running, because it sounds like rain."}
  - {when: is-homesick, text: "Most of {name}'s wage goes home, for a roof."}
  - {when: is-homesick, text: "{name} hears a home accent on the traffic channel, and keeps a total stranger talking for an hour."}
  - {when: is-talkative, text: "{name} begins a story at breakfast. You go outside to see to an aerial, and miss nothing essential."}
  - {when: is-talkative, text: "{name} now knows the name of every traffic controller on the run, and how their children are doing."}
  - {when: is-talkative, text: "{name} is hoarse for two days, and writes notes."}
  - {when: is-talkative, text: "You hear {name} in the hold, explaining the political situation to the cargo straps."}
  - {when: is-talkative, text: "Late one watch {name} stops in mid-story, and says that nobody has ever let it get this far."}
  - {when: is-taciturn, text: "{name} takes the month's wage and says, \"Right.\" You think it over, and decide that it was warmly meant."}
  - {when: is-taciturn, text: "You and {name} share a six-hour watch without a word. It is the best talk that you have had in weeks."}
  - {when: is-taciturn, text: "The drawer that always stuck has stopped sticking. {name} knows nothing about it."}
  - {when: is-taciturn, text: "{name} laughs, once, at something in a parts catalogue, and will not say what."}
  - {when: is-taciturn, text: "It comes out, by way of a customs form, that {name} has four children."}
  - {when: is-studious, text: "{name} has stuck the collision rules round the washroom, and you now know them too."}
  - {when: is-studious, text: "You test {name} on lights and signals. It is nineteen out of twenty, and the one is brooded on."}
  - {when: is-studious, text: "{name} informs you, with the page number, that the way you always dock is illegal."}
  - {when: is-studious, text: "{name} is asleep on the galley table, with a diagram printed on one cheek."}
  - {when: is-studious, text: "{name} fills in the form for the master's examination, and carries it about unposted."}
  - {when: is-green-fingered, text: "{name}'s tomato has flowered. You are asked to take the next burn gently."}
  - {when: is-green-fingered, text: "There is one tomato. {name} cuts it up with a ruler, and it is eaten in silence."}
  - {when: is-green-fingered, text: "Beans have appeared along the cable run. {name} says that they must have blown in."}
  - {when: is-green-fingered, text: "{name} sits up all night with a cutting that has mildew."}
  - {when: is-green-fingered, text: "The air aboard has begun to smell of leaves, and an inspector asks {name} what filter you use."}
  - {when: is-reckless, text: "{name} is paid at noon, and asks at one whether there is such a thing as an advance."}
  - {when: is-reckless, text: "{name} goes out on the hull to fetch a glove, and clips on afterwards."}
  - {when: is-reckless, text: "{name} has won a saddle, and is keeping it in the shower."}
  - {when: is-reckless, text: "{name} offers you three to one against the {ship} lasting the year, and is hurt when you will not take it."}
  - {when: is-reckless, text: "{name} has a black eye and a new friend, from the same evening."}
  - {when: is-musical, text: "{name} has found the note that the drive hums, and plays everything in that key."}
  - {when: is-musical, text: "It is agreed that {name} may practise in the airlock, with the inner door shut."}
  - {when: is-musical, text: "{name} is making a song about the {ship}, and wants a rhyme for \"instalment\"."}
  - {when: is-musical, text: "{name} plays something slow over the open channel, and a ship that you never see asks for it again."}
  - {when: is-musical, text: "The concertina has sprung a leak. {name} mends it with a hull patch, and it is louder."}
  - {when: is-devout, text: "{name} chalks a new arrow on the deck after every jump, to pray along."}
  - {when: is-devout, text: "It is a month of fasting for {name}, who cooks for everyone else with a terrible sweetness."}
  - {when: is-devout, text: "You learn that you are on {name}'s list of people to be prayed for, between the sick and the lost."}
  - {when: is-devout, text: "{name} puts a tenth of the wage in an envelope, for the first person who looks as if they need it."}
  - {when: is-devout, text: "{name} asks whether a holy day that was spent in transit can be said to have happened."}
  - {when: is-anxious, text: "{name} holds a lifeboat drill at three in the morning, and is disappointed in you."}
  - {when: is-anxious, text: "{name} has heard a noise. You listen together for an hour, and now you can hear it too."}
  - {when: is-anxious, text: "{name} makes a new will, as at the end of every month, and you witness it."}
  - {when: is-anxious, text: "A seal really does fail, and {name} has it patched in forty seconds, perfectly calm for the first time."}
  - {when: is-anxious, text: "Things have gone well for several days, and it is telling on {name}."}
  - {when: is-hungry, text: "{name} has had a stock going since signing on, and straps the pot in before anything else."}
  - {when: is-hungry, text: "{name} remembers every port by what there was to eat, and is lobbying to go back to the dumplings."}
  - {when: is-hungry, text: "The emergency rations have been opened, and seasoned. {name} says that it was an emergency."}
  - {when: is-hungry, text: "{name} marks the month's end with a pie in the shape of the {ship}."}
  - {when: is-hungry, text: "Something is curing in the spare suit locker. {name} asks you to give it three more weeks."}
  - {when: is-secretive, text: "A letter comes for a name that you do not know. {name} offers to see that it gets there."}
  - {when: is-secretive, text: "{name} swears in a language that is not on the application form."}
  - {when: is-secretive, text: "Whenever a camera is about, {name} is tying a bootlace."}
  - {when: is-secretive, text: "{name} folds a napkin in a way that is taught at only one court, notices, and unfolds it."}
  - {when: is-secretive, text: "{name} starts to tell you something, and then asks if you want the last biscuit."}
  - {when: is-vain, text: "{name}'s uniform has gained a stripe. You do not recall the promotion."}
  - {when: is-vain, text: "The water ration is short again, and {name}'s hair is magnificent."}
  - {when: is-vain, text: "A docker takes {name} for the captain, and is not corrected for some time."}
  - {when: is-vain, text: "{name} has polished one panel of the hull, at face height."}
  - {when: is-vain, text: "{name} finds a grey hair, and puts it down to your flying."}
  - {when: is-soft-hearted, text: "{name}'s cat has chosen the warm spot on the console, and you now fly round it."}
  - {when: is-soft-hearted, text: "{name} has lent the month's wage to someone with a sad story, the same one as last time."}
  - {when: is-soft-hearted, text: "The cat has had kittens in a pressure suit. {name} has named them, which is fatal."}
  - {when: is-soft-hearted, text: "{name} will not let you scrap the old cleaning drone, and carries it over the door sills."}
  - {when: is-soft-hearted, text: "You have a cold, and {name} is unbearably good about it."}
  - {when: is-argumentative, text: "{name} calls a meeting of the crew, and reports to you that feeling ran high."}
  - {when: is-argumentative, text: "You agree with {name} about something, and {name} changes sides."}
  - {when: is-argumentative, text: "{name} is in the ninth letter of a quarrel with the publishers of the pilot's guide."}
  - {when: is-argumentative, text: "{name} disputes the month's wage, on the ground that it is one credit too much."}
  - {when: is-argumentative, text: "A stranger says a word against the {ship}, and gets from {name} all that you usually do, and more."}
  - {when: is-sleepless, text: "Whenever you wake, there is a line of light under the galley door, and {name} turning a page."}
  - {when: is-sleepless, text: "{name} has finished the jigsaw again, face down this time."}
  - {when: is-sleepless, text: "At four in the morning {name} tells you the name of a ship, and how many were aboard. That is all, but it is a start."}
  - {when: is-sleepless, text: "You find {name} asleep at last, in the hold, and take the long way round for six hours."}
  - {when: is-sleepless, text: "The night log, in {name}'s writing, has begun to include descriptions of the stars."}
  - {when: is-nostalgic, text: "{name} says that the jumps were longer in the old days, and you came out of them better."}
  - {when: is-nostalgic, text: "{name} spots a hull from the old company, working as a fuel barge, and stands until it is out of sight."}
  - {when: is-nostalgic, text: "{name} still works everything out on a slide rule, after the computer, to see if it is lying."}
  - {when: is-nostalgic, text: "{name} drinks a toast to a line that was wound up before you were born."}
  - {when: is-nostalgic, text: "{name} is heard telling someone that the {ship} is not what it was, and you realise that it has been accepted."}
  - {when: is-broker, text: "{name} prices things without meaning to, and has let slip what you would fetch."}
  - {when: is-broker, text: "{name} spends the evening ringing up people in other systems, in order not to buy anything from them yet."}
  - {when: is-navigator, text: "{name} has begun correcting the charts in ink, with remarks."}
  - {when: is-navigator, text: "{name} says that oddspace has a grain, like wood, and then asks you to forget it."}
  - {when: is-gunner, text: "{name} has given the gun a name, and wishes it good night."}
  - {when: is-gunner, text: "{name} shoots the month's rubbish out of the lock, one can at a time, and misses none."}
  - {when: is-mechanic, text: "{name} has a part left over, and says that the ship seems happier without it."}
  - {when: is-mechanic, text: "{name} listens to the drive through a screwdriver, like a doctor who would rather not say."}
  - {when: is-pilot, text: "{name} stands a full cup on the console before each burn, and dares it to spill."}
  - {when: is-pilot, text: "{name} has moved the seat, and you are not to move it back."}
  - {when: new, text: "{name} has stopped hitting the low beam outside the galley."}
  - {when: new, text: "{name} has been finding things that {predecessor} left behind, and asks what happened. You give the short version."}
  - {when: resentful, text: "{name} is paid, and counts it in front of you."}
  - {when: resentful, text: "You see the berths-vacant page open on {name}'s bunk."}
  - {when: resentful, text: "{name} does just what the contract says, and has it handy."}
  - {when: resentful, text: "{name} has taken to calling you \"Captain\", very correctly."}
  - {when: "once-unpaid !resentful", text: "{name} can joke now about the month with no wages, though it is always the same joke."}
  - {when: loyal, text: "Another captain offers {name} a better berth. You hear of it only from the other captain."}
  - {when: loyal, text: "After {service} aboard, {name} has started to say \"home\" and mean the {ship}."}
  - {when: loyal, text: "{name} takes your watch as well, and says that the alarm must have failed."}
  - {when: loyal, text: "On a port form, under next of kin, {name} has put the ship."}
  - {when: loyal in-debt, text: "{name} has pinned the loan statement up in the galley, and crosses off each payment personally."}
  - {when: "loyal !in-debt", text: "{name} still looks for the lender's letter at the month's end, and then remembers."}
  - {when: trained, text: "{name}'s certificate from the course has been framed, and hung where you have to duck."}
  - {when: saved, text: "{name} shows the scar to anyone who asks, and says that some captains would have saved the price of a Medical Bay."}
  - {when: fought, text: "{name} tells the story of the fight again. There are now three of them, and you said something witty."}
  - {when: fought, text: "A dropped tray sends {name} halfway to action stations. Nobody remarks on it."}
  - {when: holed, text: "{name} has drawn a ring round the hole in the hull, and written the date, and \"still\"."}
  - "{name} lays a place for {dead} without thinking, and then does not know whether to take it away."
  - "{name} and {other} are not speaking, on account of a mug."
  - "{name} is teaching {other} a card game whose rules seem to depend on who is losing."
  - "{name} cuts {other}'s hair. Both say that it will grow."
  - "You overhear {name} doing your voice for {other}. It is very good."

unpaid:
  - {when: "!once-unpaid !loyal", text: "You tell {name} that there is no wage this month. {name} asks you to say it again, looking up this time."}
  - {when: "!once-unpaid !loyal", text: "{name} holds out a hand on pay day, and you shake it. It does not go down well."}
  - {when: "!once-unpaid new", text: "{name} has hardly unpacked, and on hearing that there is no pay, stops."}
  - {when: loyal, text: "{name} waves away your speech about the wages. \"One month,\" {name} says. \"I can do one.\""}
  - {when: loyal, text: "After {service} of prompt pay, {name} takes the empty envelope quietly, and asks how bad it is."}
  - {when: once-unpaid, text: "\"Again,\" says {name}, and goes to see where the kitbag was put."}
  - {when: once-unpaid, text: "{name} does not come to ask for the wage, having seen the books. The cabin door stays shut."}

paid-again:
  - "You pay {name} this month. Last month is not mentioned, in a marked manner."
  - "{name} holds the wage up to the light, and then unpacks about half of the kitbag."
  - "There is a wage for {name} again, and at supper you are passed the salt."
  - {when: often-unpaid, text: "{name} takes the money, and says that it is like working for the weather."}

training:
  - "{name} comes back from the course with a certificate and a low opinion of how things have been done aboard."
  - "{name} is the oldest in the class by ten years, and comes top."
  - "Nobody has ever spent money on {name} before, it seems. You are thanked gruffly, in a corridor."
  - {when: resentful, text: "{name} goes on the course, and observes that there was money for that."}
  - {when: trained, text: "The school asks {name} to stay on and teach. {name} tells you so at once, and then several more times."}

saved:
  - "The Medical Bay works on {name} for five hours. The first thing that {name} asks is who has been minding the {post}'s job."
  - "You hold the lamp, and then {name}'s hand, until the machine says that you may stop."
  - {when: saved, text: "{name} wakes in the Medical Bay once more, and recognises the ceiling."}

farewell:
  - {when: dismissed new, text: "You let {full_name} go before the name is even on the cabin door."}
  - {when: dismissed new, text: "{full_name} takes the news with a shrug, having had shorter berths, though not many."}
  - {when: "dismissed settled !new", text: "You pay off {full_name} after {service}. There is a handshake, and a request for a reference."}
  - {when: "dismissed settled !new", text: "{full_name} asks whether it was something in particular. You say that it is only money."}
  - {when: dismissed loyal, text: "After {service}, {full_name} thinks at first that you are joking, and then packs very quickly."}
  - {when: dismissed loyal, text: "{full_name} goes round the ship once, touching things, and leaves you a list of what needs watching."}
  - {when: dismissed resentful, text: "{full_name} says that you have saved somebody the trouble of resigning, and mentions the unpaid wages from the dock, loudly."}
  - {when: quit, text: "{name} leaves the cabin key on your chair, on top of a note of what you owe."}
  - {when: quit, text: "\"I liked the ship,\" says {name}, with a slight stress on the last word."}
  - {when: quit, text: "{name} gave you {service} of work, and says that it would have been more, but that people have to eat."}
  - {when: killed, text: "You call {name} on the intercom twice before you understand."}
  - {when: killed, text: "{name} was in the middle of a sentence."}
  - {when: killed new, text: "You have to look in the contract to find whom to write to about {name}."}
  - {when: killed loyal, text: "{name} had been with you for {service}, and had turned down safer ships."}
  - {when: killed once-unpaid, text: "You still owed {name} wages. You cannot stop thinking of the exact sum."}

loan-cleared:
  - {when: loyal, text: "{name}, who has seen {service} of those payments go out, takes the statement down from the galley wall and eats a corner of it."}
  - {when: loyal, text: "{name} has had a bottle hidden for this, behind a panel that you open every week."}
  - {when: loyal, text: "{name} says \"we did it\", and then, \"you did it\", and you say that the first was right."}
  - {when: settled, text: "{name} shakes your hand, and asks whether this is a good moment to talk about wages."}
  - {when: settled, text: "{name} goes out and paints over the lender's number on the hull."}
  - {when: settled, text: "{name} has never served on a ship that was paid for, and walks about to see if it feels different."}
  - {when: new, text: "{name}, who has only just come, is handed a glass and cheers politely."}
  - {when: resentful, text: "{name} remarks that it is nice to see somebody get paid."}
  - {when: resentful, text: "{name} drinks your health, and works out aloud how much of the ship was bought with missed wages."}

met-in-port:
  - {when: dismissed, text: "{full_name}, once your {post}, is at {here} in another ship's jacket, and asks after the {ship} before asking after you."}
  - {when: dismissed loyal, text: "{full_name} is at the rail at {here} when you come in, by chance, as at every time that the {ship} is due."}
  - {when: dismissed, text: "You see {full_name} in the hiring hall at {here}, and both of you read the notices."}
  - {when: quit, text: "{full_name} is working a stall at {here}, and tells you the price of a tea, and then the total with back wages."}
  - {when: quit, text: "The hiring hall at {here} has heard from {full_name} how you pay."}
  - {when: ship-lost, text: "You run into {full_name} at {here}. You talk about the old ship, and leave out the end."}
  - {when: killed, text: "It was near {here} that {full_name} died. You bring the ship in without the radio on."}
  - {when: killed, text: "Someone at {here} asks whether {name} is still with you."}
