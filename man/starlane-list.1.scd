starlane-list(1)

# NAME

starlane-list - list a sector's systems, filtered and sorted

# SYNOPSIS

*starlane list* [_FILE_] [*--where* _CONDITION_]... [_OPTION_...]

# DESCRIPTION

Lists the systems of the sector in _FILE_, in *-s* _FILE_, in $STARLANE_SECTOR or on standard input, in id order. In YAML and JSON, each of *systems* has the keys of *starlane-system*(1). CSV and TSV have a column for each field.

# CONDITIONS

A condition is a field, a comparison and a value. Quote it, or the shell takes < and >. Case and accents do not count. A field that is unknown matches only *=?*.

*ac*, *hz*, *pp*, *tn*, *ni*, *routes*, *distance*
	Numbers, which take = != < <= > and >=. *routes* counts a system's routes, and *distance* needs *--near*.

*rx*, *pw*, *dx*, *nr*
	Letters, or their words: *rx=I* or *rx=industry*.

*id*, *name*, *sep*, *notes*, *polity*, *sector*, *subsector*
	Text, which takes = != and ~ (contains). *polity=none* finds those without one. With = and !=, a polity or sector that the file does not know is an error.

*hidden*
	*true* for a system with any secret.

= and != take several values with commas between them, as in *rx=T,B*. Conditions may be joined by *and*.

# OPTIONS

*--where* _CONDITION_
	Keep the systems that match. It may be repeated, and all must hold.

*--near* _SYSTEM_
	Measure from this system or empty hex, and list the nearest first.

*--within* _N_
	Keep those at most _N_ hexes from *--near*, itself included.

*--sort* _FIELD_
	Lowest first, or with _FIELD_*:desc* highest first. Several may be given with commas between them.

*--reverse*
	Turn the order round.

*--limit* _N_
	Keep only the first _N_.

*-s*, *--sector* _FILE_
	The sector; *-* is standard input. Without it, $STARLANE_SECTOR is used.

*--player*
	Leave out the GM's secrets.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension picks the format.

*--format* *text*|*yaml*|*json*|*csv*|*tsv*|*markdown*
	What to write.

*-q*, *--quiet*
	Print one id a line.

# EXAMPLES

```
starlane list samples/cassian.yaml --where 'pp>=3' --where 'ac<=3'
starlane list samples/cassian.yaml --near Lymir --within 2
starlane list samples/cassian.yaml --where rx=S,X --sort ni:desc --limit 5 -q
```

# SEE ALSO

*starlane*(1), *starlane-system*(1), *starlane-convert*(1)
