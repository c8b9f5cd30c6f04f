# What clients do for a living, how they offer a job, and how they take its result.
trade:
  - "freight agent"
  - "ship's chandler"
  - "notary"
  - "warehouse keeper"
  - "auctioneer"
  - "union treasurer"
  - "grounded captain"
  - "hotel keeper"
  - "salvage dealer"
  - "pawnbroker"
  - "retired pilot"
  - "insurance agent"
  - "market gardener"
  - "dockside doctor"
  - "bar owner"
  - "tug owner"
  - "wholesale grocer"
  - "shipping clerk"
  - "bankrupt's trustee"
  - "co-operative's secretary"

official:
  - "consular clerk"
  - "protocol officer"
  - "deputy minister"
  - "naval attaché"
  - "governor's secretary"
  - "port commissioner"
  - "retired ambassador"
  - "treasury agent"
  - "customs prefect"
  - "liaison officer"
  - "under-secretary"
  - "staff captain"
  - "council whip"
  - "travel officer"

covert:
  - "dealer in antiques"
  - "disbarred lawyer"
  - "night porter"
  - "bookmaker"
  - "florist"
  - "piano tuner"
  - "former police inspector"
  - "travel agent"
  - "laundry owner"
  - "cultural attaché"
  - "dentist"
  - "pardoned smuggler"
  - "marriage broker"
  - "lay preacher"

offer:
  - "{Introduction}, hires you to {errand}."
  - "You shake hands with {introduction}, and agree to {errand}."
  - "{Introduction}, has been turned down by [two|three|four] captains, and asks you to {errand}."
  - "The notice leads you to {introduction}, who needs someone to {errand}."
  - "{Introduction}, walks once round the {ship} before asking you to {errand}."
  - "Over [noodles|bad tea|a shared pot of something], {introduction}, gets you to {errand}."
  - "You are to {errand}, for {introduction}."
  - "{Introduction}, is waiting on your ramp with the papers already filled in. You are to {errand}."
  - "The job is to {errand}, and the client is {introduction}."
  - "{Introduction}, talks for an hour, and what it comes to is that you should {errand}."
  - "You sign with {introduction}, to {errand}."
  - "It takes {introduction}, about a minute to engage you to {errand}."
  - "{Introduction}, asks whether you have ever had to {errand}. You say that you have."
  - "{hand} brings {introduction}, aboard to ask whether you could {errand}."
  - "{broker} knows somebody who knows {introduction}, and so you come to {errand}."
  - {when: trade, text: "{Introduction}, shouts over the noise of a loader that you are to {errand}."}
  - {when: trade, text: "In a back office full of other people's parcels, {introduction}, asks you to {errand}."}
  - {when: trade, text: "{Introduction}, writes the terms on the lid of a crate. You will {errand}."}
  - {when: trade, text: "{Introduction}, haggles from habit, and then begs you to {errand}."}
  - {when: official, text: "After [two|three] waiting rooms you reach {introduction}, who instructs you to {errand}."}
  - {when: official, text: "{Introduction}, regrets that no proper ship is free, and that you will have to {errand}."}
  - {when: official, text: "A note on thick paper from {introduction}, invites you to {errand}."}
  - {when: official, text: "On behalf of {issuer}, {introduction}, engages you to {errand}."}
  - {when: official, text: "{Introduction}, stamps four copies of an order to {errand}."}
  - {when: covert, text: "{Introduction}, turns up the radio before asking you to {errand}."}
  - {when: covert, text: "The advertisement was for something else. What {introduction}, wants is for you to {errand}."}
  - {when: covert, text: "{Introduction}, sits down behind you on the dock tram, and asks the window whether it would {errand}."}
  - {when: covert, text: "Nothing is written down. For {introduction}, you will {errand}."}

