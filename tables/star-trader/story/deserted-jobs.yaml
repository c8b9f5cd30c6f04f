# The plots of missions to a system where nobody lives. README.md describes the keys.
delivery:
  - id: the beacon lamp
    errand: "take a new lamp to the beacon at {destination}"
    why: "The old one has been flashing a rude word by accident."
    done: "You change the lamp at {destination} yourself, and the beacon prints you a receipt and a compliment."
  - id: the emergency stores
    errand: "restock the castaways' hut at {destination}"
    why: "The law requires biscuit there, whether or not anyone is wrecked."
    done: "The old biscuit at {destination} has been eaten, and the tin washed. You leave the new, and look round for a while."
  - id: the wreath
    errand: "lay a wreath at {destination}"
    why: "{client} was the last child born there, and is too old for the trip."
    done: "You find the right corridor at {destination}, and the right door, with heights pencilled on the frame. You hang the wreath there."
  - id: the robots' oil
    errand: "deliver [ten|thirty] drums of oil to the machines at {destination}"
    why: "They have ordered it themselves, and their credit is excellent."
    done: "The machines of {destination} line up for the oil in order of squeak."
  - id: the time capsule
    errand: "leave a school's time capsule at {destination}"
    why: "It has to be somewhere that nobody will peek."
    done: "You put the capsule on a shelf at {destination}, next to [six|eleven] others."
  - id: the expedition's cache
    errand: "lay a cache of food and air at {destination}"
    why: "An expedition will pass that way next year, coming back, it hopes."
    done: "You stack the cache at {destination} and flag it. On top you put a bottle that was not on the list."
  - id: the ashes
    errand: "scatter the ashes of {person} at {destination}"
    why: "The will asks for somewhere with no neighbours."
    done: "You let {surname} out of the lock at {destination}. It is everything that was asked for."

contested-delivery:
  - id: the claim hut
    errand: "put up a hut at {destination} before a rival firm does"
    why: "A roof and a stove make it a settlement, in law."
    done: "You have the stove lit at {destination} when the other firm's ship comes in. You ask them to wipe their feet."
    setback: "Both huts go up at {destination} in the same hour, back to back. The lawyers will be pleased."
    failed: "There is a hut at {destination} already, with a mat."
  - id: the control key
    errand: "take a new master key to the automatic works at {destination}"
    why: "Two companies own it, and each keeps changing the locks."
    done: "The works at {destination} takes the key, thinks, and changes the flag on its screen."
    setback: "The key turns halfway. The works now obeys {client} on alternate days."
    failed: "The works at {destination} swallows the key, and thanks you for handing in a forgery."
  - id: the dead drop
    errand: "leave a case in a locker at {destination}"
    why: "Two parties know the number of the locker, and only one is meant to."
    done: "You use the locker below, and chalk a mark that only the right party will understand."
    setback: "The right party gets the case, after the wrong one has had a look inside."
    failed: "As you pull away from {destination}, a ship that was pretending to be scrap lights up and goes in."

diplomats:
  - id: the neutral ground
    errand: "take Envoy {person} and a secretary to talks at {destination}"
    why: "It is the only place that neither side would mind the other having chosen."
    done: "The other delegation has got to {destination} first, and swept a room. Envoy {surname} is so touched as to concede a comma."
  - id: the flag
    errand: "carry Commissioner {person} and a bugler to {destination}"
    why: "A claim lapses unless a flag is raised there every ten years."
    done: "Commissioner {surname} reads the proclamation to an empty dock. You are asked to be the populace, and cheer."
  - id: the treaty inspectors
    errand: "take two treaty inspectors to {destination}"
    why: "They must certify that there is still no army there."
    done: "The inspectors look in every cupboard at {destination}, and sign. One of them says that it is the best part of the job."
  - id: the exile
    errand: "take the former minister {person} and a guard to {destination}"
    why: "It is called an appointment."
    done: "{surname} looks down the empty concourse of {destination}, and asks which way the office is. The guard, who must stay too, has brought cards."
  - id: the memorial party
    errand: "bring Senator {person} and a survivor to {destination}"
    why: "It is fifty years since the place was evacuated."
    done: "The senator makes a speech at {destination}. The survivor goes off alone, and comes back with a saucepan."
  - id: the machine's envoy
    errand: "carry the lawyer {person} and a technician to {destination}"
    why: "The station's computer has applied for citizenship."
    done: "{surname} is closeted with the computer of {destination} for three hours, and comes out having agreed to represent it."

