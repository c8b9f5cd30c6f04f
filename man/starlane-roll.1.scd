starlane-roll(1)

# NAME

starlane-roll - roll dice or a table, or give their exact odds

# SYNOPSIS

*starlane roll* _DICE_|_TABLE_|_FILE_[#_TABLE_] [_OPTION_]...

# DESCRIPTION

The operand is tried as dice, as a table's name, then as a file; *./* forces a
file. *starlane-tables*(1) describes names and files.

_DICE_ is a sum such as *2d6+1*, with *d%*, *d66*, *dF*, or an OpenD6 die code
such as *4D+2*. After a term, *kh3* and *kl1* keep dice, *dl1* and *dh1* drop
them, *!* explodes, *!!* compounds, *!p* penetrates, *r1* and *ro1* reroll,
*min2* and *max5* clamp, and *>=8f1* counts successes less failures.
*{d6,d8}kh1* chooses among mixed dice, *6x4d6* rolls six times, and a label
follows *#*. A roll has at most 10,000 dice.

*skill* is Star Trader's skill roll. For ideas, roll *action-theme*, *person*,
*person-name*, *rumour*, *port-detail* or *ship-name*.

# OPTIONS

*--odds*
	Give the exact chance of each total or row instead of rolling.

*--mod* _N_
	Add _N_ to the roll.

*--advantage*, *--disadvantage*
	Roll twice and take the better or the worse. Together they cancel.

*--skill* _DIE_, *--crew* _DIE_, *--helped*, *--hindered*
	For the skill roll: your own die, a crew member's, one more d6, and a d4 in
	place of your own.

*--seed* _TEXT_, *--dice* _FACES_, *--explain*, *-n*, *--repeat* _N_, *--tables* _DIR_
	Repeatable rolls, your own dice, every step, several results, and your own
	tables. See *starlane*(1).

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Where and how to write. *-q* prints the total or the result. Odds can also be
	written as CSV or TSV.

# OUTPUT

Dice give *expression*, *dice* and *total*; a critical failure adds
*total_if_dropped*. A table gives *table*, *roll* and *result*, with *id*,
*figures*, *nested* and *passed_over* where they apply. *--odds* gives *odds*, a
list with a *chance* for each total or row, and for dice the *mean*.

# EXAMPLES

```
starlane roll 4d6kh3
starlane roll 20d10kh5 --odds
starlane roll 4D+2 --dice 6,3,3,2,4
starlane roll market --advantage
starlane roll skill --crew d8 --hindered
```

# SEE ALSO

*starlane*(1), *starlane-ask*(1), *starlane-tables*(1)