offer-again:
  - {when: last-done, text: "{client_name} was pleased about {last_job}, and now wants you to {errand}."}
  - {when: last-done, text: "\"You did {last_job},\" says {client_name}, and takes the notice down. This time you are to {errand}."}
  - {when: last-done, text: "It is {client_name} again, who has been telling people about {last_job}. Could you {errand}?"}
  - {when: last-done, text: "{client_name} remembers how you take your tea, and asks you to {errand}."}
  - {when: last-done, text: "After {last_job}, {client_name} does not bother with references. You are to {errand}."}
  - {when: last-done, text: "{client_name} has kept one back for you: to {errand}."}
  - {when: last-done, text: "You know the handwriting on the notice. {client_name} needs you to {errand}."}
  - {when: last-done, text: "{client_name} promises that it will be nothing like {last_job}. You have only to {errand}."}
  - {when: last-done, text: "{client_name} sees the {ship} on the arrivals board, and is at the berth before you. You are to {errand}."}
  - {when: steady, text: "{client_name} now calls the {ship} \"our ship\", and wants it to {errand}."}
  - {when: steady, text: "There is a chair in {client_name}'s office that has become yours. From it you agree to {errand}."}
  - {when: steady, text: "{client_name} just slides the papers across. You read later that you are to {errand}."}
  - {when: steady, text: "You and {client_name} spend longer on the gossip than on the job, which is to {errand}."}
  - {when: last-setback, text: "{client_name} goes over what went wrong with {last_job}, point by point, and then asks you to {errand}."}
  - {when: last-setback, text: "\"All of it, this time,\" says {client_name}, who has not forgotten {last_job}. You are to {errand}."}
  - {when: last-setback, text: "{client_name} has added a page to the contract since {last_job}. The rest says that you will {errand}."}
  - {when: last-setback, text: "{client_name} reckons that you half owe a favour for {last_job}, and wants you to {errand}."}
  - {when: let-down, text: "{client_name} looks past you for any other captain, and there is none. In spite of {last_job}, you are to {errand}."}
  - {when: let-down, text: "Neither you nor {client_name} mentions {last_job}. You are to {errand}."}
  - {when: last-failed, text: "\"I lost a good deal by {last_job},\" says {client_name}. \"Now you can {errand}.\""}
  - {when: last-failed, text: "You ask {client_name} for a chance to make up for {last_job}. The chance is to {errand}."}
  - {when: last-abandoned, text: "{client_name} asks whether you mean to finish this one, unlike {last_job}. It is to {errand}."}
  - {when: let-down-often, text: "{client_name} has stopped expecting anything of you, and asks almost cheerfully that you {errand}."}

offer-amends:
  - "{Introduction}, does not offer you a chair. To be heard again by {issuer}, you will {errand}."
  - "The terms of {issuer} are read to you by {introduction}. You are to {errand}, for nothing."
  - "{Introduction}, has your file open, and it is thick. You may begin to thin it if you {errand}."
  - "There is no fee and no handshake. {Introduction}, says that {issuer} expects you to {errand}."

done:
  - {when: "!last-done !last-setback !let-down", text: "{client} sends two words, \"Good. Thanks,\" and has paid extra for the full stop."}
  - {when: "!last-done !last-setback !let-down", text: "A message from {client} asks how to spell your name, for next time."}
  - {when: "!last-done !last-setback !let-down", text: "{client} had a second ship standing by, you learn, and has now let it go."}
  - {when: "!last-done !last-setback !let-down", text: "{client} calls to ask what went wrong, and has to be told twice that nothing did."}
  - "{client} sends a jar of something pickled, with no note."
  - "{client}'s receipt has a small drawing of the {ship} in the margin."
  - "You wire the news to {client}, who has already heard."
  - "{client} replies at such length that you save the rest for the next trip."
  - "{client}'s answer comes in the middle of the night there, within a minute."
  - {when: last-done, text: "{client} writes that this was even better than {last_job}."}
  - {when: last-done, text: "{client} no longer asks you to confirm arrival."}
  - {when: last-done, text: "\"As usual,\" says the whole of {client}'s message."}
  - {when: steady, text: "{client} has begun to sign with a first name."}
  - {when: steady, text: "{client} mentions that another captain offered to do it cheaper, and was shown the door."}
  - {when: last-setback, text: "{client} allows that this was tidier than {last_job}."}
  - {when: let-down, text: "{client} writes that you need not bring up {last_job} again, and nor will anyone else."}
  - {when: let-down, text: "\"That is one each,\" says {client}, who is still counting {last_job}."}
  - {when: let-down, text: "{client} had a letter of complaint ready, left over from {last_job}, and sends it to you torn in half."}