covert-passengers:
  - id: the hermit
    errand: "put {person} and a year's food down at {destination}, and forget it"
    why: "{surname} has won a lottery, and has a large family."
    done: "{surname} stands on the dock at {destination}, listening to nobody ask for anything."
    setback: "{surname} is settled in, but a nephew's yacht was seen at the edge of the system."
    failed: "There is bunting up at {destination}. The family has guessed."
  - id: the change of ships
    errand: "take {person} and a bodyguard to meet another ship at {destination}"
    why: "The trail has to go cold somewhere."
    done: "The other ship is waiting behind the station with its lights off. {surname} crosses on a line, and was never aboard."
    setback: "The other ship is two days late, and a passing prospector sees you both."
    failed: "The ship that is waiting at {destination} is the one that {surname} was running from."
  - id: the duellists
    errand: "carry {person} and a second to a duel at {destination}"
    why: "It is illegal anywhere that has a policeman."
    done: "Both parties miss, at {destination}, and are so relieved that they go home in the same ship."
    setback: "{surname} is hit in the foot, which will be hard to explain at the ministry."
    failed: "The other party has brought a policeman."

patrol:
  - id: the scrappers
    errand: "escort a breaker's gang to {destination}"
    why: "Others have been helping themselves there, and are armed."
    done: "The poachers at {destination} count your guns and their own, and remember an appointment."
    setback: "The gang gets to work at {destination}, on what the poachers could not carry."
    failed: "The poachers have dug in at {destination}, and the gang votes to go home."
  - id: the robot ore train
    errand: "see a crewless ore train into {destination}"
    why: "It stops politely for anyone who asks, and thieves have noticed."
    done: "You answer every hail on the train's behalf, rudely. It reaches {destination} with all its wagons."
    setback: "While you are asleep, the train gives six wagons to a stranger who said please."
    failed: "Someone tells the train that it has arrived, and it unloads."
  - id: the first settlers
    errand: "escort two boats of settlers to {destination}"
    why: "They mean to try the place again, and carry all that they own."
    done: "The settlers look at {destination} for a long time, and then ask if you would wait while they look a bit more. They are still there when you leave."
    setback: "Raiders get the boat with the tools. The settlers will winter at {destination} and think again."
    failed: "One sight of a raider is enough, and the settlers turn for home."

survey:
  - id: the empty town
    errand: "find out whether {destination} could be lived in again"
    why: "{client} has bought it, unseen, at an auction."
    done: "The seals at {destination} hold and the water runs. You report that it wants only people, and curtains."
    setback: "Half of {destination} holds air. You cannot get the door open to the other half."
    failed: "Your instruments freeze at {destination} before they have told you anything, which may be the answer."
  - id: the extra heat
    errand: "learn why {destination} is two degrees warmer than it should be"
    why: "Nothing is supposed to be running there."
    done: "You trace the warmth to a greenhouse, where a gardening machine has carried on. You map eleven hectares of marrow."
    setback: "You narrow the warmth to one sealed deck, and there your cutter gives out."
    failed: "It is cold at {destination} when you get there. Whatever it was has been switched off, recently."
  - id: the drifting station
    errand: "measure the orbit of the old station at {destination}"
    why: "It is coming down some day, and a salvor wants to know which."
    done: "The station at {destination} has [nine|forty] years left. You feel that you should tell someone there."
    setback: "Your figures give the station between a month and a century."
    failed: "The station fires a thruster, by itself, and spoils three days of sums."

retrieval:
  - id: the left-behind safe
    errand: "fetch a bank's safe from {destination}"
    why: "It was too heavy for the evacuation, and the depositors' heirs have got organised."
    done: "The safe is where it was dropped, halfway to the dock at {destination}. You finish the trip."
    setback: "The safe has been opened from the back. You bring the deeds, which the thieves did not want."
    failed: "You find the dent in the deck where the safe used to be."
  - id: the station's mind
    errand: "bring away the computer core of {destination}"
    why: "It knows where everything was buried, and has been alone for too long."
    done: "The computer at {destination} asks if it may finish its sentence, which it began years ago. Then it comes quietly."
    setback: "You get the core out, but it has forgotten things on purpose."
    failed: "The computer locks every door at {destination} but the one that leads back to your ship."
  - id: the child's toy
    errand: "find a toy rabbit in a flat at {destination}"
    why: "{client} was told that they would be coming back for it, sixty years ago."
    done: "The rabbit is on the bed, tucked in."
    setback: "You bring back three rabbits from {destination}, and none may be the one."
    failed: "That side of {destination} is open to space, and the rooms are swept bare."

