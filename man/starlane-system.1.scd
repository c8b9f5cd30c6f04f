starlane-system(1)

# NAME

starlane-system - explain a system or a profile in plain words

# SYNOPSIS

*starlane system* _SYSTEM_ [_OPTION_...]

# DESCRIPTION

Says what each character of a profile stands for and what it means in play. For a system of a sector it adds the polity, notes, secrets and routes.

_SYSTEM_ is an id (OUT-CAS-C0304), its tail (C0304), a profile of nine or seven characters, or a name in any case. A profile needs no sector, and a mistake in one is pointed at. An empty hex gives exit status 1.

YAML and JSON have *id*, *name*, *sep*, *ac*, *hz*, *rx*, *pp*, *pw*, *tn*, *dx*, *ni*, *nr* and *summary*; with a sector also *polity* and *routes*, and *notes* and *hidden* if there are any. What is unknown is null.

# OPTIONS

*--detail*
	Add the stars, worlds, stations, people, local conditions and a hook, under the key *detail*. They are the same each time.

*-s*, *--sector* _FILE_
	The sector; *-* is standard input. Without it, $STARLANE_SECTOR is used.

*--player*
	Leave out the GM's secrets.

*--theme* _NAME_|_FILE_
	The look of a drawing; see *starlane-map*(1).

*--paper* _SIZE_
	The page size of a PDF.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension picks the format.

*--format* *text*|*yaml*|*json*|*markdown*|*svg*|*pdf*|*png*
	What to write. The last three draw the system's stars, orbits and stations.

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
