starlane-system(1)

# NAME

starlane-system - explain a system or a profile in plain words

# SYNOPSIS

*starlane system* _SYSTEM_ [_OPTION_...]

# DESCRIPTION

Explains a star system's profile, which is a code such as 32M2A3X-4K. It says what each character stands for, and what that means in play. For a system of a sector, it also gives the polity that rules it, and its notes, secrets and routes.

It shows whatever else the sector file ties to the system: the name of its subsector, the polities whose capital it is, the features that it lies in, its people, its threads with their clocks, and its last five events. It says if the system is pinned, if the players have not visited it, and what they are told in place of anything hidden. A label that ends in "(GM)" marks a text that *--player* leaves out.

_SYSTEM_ is an id (OUT-CAS-C0304), the last part of an id (C0304, or 1910 on an imported map), a profile of nine or seven characters, or a name in upper or lower case. You do not need a sector to explain a profile. If a profile has a mistake, the error points to the wrong character. If you name an empty hex, the exit status is 1. If you name a person, thread, feature or polity, the error says where to look for it.

YAML and JSON have the keys *id*, *name*, *sep* (the whole profile), *ac*, *hz*, *rx*, *pp*, *pw*, *tn*, *dx*, *ni*, *nr* and *summary*. A system of a sector also has *polity* and *routes*, and has *notes* and *hidden* if there are any. An unknown value is null.

These keys appear only when there is something to put in them: *subsector_name*, *secret*, *knowledge* (unless it is *visited*), *cover*, *pinned*, *capital_of* (a list of polities' ids), *features*, *people*, *threads* and *history*. The items of the last four have the same keys as in the sector file, except that a feature has no *hexes*. In a route, *name* is the system at its other end; it may also have *route_name*, *notes* and *secret*.

# OPTIONS

*--detail*
	Add the system's stars, worlds, stations, people and local conditions, and a story hook, under the key *detail*. A system gets the same detail every time, but prose that is not stored may change between releases. *gen-sector --detail* stores it.

*-s*, *--sector* _FILE_
	Read this sector file or save, or standard input if it is *-*. The default is $STARLANE_SECTOR.

*--player*
	Leave out the game master's secrets.

*--theme* _NAME_|_FILE_
	Choose the colours and lines of a drawing. See *starlane-map*(1).

*--paper* _SIZE_
	Set the page size of a PDF.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension chooses the format.

*--format* *text*|*yaml*|*json*|*markdown*|*svg*|*pdf*|*png*
	Choose the output format. The last three draw the system's stars, orbits and stations.

*-q*, *--quiet*
	Print only the profile.

# EXAMPLES

```
starlane system 32M2A3X-4K
starlane system Lymir -s samples/cassian.yaml --detail
starlane system A0109 -s samples/cassian.yaml -o lymir.svg
```

# SEE ALSO

*starlane*(1), *starlane-list*(1), *starlane-gen-sector*(1)
