starlane-play(1)

# NAME

starlane-play - referee a solo campaign from a save file

# SYNOPSIS

*starlane play new* [*--game* _GAME_] [*-s* _FILE_|*--no-sector*] [_FLAGS_]

*starlane play* [_ACTION_...] [*--save* _FILE_]

# DESCRIPTION

Referees a campaign of 74XX Star Trader, Five Parsecs From Home or the OpenD6 starship rules, or keeps a freeform game for rules of your own. The campaign is kept in one file, called the save.

With no action, *play* opens the game on a full screen, and offers to start one if there is no save. With *--plain*, on a dumb terminal, or in a window smaller than 60 by 18, it opens a line prompt instead. Anything that you can type in either also works as the _ACTION_ of a single command. On a typed or piped line, *;* goes between commands, except in quotation marks or in free text such as a note. If you pipe commands in, they run in order until one is refused. To carry on after a refusal, use *starlane-batch*(1).

Every move is written to disk before it is reported, and the previous version of the save is kept as _FILE_.bak. If the rules forbid a move, nothing changes and the exit status is 1.

Sometimes the rules need you to make a choice, or to roll a die yourself. The command then exits with status 0, and its output has a *question*, which is saved with the game. Reply to it with *answer* _KEY_.

# THE FULL SCREEN

A small letter acts at once. A capital or a digit selects the row that shows it, the arrows move over a pane or the map, and Enter runs the selection. *?* lists every key, and *x* explains what is on the screen.

*:* takes any command, *m* lists the moves, *v* the views and *l* the log. *u* undoes, Ctrl-R redoes, and *q* quits. In Star Trader, *s* sells, *f* refuels and *b* buys.

# ACTIONS

Each game has its own moves, which change the campaign, and views, which only show it. *play help* lists them, and *play* _ACTION_ *--help* describes one with its flags. Every game also has these actions:

*status*
	Show the current state of the campaign.

*actions*
	List every move that is legal now, each as a complete command. In YAML and JSON, each move also has its *verb*, its *arguments* by name, its *cost* and its *odds*.

*answer* _KEY_
	Answer the question that the game has asked. If it asked for a die, give the face, several faces at once, or *auto* to let starlane roll it.

*undo* [*answer*], *redo*
	Take back the last move with its dice, or make it again. You can go back 60 moves. *undo answer* takes back only your last answer.

*set* [_KEY_ _VALUE_]
	Change any value of the game, whatever the rules say. *set* alone lists the keys. After *set dice ask* you roll every die yourself, until you type *set dice seeded*.

*note* _TEXT_, *roll* _DICE_|_TABLE_, *ask* [_LIKELIHOOD_] [_QUESTION_]
	Write a note, roll dice or a table, or ask a yes-or-no question. Each is recorded in the journal, and does not affect what the game's own dice will roll. A table can name the places around you, and your people and threads.

*tables* [_WORD_]..., *tables show* _TABLE_
	List the tables that you can roll, or show one. In Five Parsecs, type *tables list*.

*person* _NAME_ [_KEY_=_VALUE_]...
	Add a person where you are, or change one. The keys are *role*, *at*, *polity*, *wants*, *notes*, *secret*, *hidden* and *name*. *notes+=*_TEXT_ adds to the notes.

*thread* _NAME_ [_KEY_=_VALUE_]..., *thread* _NAME_ *+*_N_|*-*_N_
	Open a thread of the story, or change one. The keys are *clock*, such as 0/6, *at*, *polity*, *notes*, *secret*, *hidden* and *name*. A signed number fills or empties segments of the clock.

*counter* _NAME_ [*+*_N_|*-*_N_|_N_]
	Add to a number of your own, take from it, or set it. *status* gives them all as *counters*.

*keep* [*person*|*thread*] [_NAME_]
	Keep the last table's result as a person or a thread.

*close* _THREAD_ [*outcome=*_TEXT_], *forget* [*person*|*thread*|*counter*] _NAME_
	End a thread as part of the story, or simply remove something. *undo* takes back these and the four above.

*people*, *threads*, *look* [_THING_]
	List the people or threads that you know, or show a person, a thread or a place. *look* alone shows where you are.

*map* [_HEXES_]
	Draw the systems around you, with their names, links and polities.

*ledger* [*all*]
	List the last 20 sums that you gained or spent, or all of them.

*journal*
	Print the campaign so far as Markdown. With *--format lonelog* it uses Lonelog, a notation for solo games. As a PDF it starts with a map of the voyage.

*help* [_ACTION_|_TERM_]
	List the game's actions, or explain one action or one term of the game. *help all* explains every action, and *help glossary* prints every term.

# FREEFORM

