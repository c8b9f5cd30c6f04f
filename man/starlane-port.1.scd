starlane-port(1)

# NAME

starlane-port - roll Star Trader's port procedure as one sheet

# SYNOPSIS

*starlane port* [_SYSTEM_] [*--type* _TYPE_] [*--standing* _N_] [*--cargo* _NAME_]... [_OPTION_]...

# DESCRIPTION

Says what a port is, who controls it and whether you may dock, and then rolls
its offers for your cargo, its market, its mission board and its news, and
lists its services. Nothing is saved.

_SYSTEM_ is an id, the tail of one, a name, or a bare profile. Without one the
port is of the given *--type*, with its market rolled on the table of
availability. With neither, it comes from the 2d6 table for play without a
sector. A port with Ac 4 or 5 gives only its first lines.

A port whose Ac, Pp or Pw is *?*, as under *--player*, cannot be rolled. Any
other such field is left out, with a warning.

The dice are rolled in this order: the type or the 2d6, the polity's d8, the
market, each sale, the number of missions, each mission's d12 and d3, any
exclusive contract, and the news. A roll that the port does not call for is
left out.

# OPTIONS

*--type* _TYPE_
	*frontier*, *trade-hub*, *industrial*, *core* or *contested*; *roll* uses
	the book's d6.

*--polity* _POLITY_
	Who controls the port, in place of the map or the d8.

*--standing* _N_
	Your standing with that polity, from -3 to 3. The default is 0.

*--cargo* _NAME_
	A cargo to roll a sale price for. It may be repeated, or list several
	with commas.

*--ship* _SHIP_
	Sets the price of fuel, the length of a mission's jumps, and whether you
	have the Comms Array that opens a board at standing 0. The default is
	*trader*, which has one.

*--broker* _DIE_
	*d8*, *d10* or *d12*: your Broker's die joins each market roll.

*-s*, *--sector* _FILE_, *--player*
	The sector, and whether to leave out its secrets.

*--seed* _TEXT_, *--dice* _FACES_, *--explain*, *-n*, *--repeat* _N_, *--tables* _DIR_
	Repeatable rolls, your own dice, every step, several sheets, and your own
	tables. See *starlane*(1).

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Where and how to write: *text*, *yaml*, *json* or *markdown*. *-q* prints the type of port.

# OUTPUT

*type*, *authority*, *polity*, *claimant*, *may_dock*, *entry*, *encounters_due*
	The port. A system adds *sep*, and one on a map *id* and *name*.

*offers*
	For each *--cargo*: *cargo*, *demand*, *condition*, *percent*, *price* a slot.

*market*, *withheld*
	What is for sale, as *cargo* and *price*; and what is there but not for
	you, as *cargo* and *reason*.

*missions*
	*number*, *kind*, *pay*, *risk*, *destination*, *jumps*, *issuer*, *target*, *slots*,
	*amends*.

*news*, *news_kind*, *services*, *service_prices*
	A sentence and its row; the ids of the services and what they cost you.

# EXAMPLES

A port from nothing:

```
starlane port
```

A Core World that likes you, and its price for your load:

```
starlane port --type core --standing 1 --cargo machinery
```

A profile, with a Broker aboard and every die shown:

```
starlane port 12T3S2H-3F --broker d8 --cargo biotech --explain
```

# SEE ALSO

*starlane*(1), *starlane-encounter*(1), *starlane-route*(1), *starlane-play*(1)