setback:
  - {when: "!amends", text: "{client} pays for the half that worked."}
  - {when: "!amends", text: "{client} goes through the fee with a red pen."}
  - "{client} says that it could have been worse, and lists the ways."
  - "You draft three reports to {client}, and send the shortest."
  - "{client} hears you out, and says, \"I see.\""
  - "{client} asks whether that is what you would call finished."
  - {when: last-done, text: "{client} had expected better, after {last_job}."}
  - {when: last-setback, text: "{client} remarks that it was the same with {last_job}."}
  - {when: let-down, text: "{client} admits that it is an advance on {last_job}."}

failed:
  - "{client} listens to the whole of your report, and cuts the line."
  - "You tell {client} yourself, before anyone else can. It does not help."
  - "{client}'s reply is an itemised list of what this has cost."
  - "There is no answer from {client}, then or later."
  - "{client} says that it was nobody's fault, in a voice that has settled whose."
  - "{client} asks you to repeat it, slowly, for someone else in the room."
  - "{client} had borrowed against this, it turns out."
  - {when: covert, text: "By evening {client}'s number belongs to a pet shop."}
  - {when: official, text: "{client}'s office states that it has never heard of the {ship}."}
  - {when: last-done, text: "\"And you did so well with {last_job},\" says {client}, which is worse than shouting."}
  - {when: steady, text: "{client} has vouched for you all over the port, and must now go round again."}
  - {when: let-down, text: "\"First {last_job},\" says {client}, \"and now this.\""}

abandoned:
  - "You send word to {client} that you are giving up {subject}. The reply is a receipt."
  - "You tell {client} to find another ship for {subject}. There is a long breath on the line."
  - "You had promised {client} that you would {errand}. You write to say that you will not."
  - "{client} learns from a dock clerk that you have dropped {subject}, and lets you know how that felt."
  - {when: last-done, text: "You back out of {subject}. {client} says that after {last_job} it had not seemed necessary to get it in writing."}
  - {when: let-down, text: "You give up {subject}. After {last_job}, {client} is not even surprised."}

# These three serve a plot that has no such ending, as when a player's table changes a mission's risk.
any-job-done:
  - "At {destination} you see {subject} through, just as {client} asked."
  - "The business of {subject} is over within an hour of reaching {destination}."

any-job-setback:
  - "At {destination} the business of {subject} goes half right, and you cannot mend the other half."

any-job-failed:
  - "At {destination} the business of {subject} falls apart in your hands."

