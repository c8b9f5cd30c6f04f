starlane-simulate(1)

# NAME

starlane-simulate - have bots play many games of Star Trader

# SYNOPSIS

*starlane simulate* [*--games* _N_] [*--ticks* _N_] [*--ship* _SHIP_]... [*--house* _RULE_]... [*--plot* _FILE_] [_FLAG_]...

*starlane simulate* *--merge* [_RUN_]... [*--plot* _FILE_]

# DESCRIPTION

Bots play whole games through the same rules, legal actions and questions as a player. The report gives, for each ship and bot, how many games cleared the loan and when, how many never lost a ship, the cause of each first loss, and net worth over time, with 95% confidence intervals.

Games are numbered from 1. Game _N_ of the seed _S_ has the sector and dice of *starlane play new --seed* _S_-_N_. The result is the same on any number of threads, and on every platform.

# THE STUDY

*--games* _N_
	How many games for each ship and bot. The default is 200, or 1 with *--save*.

*--first* _N_
	The number of the first game. Numbers go up to 1,000,000.

*--ticks* _N_
	How long each game lasts, up to 2,400. The default is 240.

*--ship* courier|trader|freighter|explorer|hauler|all
	May be repeated, or list several with commas. The default is trader.

*--bot* advised|random|all
	The advised bot, which is the default, does what *starlane play advise* says. The random bot picks evenly among the legal actions and answers, but never retires or chooses *surrender* as a move.

*--house* working-capital|lean-markets|note-due|open-amends
	A departure from the book. May be repeated, or list several with commas.

*--preset* book|settled, *--density* sparse|standard|dense|cluster
	The kind of sector that is generated for each game.

*-s*, *--sector* _FILE_
	Play every game on this sector. The default is $STARLANE_SECTOR, if that is set. With *--player*, its secrets are removed first; without, they are in play, and the advised bot does not see them.

*--start* _SYSTEM_
	With a sector file, an open port to start from in place of the home port.

*--no-sector*
	Play without a map.

*--tables* _DIR_
	Also use your own tables in _DIR_.

*--seed* _TEXT_
	Without it a fresh seed is drawn, and reported. Ranges that are to be merged need the same one.

*--threads* _N_
	The default is one for each core.

# OUTPUT

*--format* text|yaml|json|markdown|csv|tsv, *-o*, *--output* _FILE_
	As in *starlane*(1). CSV and TSV have a row for each of *results*, with the net worth at the last tick.

*-q*, *--quiet*
	Print how many games cleared the loan, a line for each ship and bot.

*--plot* _FILE_
	Also draw four charts, as SVG, PDF or PNG by the file's extension. *--theme* and *--paper* are as in *starlane-map*(1).

*--save* _FILE_
	Write the first game of the range as a save of *starlane-play*(1), with its whole journal. It needs one ship and one bot. *--force* replaces a save that is there.

*--merge*
	Play nothing, and add up the runs in the _RUN_ files, or on standard input. A run is a report in YAML or JSON; a file may hold many as JSON lines. The result is byte for byte what one run of all those games gives. Runs of different studies, and ranges that overlap, are refused.

# EXAMPLES

Compare the ships:

```
starlane simulate --ship all --games 10 --seed 7 --plot ships.svg
```

Read one game, and play on from where the bot stopped:

```
starlane simulate --seed 7 --first 3 --ticks 40 --save game3.yaml
starlane play journal --save game3.yaml
starlane play advise --save game3.yaml
```

Run two ranges apart, and merge them:

```
starlane simulate --seed 7 --games 5 -o a.json
starlane simulate --seed 7 --games 5 --first 6 -o b.json
starlane simulate --merge a.json b.json --format text
```

# SEE ALSO

*starlane*(1), *starlane-play*(1), *parallel*(1)
