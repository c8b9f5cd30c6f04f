starlane-five-parsecs(7)

# NAME

starlane-five-parsecs - keep the records of a Five Parsecs From Home campaign

# SYNOPSIS

*starlane play new --game five-parsecs* [*-s* _FILE_] [*--start* _SYSTEM_] [*--pace* quick|stepwise]

*starlane play* [_MOVE_ ...]

# DESCRIPTION

Five Parsecs From Home is a solo miniatures game. Starlane leads you through each step of its campaign turn, does the arithmetic and remembers your crew. You fight the battles on your own table. *starlane help* _TERM_ explains a term of the game, such as *patron* or *stash*.

This support is unofficial, and you need the rulebook, which Modiphius publishes. Starlane includes none of the book's tables. It rolls the dice, tells you which table to look up, and asks you for the result. If you have entered that table (see *starlane-tables*(1)), it looks up the result itself. The first time that it needs a table's dice, an award of experience points (XP), or the cost of an upgrade or a course, it asks you and remembers the answer.

_WHO_ is any word of a character's name, or the start of it. If you leave out the optional words of a move, starlane asks for them.

# THE QUICK PACE

*--pace quick*, or *set pace quick*, shortens the turn. The default is stepwise, whose stops and questions suit a script.

At the quick pace, a move can be typed before its step, and the steps between pass by themselves. Tasks are resolved as soon as everyone has one, and *result* goes straight on to the post-battle steps. After the battle, *again* ends the turn, stays on the world and repeats the tasks.

When you look a row up, start your answer with its range to keep it, as in *41-47 Rope* or *6: 2 credits*. You are not asked about that row again. *starlane tables learned* writes the kept rows to your table folder.

# MOVES AT ANY STEP

*next*
	Finish this step and go on to the next.

*record* [_WHO_] _EFFECT_[, _EFFECT_]...
	Record something that you gained or lost. The *effects* view lists what you can write.

*lookup* _TABLE_ [_WHO_] [+_N_|-_N_]
	Make an extra roll on a table, with a modifier if you give one.

*remind* _TURNS_ _TEXT_
	Show the text again after that many turns.

*enlist* [_NAME_] [engineer|bot|soulless] [captain] [_KEY_=_VALUE_]...
	Add a character. The keys are reactions, speed, combat, toughness, savvy, luck, xp, sick-bay, name, species, class and notes.

*describe* _WHO_ _KEY_=_VALUE_..., *captain* _WHO_
	Change a character's details, or name the captain.

*weapon* _NAME_ _KEY_=_VALUE_...
	Enter the profile of every item with this name. The keys are range, shots, damage and traits.

*remove* crew|item|rival|patron|job|quest|row|reminder [_NAME_]
	Remove something from the campaign. A kept row is named by its table and any roll in its range, as in *remove row loot 43*.

# MOVES OF THE TURN

*muster*, *quick-start*
	Create your starting crew. *muster* asks for each detail, and *quick-start* gives you six characters with blank scores.

*travel* [_WORLD_]
	Go to another world. Before the first turn, this chooses where you start.

*pay* [_CREDITS_], *repair* [_POINTS_], *heal* _WHO_
	Spend credits to reduce the ship's debt, to repair its hull, or to shorten a character's time in Sick Bay by one turn.

*task* _TASK_ [_WHO_...|rest|all], *again*
	Give characters a task for this turn: patron, train, trade, recruit, explore, track, repair, decoy or none. *again* repeats everyone's last task. The tasks are resolved when you type *next*.

*trade*
	At the quick pace, pay for another Trade roll during the Equipment step.

*give* [_ITEM_ _WHO_|stash [from _WHO_]]
	Move an item to a character, or to the Stash of spare items.

*fight* opportunity|quest|job [_N_]|rival [_NAME_], *lie-low*
	Choose this turn's battle, or have no battle.

*bench* [_WHO_...]
	Leave characters out of the battle.

*initiative*, *reactions*, *event*, *round*
	Roll for the initiative, for reactions or for a Battle Event. *round* skips to the next round.

*fell*, *knocked-out*, *fled*, *standing* [_WHO_...]
	Record that characters became casualties, were knocked out or fled. *standing* takes that back.

*result* [won|won-left|held|lost] [fell|knocked-out|fled _WHO_...]...
	End the battle. *won* means that you won and held the field, *won-left* that you won but did not hold it, *held* that you held it without winning, and *lost* that you did neither.

*upgrade* _WHO_ [_ABILITY_], *apply* [_WHO_]
	Spend XP to improve an ability, or apply for Advanced Training.

*buy* _WHAT_ [_COUNT_], *sell* [_ITEM_ [from _WHO_]]
	Buy or sell equipment. _WHAT_ is military-weapon, gear, gadget, hand-gun, blade, colony-rifle, shotgun or ship.

*end-turn*
	Spend nothing more after the battle, and go on to the events that end the turn.

# VIEWS

*status*
	Show a summary of the campaign.

*roster*
	Show the crew sheet, with a card for each character, which you can print.

*worlds*
	List each world with its Patrons and Rivals.

*steps*
	List the steps of the turn, and mark the current one.

*tables*
	List the book's tables that you can enter.

*kept-rows*
	List the rows of your book that you have kept.

*effects*
	List the words that record the result of a roll. They also work as columns in your tables.

# EXAMPLES

Start a campaign, and reach the first crew tasks:

```
starlane play new --game five-parsecs --seed 1
starlane play quick-start
starlane play record 6 credits, item Shotgun
starlane play next
starlane play next
starlane play task train all
```

Write the sample campaign's roster sheet:

```
starlane play roster --save samples/five-parsecs.yaml -o roster.md
```

# SEE ALSO

*starlane*(1), *starlane-play*(1), *starlane-tables*(1)