The freeform game has no rules of its own. *scene* [_TITLE_] begins a scene, which has a twist on 1 or 2 of a d6; *set twists* _N_ changes that. *travel* _PLACE_ goes somewhere, charts what lies around it, and begins a scene there. *visit* finds a patron, a job and a rumour, and *keep* remembers them. *nearby* and *map* show what you have charted.

# FLAGS

*--save* _FILE_
	Use this save. The default is $STARLANE_SAVE, or starlane-save.yaml if that is not set.

*--dice* _FACES_|*ask*
	Roll the dice for this move yourself. With *new*, *--dice ask* applies to the whole campaign.

*--total* _N_
	In OpenD6, give the total that a player rolled, with a move or as the answer to a question about dice.

*--plain*
	Open the line prompt, in place of the full screen. It suits a screen reader.

*--explain*
	Show every die, modifier, table row and ruling.

*--tables* _DIR_
	Copy your own tables from _DIR_ into the save, including any that replace built-in tables. A new freeform game copies every table there.

*-o*, *--output* _FILE_; *--format* _FORMAT_; *-q*, *--quiet*
	See *starlane*(1). A view can also be written as Markdown, CSV, TSV or PDF. The journal can be written as Markdown, Lonelog, PDF, YAML or JSON.

*--story*
	With *journal*, keep only the scenes, notes, oracle answers and turning points.

*--at* _SYSTEM_
	With *roll*, roll the table as if you were at that system.

*--player*
	With *people*, *threads*, *look*, *roll* or *visit*, leave out your own secrets and hidden entries.

*--paper* _SIZE_
	Set the page size of a PDF.

*--odds*, *--mod* _N_, *--unique*, *--advantage*, *--disadvantage*, *--skill* _DIE_, *--crew* _DIE_, *--helped*, *--hindered*
	These work with *roll* as they do in *starlane-roll*(1).

*--likelihood* _L_, *--chance* _PERCENT_, *--oddspace*, *--risk* _LEVEL_
	These work with *ask* as they do in *starlane-ask*(1).

*-n*, *--repeat* _N_
	Repeat a *roll* or an *ask* _N_ times, up to 100.

It is an error to give a flag that the action does not use.

# FLAGS OF NEW

*--game* *star-trader*|*five-parsecs*|*opend6*|*freeform*
	Choose the game. The default is *star-trader*.

*--seed* _TEXT_
	Set the seed, which determines the sector and every die. Without this flag, starlane picks one. Either way, YAML and JSON give it as *seed*. With *roll*, *ask* or *visit*, the flag determines only that roll.

*-s*, *--sector* _FILE_; *--player*
	Play on your own sector, or on the map of another save. The map is copied into the new save. With *--player*, the copy leaves out the game master's secrets.

*--preset* *book*|*settled*; *--density* _DENSITY_
	Play on a new sector with these settings of *starlane-gen-sector*(1). Star Trader and freeform generate a sector by default.

*--no-sector*
	Play without a map.

*--force*
	Replace an existing save.

*--ship* _SHIP_
	Choose your ship. Star Trader has trader, courier, explorer, freighter and hauler. OpenD6 has freighter, scout, fighter and cruiser.

*--captain* _NAME_
	In Star Trader, name your captain. A name is made up unless you give one.

*--house* _RULE_
	In Star Trader, use a house rule: working-capital, lean-markets, note-due or open-amends. For a campaign of 200 ticks, long-haul turns on open-amends and nine more, each of which also works alone: sagging-markets, limited-stock, dear-contraband, rising-payments, rising-trouble, fair-missions, rich-routes, rival-trader and ambitions. This flag can be repeated.

*--ambition* survey|trading-house|relief
	In Star Trader, choose your goal, and turn on the house rule ambitions.

*--pace* quick|stepwise
	In Five Parsecs, choose how often a turn stops for you. See *starlane-five-parsecs*(7).

*--start* _SYSTEM_
	Choose where to start. In Star Trader it must be a port where ships can dock. In the other games it can be any system of the sector, or any name if there is no sector.

*--name* _NAME_
	In a freeform game, name your character.

*--rating* _N_, *--skill* _SKILL_=_CODE_
	In OpenD6, set the rating of the ship's drive, or one of the crew's skills.

*--ship-file* _FILE_
	In OpenD6, start with the ship and the characters of a ship file.

# EXAMPLES

```
starlane play new --ship trader --seed 42
starlane play market
starlane play $(starlane play actions -q | sed -n 1p)
starlane play undo
starlane play person Ines Okoro role=harbourmaster
starlane play journal --story -o voyage.md
```

# SEE ALSO

*starlane*(1), *starlane-batch*(1), *starlane-map*(1), *starlane-simulate*(1), *starlane-five-parsecs*(7), *starlane-opend6*(1)
