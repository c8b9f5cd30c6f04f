starlane-list(1)

# NAME

starlane-list - list a sector's systems, polities, people or threads

# SYNOPSIS

*starlane list* [_FILE_] [*--where* _CONDITION_]... [_OPTION_...]

# DESCRIPTION

Lists the systems of a sector in the order of their ids. The sector comes from _FILE_, *-s*, $STARLANE_SECTOR or standard input, and can be a campaign's save.

In YAML and JSON, each item of *systems* has the same keys as the output of *starlane-system*(1). CSV and TSV have a column for each field, and for an imported map the last ones are *hex* and *uwp*. Before those come the columns *secret*, *knowledge*, *capital_of*, *features*, *people*, *threads* and *pinned*, each only if a listed system has something to put in it.

In text, a sign after a name marks a system with secrets (\*), a capital (^), a system that the players have only charted (+), or one that they have not explored (?).

# OTHER LISTS

These flags list something else instead of the systems. You can give several, except for CSV and TSV. In YAML and JSON each list is under the name of its flag, and its items have the same keys as in the sector file. A label that ends in "(GM)" marks a text that *--player* leaves out.

*--polities*
	List each polity with its size, capital, relations, notes, goal and secret. The key *systems* is the number of its systems on the whole map. *relations* includes those that the other polity states.

*--people*
	List the people, with their roles and what they want.

*--threads*
	List the threads, which are stories that are still open, with their clocks.

*--features*
	List the nebulae, rifts, fronts, regions and labels.

*--routes*
	List the routes. The key *hexes* is a route's length.

*--subsectors*
	List the subsectors, with the keys *id*, *name*, *systems*, *notes* and *secret*.

*--history*
	List the events of past seasons, oldest first.

*--where*, *--subsector* and *--within* still choose systems, and an item is listed if it is at one of them. So *--people --where polity=avaros* lists the people in Avaros's systems, whatever their own polity, and leaves out anyone who is at no system. A route is at both of its ends. Without *--where*, the empty hexes of a feature or a subsector count too.

*--near* and *--sort* put the items in the order of their systems, except that *--sort name* uses their own names.

# CONDITIONS

A condition is a field, a comparison and a value, such as 'pp>=3'. Put it in quotes, so that the shell does not treat < and > as redirections. Case and accents are ignored. If the value of a field is unknown or hidden, it matches only *=?*.

*ac*, *hz*, *pp*, *tn*, *ni*, *routes*, *distance*
	These are numbers, which you can compare with =, !=, <, <=, > and >=. The first five are the access, hazard, population, tension and network importance in the system's profile. *routes* is the number of its routes. *distance* is counted in hexes from the system given by *--near*.

*rx*, *pw*, *dx*, *nr*
	These are the resource, power, distinctiveness and network role in the profile. Give the letter or the word that it stands for, as in *rx=I* or *rx=industry*.

*id*, *name*, *sep*, *notes*, *polity*, *sector*, *subsector*
	These are texts, which you can compare with =, != and ~ (contains). *sep* is the whole profile. *polity=none* finds the systems that have no polity. With = and !=, it is an error to name a polity or a sector that the file does not have.

*hidden*
	This is *true* if anything about the system is hidden from the players.

*knowledge*
	This is *unexplored*, *charted* or *visited*, and sorts in that order.

*pinned*
	This is *true* if the system is pinned, so that the passing of seasons does not change it.

*capital*, *feature*, *person*, *thread*, *secret*
	*=true* finds the systems that have one, and *=false* those that have none. You can also give a name, as in *capital=avaros* or *'feature=The Shroud'*, or a part of one, as in *person~okoro* or *secret~pirate*. A feature also matches its kind, as in *feature=nebula*.

After = or !=, you can give several values with commas between them, as in *rx=T,B*. You can join conditions with *and*.

# OPTIONS

*--where* _CONDITION_
	List only the systems that match. If you repeat this flag, they must match every condition.

*--subsector* _LETTERS_
	List only the systems in these subsectors, such as C or A,B. If the file has several sectors, add the sector's code, as in CAS-C.

*--near* _SYSTEM_
	Measure distances from this system or empty hex, and list the nearest systems first.

*--within* _N_
	List only the systems at most _N_ hexes from the *--near* system, including that system itself.

*--sort* _FIELD_
	Sort by this field, lowest first. Write _FIELD_*:desc* for highest first. You can give several fields with commas between them.

*--reverse*
	Reverse the order.

*--limit* _N_
	List only the first _N_ systems.

*-s*, *--sector* _FILE_
	Read this sector file or save, or standard input if it is *-*. The default is $STARLANE_SECTOR.

*--player*
	Leave out the game master's secrets.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension chooses the format.

*--format* *text*|*yaml*|*json*|*csv*|*tsv*|*markdown*
	Choose the output format.

*-q*, *--quiet*
	Print one id on each line. People, threads and features are printed by name, a route by the ids of its ends, and an event by its text.

# EXAMPLES

```
starlane list samples/cassian.yaml --where 'pp>=3' --where 'ac<=3'
starlane list samples/cassian.yaml --near Lymir --within 2
starlane list samples/cassian.yaml --where rx=S,X --sort ni:desc --limit 5 -q
starlane list samples/cassian.yaml --polities
starlane list samples/cassian.yaml --people --threads --near Lymir --within 2
```

# SEE ALSO

*starlane*(1), *starlane-system*(1), *starlane-convert*(1)
