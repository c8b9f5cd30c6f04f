starlane-five-parsecs(7)

# NAME

starlane-five-parsecs - keep the books of a Five Parsecs From Home campaign

# SYNOPSIS

*starlane play new --game five-parsecs* [*-s* _FILE_] [*--start* _SYSTEM_]

*starlane play* [_MOVE_ ...]

# DESCRIPTION

Leads you through each step of the campaign turn, does its arithmetic and keeps
the roster. Battles are fought on your table.

It is unofficial, and you need the book, which Modiphius publishes. It holds
none of the book's tables. It rolls the dice, names the table to look up and
asks what came of it, unless you have entered that table; see
*starlane-tables*(1). A table's dice, an XP award and the cost of an upgrade or
course are asked only once.

_WHO_ is a character's first name, or its start. A move that is given without
its optional words asks for them.

# MOVES AT ANY STEP

*next*
	Finish this step and go on.

*record* [_WHO_] _EFFECT_[, _EFFECT_]...
	Enter what the book gave or took.

*lookup* _TABLE_ [_WHO_]
	Make an extra roll on a table.

*enlist* [_NAME_] [engineer|bot|soulless] [_SCORE_=_N_]...
	Add a character. The scores are reactions, speed, combat, toughness, savvy,
	luck, xp and sick-bay.

*remove* crew|item|rival|patron|job|quest [_NAME_]
	Strike something off the record.

# MOVES OF THE TURN

*muster*, *quick-start*
	Enter the first crew by answering questions, or take six with blank scores.

*travel* [_WORLD_]
	Go to another world. Before the first turn, choose where to start.

*pay* [_CREDITS_], *repair* [_POINTS_], *heal* _WHO_
	Spend on the ship's debt, its hull, or a turn less in Sick Bay.

*task* _TASK_ [_WHO_...|rest|all], *again*
	Assign patron, train, trade, recruit, explore, track, repair, decoy or none;
	or repeat everyone's last task. *next* resolves them.

*give* [_ITEM_ _WHO_|stash [from _WHO_]]
	Move an item.

*fight* opportunity|quest|job [_N_]|rival [_NAME_], *lie-low*
	Choose the battle, or go without.

*bench* [_WHO_...]
	Leave characters out of the battle.

*initiative*, *reactions*, *event*, *round*
	Roll for the initiative, for reactions or for a Battle Event; skip to the
	next round.

*fell*, *knocked-out*, *fled*, *standing* [_WHO_...]
	Mark what became of characters, or take a mark back.

*result* [won|won-left|held|lost]
	End the battle: won and held the field, only won, only held it, or neither.

*upgrade* _WHO_ [_ABILITY_], *apply* [_WHO_]
	Spend XP on an ability; apply for Advanced Training.

*buy* _WHAT_ [_COUNT_], *sell* [_ITEM_ [from _WHO_]]
	_WHAT_ is military-weapon, gear, gadget, hand-gun, blade, colony-rifle,
	shotgun or ship.

# VIEWS

*status*, *roster*, *worlds*
	The campaign at a glance; the sheet to print; each world and its contacts.

*steps*, *tables*, *effects*
	The turn and your place in it; the tables that you may enter; the words
	that record a result, which also serve as columns of those tables.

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
