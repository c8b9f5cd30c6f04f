starlane-encounter(1)

# NAME

starlane-encounter - roll who you meet in transit, and what they want

# SYNOPSIS

*starlane encounter* [_SYSTEM_] [*--polity* _POLITY_] [_OPTION_]...

# DESCRIPTION

Rolls a Star Trader encounter: its disposition, who it is, a named ship with
its Hull, Drive die and guns, and what it wants.

For a _SYSTEM_, which is an id, the tail of one, a name or a bare profile, it
rolls as many as the Tn calls for: none at 0-1, one at 2-3, two at 4-5. A patrol
belongs to the system's polity. Without a system it rolls one. A system whose Tn
is *?*, as under *--player*, is refused.

Each encounter takes a d6 for the disposition and a d6 for the contact. The
military take another d6 for their polity, and a patrol of a system that has no
polity yet takes the d8.

# OPTIONS

*--polity* _POLITY_
	Whose space it is, and so whose patrols fly there.

*-s*, *--sector* _FILE_, *--player*
	The sector, and whether to leave out its secrets.

*--seed* _TEXT_, *--dice* _FACES_, *--explain*, *-n*, *--repeat* _N_, *--tables* _DIR_
	Repeatable rolls, your own dice, every step, several results, and your own
	tables. See *starlane*(1).

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Where and how to write: *text*, *yaml*, *json* or *markdown*. *-q* prints a disposition and a contact a line.

# OUTPUT

*encounters* is a list of *disposition*, *contact*, *polity*, *wants* and
*ship*, which has *name*, *hull*, *drive_die* and *guns*.

# EXAMPLES

The two encounters of a Tn 4 system in Wrulis space:

```
starlane encounter 12T3S4H-3F --polity wrulis
```

With your own dice, aggressive pirates:

```
starlane encounter --dice 2,1
```

# SEE ALSO

*starlane*(1), *starlane-port*(1), *starlane-route*(1), *starlane-play*(1)