# The complication that follows a setback or a failure.
aftermath:
  - {when: exposed, text: "By the next shift, every bar at {destination} has the story of {subject}, with your name in it."}
  - {when: exposed, text: "Somebody at {destination} sells the story of {subject} to a newsfeed, with a good picture of the {ship}."}
  - {when: exposed, text: "A copy of your agreement with {client} is left on a tram."}
  - {when: exposed, text: "A clerk of {target} opens a file, and writes the name of your ship on the cover."}
  - {when: penalty paid, text: "{client} then finds a clause about damages."}
  - {when: penalty paid, text: "A bill for breakages follows, in {client}'s own hand."}
  - {when: penalty paid, text: "Even the half fee arrives with a bite out of it."}
  - {when: witnessed, text: "A sweeper at {destination} saw all of it, and is deciding whom to tell."}
  - {when: witnessed, text: "As you leave, a blind twitches in the office across the dock."}
  - {when: witnessed, text: "Someone at {destination} has written down your hull number, and underlined it."}
  - {when: witnessed, text: "A crane driver had a perfect view of the whole job, and does not wave back."}
  - {when: flagged, text: "The port of {destination} puts a red tab on your card."}
  - {when: flagged, text: "The harbourmaster of {destination} takes a personal interest, and has your picture put up by the gate."}
  - {when: flagged, text: "From now on, the controllers at {destination} ask you to spell everything."}
  - {when: delayed, text: "Then come the statements, each to be made again to someone more senior."}
  - {when: delayed, text: "You spend a fortnight on a bench at {destination}, holding a numbered ticket."}
  - {when: delayed, text: "The one official who can close the matter of {subject} is on leave."}
  - {when: delayed, text: "An inquiry sits on the matter, mornings only."}
  - {when: wear has-modules, text: "You drove the {ship} hard over {subject}, and now there is a smell of hot varnish."}
  - {when: wear has-modules, text: "Somewhere in all this you clipped a gantry."}
  - {when: wear has-modules, text: "Afterwards {hand} shows you a part that used to be attached to something."}
  - {when: wear has-modules, text: "The {ship} comes out of it with a new noise."}

# A client is met at the port where the job was taken, once after it has ended.
met-in-port:
  - {when: last-done, text: "{client_name} hails you across the concourse at {here}, and makes you tell a stranger about {last_job}."}
  - {when: last-done, text: "Your first drink at {here} has been paid for by {client_name}, on account of {last_job}."}
  - {when: last-done, text: "At {here} you hear the story of {last_job} from someone who had it from {client_name}. It has grown."}
  - {when: last-done, text: "{client_name} passes on a dock tram at {here}, and lifts a hat to the {ship}."}
  - {when: last-done, text: "A stallholder at {here} asks if you are the one who did {last_job} for {client_name}, and gives you the fresh ones."}
  - {when: last-done, text: "{client_name} has left a note at your berth at {here}, to say how things turned out after {last_job}. They turned out well."}
  - {when: steady, text: "{client_name} has you to dinner at {here}, with the family and the good plates."}
  - {when: last-setback, text: "{client_name} nods to you at {here}: about half a nod, as for {last_job}."}
  - {when: last-setback, text: "You meet {client_name} in a lift at {here}, and have eleven floors in which to discuss {last_job}."}
  - {when: last-setback, text: "{client_name} is at {here}, still tidying up after {last_job}, and shows you the size of the file."}
  - {when: let-down, text: "{client_name} sees you on the concourse at {here}, remembers {last_job}, and takes an interest in a shop window."}
  - {when: let-down, text: "At {here}, {client_name} is telling another captain about {last_job}, and points."}
  - {when: let-down, text: "{client_name} has moved to a smaller office at {here} since {last_job}. You go round by the other corridor."}
  - {when: last-failed, text: "{client_name} is waiting at your berth at {here}, and wants only to hear what really happened about {last_job}. You tell it again."}
  - {when: last-failed, text: "Someone has chalked \"ask about {last_job}\" on your berth at {here}. It looks like {client_name}'s writing."}
  - {when: last-abandoned, text: "{client_name} stops you at {here} to say that another ship saw to {last_job}, and that it was not difficult."}

# This comes before a scene that does not name its port, to say which job it is.
which-job:
  - "Then there is the matter of {subject}."
  - "Next comes {client}'s business, {subject}."
  - "You see to {subject} first."
  - "{destination} means {subject}."
  - "It is time for {subject}."
  - "You have come about {subject}, for {client}."
  - "You get out {client}'s instructions about {subject}."
  - "That leaves {subject}."
  - "Now for {subject}."
  - "You are at {destination} on account of {subject}."
  - "You turn to what {client} sent you for: {subject}."
  - "As for {subject}, it goes like this."
  - "{hand} reminds you about {subject}, as if you could forget."
  - "You have been thinking about {subject} all the way to {destination}."
