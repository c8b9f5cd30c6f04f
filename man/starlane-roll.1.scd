starlane-roll(1)

# NAME

starlane-roll - roll dice or a table, or give their exact odds

# SYNOPSIS

*starlane roll* _DICE_|_TABLE_|_FILE_[#_TABLE_] [_OPTION_]...

# DESCRIPTION

Rolls dice, or rolls on a random table. Starlane tries to read the operand as dice, then as the name of a table, and then as a file. Start it with *./* to force a file. *starlane-tables*(1) describes the names and files of tables.

_DICE_ is a sum such as *2d6+1*. It can include *d%* (1 to 100), *d66* (one d6 for each digit), *dF* (-1, 0 or +1), and OpenD6 die codes such as *4D+2*. A roll can have at most 10,000 dice. These modifiers can follow the dice:

*kh3*, *kl1*, *dh1*, *dl1*
	Keep or drop that many of the highest or lowest dice.

*!*, *!!*, *!p*
	Roll an extra die for each die that shows its top face. *!!* adds the extra roll to the same die, and *!p* subtracts 1 from each extra die.

*!o*, *xo*
	Explode once, so that the extra die never explodes. Any explosion can take a comparison, as in *!o>4*.

*r1*, *ro1*
	Reroll each 1 until it is something else, or only once.

*min2*, *max5*
	Count each die as at least 2, or as at most 5.

*>=8f1*
	Count the dice that show 8 or more, and subtract one for each 1.

*{d6,d8}kh1* keeps the highest of different dice, and *6x4d6* makes six separate rolls. Any text after *#* is a label, and other stray words are an error. A condition that no die can meet, as in *2d6>=8*, gets a warning.

*2d6+1 vs 8* compares the total with a target, which is a whole number. A total that meets the target succeeds. A failure does not change the exit status.

*roll skill* makes the skill roll of 74XX Star Trader, in which the highest die counts. For story ideas, roll on the table *action-theme*, *person*, *person-name*, *rumour*, *port-detail* or *ship-name*.

The tables *patron*, *job*, *npc*, *ship*, *twist*, *old-face*, *open-thread* and *scene-twist* can name things on a map. A table of your own with one of those names comes first; the built-in one is then *oracle/npc*, for example.

# VARIABLES

With *--at*, *{{@neighbour}}* in a row of any table becomes the name of a neighbouring system. The variables are *system*, *port*, *world*, *goods*, *subsector*, *neighbour*, *destination* (a nearby inhabited system that the players know), *polity*, *capital*, *rival*, *ally*, *person*, *thread* and *feature*. A hidden system, polity, person, thread or feature is never chosen.

A variable means the same thing throughout one result. *{{@neighbour2}}* is a second, different neighbour, and *{{@Rival}}* starts with a capital letter. Without *--at*, or if the map has no such thing, a general phrase is used. *{{@rival|the pirates}}* gives your own.

# OPTIONS

*--at* _SYSTEM_
	Roll the table at this system, so that its variables name things on the map.

*-s*, *--sector* _FILE_, *--player*
	Read this sector file or save for *--at*. *--player* uses only what the players know, and leaves the twist out of a *job*.

*--odds*
	Give the exact chance of each total or row instead of rolling.

*--mod* _N_
	Add _N_ to the roll.

*--unique*
	With *-n*, draw from the table as from a deck, so that no row comes twice. Rows with the same text count as one. Asking for more rows than the table can give is an error, and so is asking for more than 10,000.

*--advantage*, *--disadvantage*
	Roll twice, and take the better or the worse result. If you give both, they cancel out.

*--skill* _DIE_, *--crew* _DIE_, *--helped*, *--hindered*
	These change the skill roll. *--skill* sets your own die, *--crew* adds a crew member's die, *--helped* adds a d6, and *--hindered* replaces your own die with a d4.

*--seed* _TEXT_, *--dice* _FACES_, *--explain*, *-n*, *--repeat* _N_, *--tables* _DIR_
	These make the result repeatable, use dice that you rolled, show every step, roll several times, and add your own tables. See *starlane*(1).

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Choose where to write, and in which format. *-q* prints only the total, or the result of a table. Odds can also be written as CSV or TSV.

# OUTPUT

A roll of dice has the keys *expression*, *dice* and *total*. If the wild die of an OpenD6 die code shows 1, *total_if_dropped* is the total without that die and the highest other.

With *vs*, it also has *target*, *success* and *margin*, which is the total minus the target. *success_if_dropped* goes with *total_if_dropped*.

A roll on a table has *table*, *roll* and *result*. Where they apply, it also has the row's *id*, its other columns as *figures*, any rolls on other tables as *nested*, the tables that it only mentions as *links*, the values that the map gave as *variables*, and the row that advantage or disadvantage rejected as *passed_over*.

With *--odds*, the key *odds* lists the *chance* of each total or row. Dice also have a *mean*. With *vs*, they have *chance_of_success*, which is all that *-q* prints.

# EXAMPLES

```
starlane roll 4d6kh3
starlane roll 2d6+1 vs 8
starlane roll 20d10kh5 --odds
starlane roll 4D+2 --dice 6,3,3,2,4
starlane roll market --advantage
starlane roll skill --crew d8 --hindered
```

# SEE ALSO

*starlane*(1), *starlane-ask*(1), *starlane-visit*(1), *starlane-tables*(1)
