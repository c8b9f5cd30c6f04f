starlane(1)

# NAME

starlane - star sectors, maps, an oracle and solo campaigns for science-fiction tabletop games

# SYNOPSIS

*starlane* _COMMAND_ [_FLAGS_]

*starlane help* [_COMMAND_|_TERM_|*glossary*]

*starlane* *--help* | *--version* | *--licences*

# DESCRIPTION

Starlane generates sectors of star systems and draws them as maps. A sector's file also holds a game master's own polities, people and stories. Starlane rolls dice and random tables, and answers yes-or-no questions. It also referees solo campaigns of 74XX Star Trader, Five Parsecs From Home and the OpenD6 starship rules, and keeps a freeform game for rules of your own.

*starlane help* _TERM_ explains a term of those games, such as *tick* or *oddspace*, and *starlane help glossary* prints every term. If the word is also the name of a command, you get that command's help.

# COMMANDS

*starlane-gen-sector*(1)
	Generate a system, a subsector, a sector or a region.

*starlane-map*(1)
	Draw a sector as SVG, PDF, PNG or text, or make a PDF atlas of it.

*starlane-system*(1), *starlane-list*(1)
	Describe one system, or list systems, polities, people and threads.

*starlane-edit*(1), *starlane-convert*(1)
	Change a sector file in place, or write it in another format.

*starlane-visit*(1), *starlane-advance*(1)
	Give one screen for a crew's arrival at a system, or let the polities make their moves for a season.

*starlane-roll*(1), *starlane-ask*(1), *starlane-tables*(1)
	Roll dice or a table, answer a yes-or-no question, or manage your tables.

*starlane-port*(1), *starlane-route*(1), *starlane-encounter*(1)
	Roll a port, plan a journey or roll an encounter for 74XX Star Trader, without a saved game.

*starlane-opend6*(1)
	Run one procedure of the OpenD6 starship rules.

*starlane-play*(1), *starlane-simulate*(1)
	Referee a campaign, or have bots play many games.

*starlane-batch*(1)
	Run many commands in one process, for a script or a chat bot.

*starlane-completion*(1)
	Print the tab completion script for bash, zsh or fish.

# SYSTEMS AND PROFILES

Each star system has a profile, such as 32M2A3X-4K. Its nine fields are access (Ac), hazard (Hz), resource (Rx), population (Pp), power (Pw), tension (Tn) and distinctiveness (Dx), and after the dash network importance (Ni) and network role (Nr). A profile of seven characters leaves out the last two.

Where a command takes a _SYSTEM_, it tries to read it as an id (ORT-CAS-C0304), the last part of an id (C0304, or 1910 on an imported map), a profile, and then a name in upper or lower case.

# SHARED FLAGS

Data goes to standard output, and messages go to standard error. If the output pipe is closed, the command stops without a message. A flag whose value is empty or missing is an error. If a flag that takes one value is given twice, the last value counts, and a warning says so.

*--format* _FORMAT_
	Choose the output format. Without this flag, the extension of the *-o* file decides. Otherwise the format is text on a terminal and YAML anywhere else, except that a piped map is SVG and a journal is Markdown. YAML and JSON have the same keys. CSV and TSV hold the first list in that data, with a row for each item. You can append Markdown from several commands to make one document.

*-o*, *--output* _FILE_
	Write to _FILE_, or to standard output if it is *-*. An existing file is replaced atomically, so a command that fails leaves it as it was. Its permissions are kept, and a symbolic link is followed. A pipe or a device is written to directly.

	If _FILE_ holds a campaign, or a sector with a history of edits, its old contents are kept as _FILE_.bak, or _FILE_.bak2 and so on if that exists. A warning says so.

	Starlane refuses to replace a file that the command reads. The exceptions are *convert*, *gen-sector --extend* and *simulate --merge*, which can update an input file if they keep its format and it is not a save. Unless you give *--format*, starlane also refuses an extension such as .xlsx, which names a format that the command cannot write.

*-q*, *--quiet*
	Print only the answer, for use in *$(...)*.

*--seed* _TEXT_
	Get the same result every time, on every platform. Without this flag, starlane picks a new seed and includes it in the output, except with *-q*.

*--dice* _FACES_|*ask*
	Use dice that you rolled yourself, such as 3,4,6, in the order in which the rules roll them. With *ask*, you are asked for each die on the terminal. It is an error to give too few faces, or a face that the die does not have. Extra faces cause a warning.

*--explain*
	Show every die, modifier, table row and ruling that led to the answer.

*-n*, *--repeat* _N_
	Roll _N_ times, up to a billion. Each result is written as soon as it is rolled, as one YAML document, one line of JSON, or one line with *-q*.

*-s*, *--sector* _FILE_
	Read the sector from this YAML, JSON, TSV or CSV file, or from standard input if it is *-*. It may also be a file from Traveller or Sectors Without Number, as *starlane-convert*(1) describes. Every command that reads a sector also accepts a save of *starlane-play*(1), and then uses that campaign's map, though not its ship or standing.

*--player*
	Leave out whatever the game master (GM) has hidden in the sector. Warnings about the file that could reveal a secret are left out too.

*--tables* _DIR_
	Look for your own tables in _DIR_, as well as in your table folder.

# ENVIRONMENT

*STARLANE_SECTOR*
	The sector file to use when *-s* is not given.

*STARLANE_SAVE*
	The saved campaign to use when *--save* is not given.

*XDG_DATA_HOME*
	Your table folder is starlane/tables inside this folder. The default is ~/.local/share, and a relative path is ignored.

*XDG_CACHE_HOME*
	With 20 or more table files, starlane notes which of them replace a built-in table, in the folder starlane inside this one. The default is ~/.cache. You can delete that folder at any time.

*NO_COLOR*
	Turns colour off.

# EXIT STATUS

*0*
	The command succeeded. That includes a failed roll of the dice, and a list with nothing in it.

*1*
	The request was valid but cannot be carried out. For example, there is no route, the rules forbid the move, or a table fails its check.

*2*
	The command line or an input file is wrong.

*3*
	The operating system reported a failure, such as a full disk.

# LIMITS

An input file must be UTF-8, or UTF-16 with a byte-order mark, and can have at most 64 MB and 4 million lines. A YAML or JSON document can have 4 million values in all, a million in one list, and 64 levels of nesting. YAML aliases can copy 200,000 values in all. A region can have 256 sectors, and a PNG 200 megapixels. Anything over a limit is refused at once.

# EXAMPLES

```
starlane gen-sector --name Cassian --seed 42 | tee cassian.yaml | starlane map -o cassian.pdf
starlane list cassian.yaml --where 'pp>=4' -q
starlane roll 4d6kh3 --odds
starlane play new -s cassian.yaml --ship trader
```

# LICENCE

The code is under the MIT licence. The rule tables are under the licences of the books that they come from. *starlane --licences* prints the credits.
