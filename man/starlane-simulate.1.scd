starlane-simulate(1)

# NAME

starlane-simulate - have bots play many games of Star Trader

# SYNOPSIS

*starlane simulate* [*--games* _N_] [*--ticks* _N_] [*--ship* _SHIP_]... [*--house* _RULE_]... [*--plot* _FILE_] [_FLAG_]...

*starlane simulate* *--merge* [_RUN_]... [*--plot* _FILE_]

# DESCRIPTION

Bots play whole games of 74XX Star Trader, with the same rules, moves and questions as a player. For each ship and bot, the report says how many games paid off the ship's loan and when, and how many never lost a ship. It also gives the cause of each game's first loss, the captain's net worth over time, the ports visited, and where the money came from. Estimates come with 95% confidence intervals.

Games are numbered from 1. With the seed _S_, game _N_ has the same sector and dice as *starlane play new --seed* _S_-_N_. The result is the same with any number of threads, and on every platform.

# WHAT TO SIMULATE

*--games* _N_
	Play this many games with each ship and bot. The default is 200, or 1 with *--save*.

*--first* _N_
	Start at the game with this number. The numbers go up to 1,000,000.

*--ticks* _N_
	End each game after this many ticks, up to 2,400. One trip takes about a tick. The default is 240.

*--ship* courier|trader|freighter|explorer|hauler|all
	Choose the ship. Repeat the flag, or use commas, for several. The default is trader.

*--bot* advised|random|shuttle|all
	Choose who plays. The advised bot, which is the default, does what *starlane play advise* says. The random bot picks any legal move or answer with equal chance, except that it never makes the moves *retire* and *surrender*. The shuttle bot follows the advice for 24 ticks, and then only flies between the best two ports nearby.

*--house* _RULE_
	Use a house rule of *starlane-play*(1), such as long-haul. Repeat the flag, or use commas, for several.

*--preset* book|settled, *--density* sparse|standard|dense|cluster
	Generate each game's sector with these settings of *starlane-gen-sector*(1).

*-s*, *--sector* _FILE_
	Play every game on this sector, or on the map of this save. The default is $STARLANE_SECTOR, if that is set. With *--player*, the hidden systems, fields and routes are removed first. Otherwise they are part of the game, but the advised bot does not know about them.

*--start* _SYSTEM_
	With a sector file, start at this port. It must be one where ships can dock.

*--no-sector*
	Play without a map.

*--tables* _DIR_
	Also use your own tables in _DIR_.

*--seed* _TEXT_
	Get the same games every time. Without this flag, starlane picks a new seed and reports it. Runs that you plan to merge need the same seed.

*--threads* _N_
	Use this many threads. The default is one for each core.

# OUTPUT

*--format* text|yaml|json|markdown|csv|tsv, *-o*, *--output* _FILE_
	See *starlane*(1). CSV and TSV have a row for each item of *results*, and give the net worth only at the last tick.

*-q*, *--quiet*
	Print how many games paid off the loan, on one line for each ship and bot.

*--plot* _FILE_
	Also draw four charts. The extension of _FILE_ chooses SVG, PDF or PNG. *--theme* and *--paper* work as in *starlane-map*(1).

*--save* _FILE_
	Write the first game as a save for *starlane-play*(1), with its whole journal. You must choose just one ship and one bot. Add *--force* to replace an existing save.

*--merge*
	Combine earlier reports instead of playing. They are read from the _RUN_ files or from standard input, as YAML or JSON. One file can hold many reports as lines of JSON. The result is exactly what one run of all those games would give. Reports are refused if their settings differ, or if their game numbers overlap.

# EXAMPLES

Compare the ships:

```
starlane simulate --ship all --games 10 --seed 7 --plot ships.svg
```

Read the journal of one game, and get advice on continuing it:

```
starlane simulate --seed 7 --first 3 --ticks 40 --save game3.yaml
starlane play journal --save game3.yaml
starlane play advise --save game3.yaml
```

Run two ranges of games separately, and merge them:

```
starlane simulate --seed 7 --games 5 -o a.json
starlane simulate --seed 7 --games 5 --first 6 -o b.json
starlane simulate --merge a.json b.json --format text
```

# SEE ALSO

*starlane*(1), *starlane-play*(1), *parallel*(1)