interdiction:
  - id: the secret depot
    errand: "stop a supply ship from stocking a cache at {destination}"
    why: "Someone means to have a base there before anyone objects."
    done: "You are sitting in the only berth at {destination} when the supply ship comes, with your washing out. It goes away."
    setback: "The supply ship drops half of its load in orbit, to be collected later."
    failed: "The cache at {destination} is full already, and has a sentry gun."
  - id: the waste ship
    errand: "turn back a ship that dumps reactor waste at {destination}"
    why: "Nobody lives there to complain, but {client}'s people hope to."
    done: "You film the waste ship with its doors open, and offer to swap the film for its absence."
    setback: "The waste ship leaves, lighter by half."
    failed: "The waste ship dumps its load across your bow, and you are the one who has to leave."
  - id: the handover
    errand: "break up a meeting of two gun-runners at {destination}"
    why: "Each is nervous, and it should not take much."
    done: "You hail one of them by the other's password. They leave {destination} in opposite directions, for good."
    setback: "They scatter, but some crates have already changed hands."
    failed: "They turn out to be brothers, and not nervous at all."

smuggling:
  - id: the buried tobacco
    errand: "hide [forty|ninety] bales of tobacco at {destination}"
    why: "Somebody else will take it on from there, when the patrols have changed."
    done: "You stack the tobacco in the chapel at {destination}, behind the organ, where there is evidently a place for it."
    setback: "The hiding place at {destination} leaks, and you can keep only the top bales dry."
    failed: "The hiding place at {destination} is full of customs officers, who have been there a week and are glad of company."
  - id: the forbidden parts
    errand: "leave embargoed drive parts for a ship that calls at {destination}"
    why: "It cannot show itself at any port with people in it."
    done: "A ship with no lights takes the parts at {destination}, and flashes one word, which is \"bless\"."
    setback: "The ship comes, but takes fright with half of the parts still on the dock."
    failed: "A patrol is using {destination} for an exercise, and you have to drop the parts into the sun."
  - id: the false labels
    errand: "have a load of wine relabelled by the machines at {destination}"
    why: "It will then have come from there, and no embargo names the place."
    done: "The machines oblige. {destination}, which has no vines and no people, has had an excellent year."
    setback: "The machines stick half of the labels on upside down."
    failed: "The machines at {destination} are honest, and report you by radio while you wait."

sabotage:
  - id: the robot arsenal
    errand: "stop an automatic shell factory at {destination}"
    why: "Its war ended long ago, but someone has started collecting."
    done: "You find the switch. It is marked \"Off\", and nobody had been to look."
    failed: "The factory at {destination} repairs itself faster than you can break it, and then starts on you."
  - id: the relay
    errand: "silence an unmanned relay at {destination}"
    why: "A certain order must not arrive until it is too late to obey."
    done: "You put a bucket over the relay's horn, and tie it on."
    failed: "The relay sends one last message, which is your picture."
  - id: the hidden fuel dump
    errand: "empty a secret fuel dump at {destination}"
    why: "A raid is being planned round it."
    done: "You open the cocks, and {destination} has a ring for an afternoon."
    failed: "The tanks at {destination} are dummies, and the alarm on them is real."

espionage:
  - id: the weapon test
    errand: "watch a secret test at {destination}"
    why: "The place was chosen because nobody would be there to see."
    done: "You lie among the scrap at {destination} with a camera. A small moon is there, and then it is not."
    failed: "The scrap that you hide in turns out to be the target. You leave early and conspicuously."
  - id: the traffic log
    errand: "copy the beacon's log at {destination}"
    why: "It notes every ship that passes, including those that were elsewhere."
    done: "The beacon gives up its log to anyone who asks nicely. One name is in it eleven times."
    failed: "The log at {destination} was wiped an hour ago, and its one entry is you."
  - id: the sealed laboratory
    errand: "photograph a closed laboratory at {destination}"
    why: "It was shut in one night, and its staff all given pensions."
    done: "You photograph every bench, and the thing in the tank, and do not stay to see if it has moved."
    failed: "The laboratory's guard machines have not been told that it is closed."

black-op:
  - id: the false wreck
    errand: "leave some wreckage at {destination}"
    why: "A ship that is still flying needs to have been lost."
    done: "You strew plates, a lifebelt and one shoe. It is rather moving."
    failed: "A survey party comes round the moon while you are arranging the shoe."
  - id: the prisoner
    errand: "collect {person} from a cell at {destination}"
    why: "It is a prison with one inmate and no staff, and it is on nobody's budget."
    done: "{surname} has kept the cell very tidy, and asks who is in power."
    failed: "The door at {destination} needs two keys, and you were given one."
  - id: the erased colony
    errand: "remove every trace of a camp at {destination}"
    why: "There is to be an inquiry into whether it existed."
    done: "You take down the wire and rake the ground. You keep one tin mug, which was not in your orders."
    failed: "The inquiry has come early, and is standing in the camp."
