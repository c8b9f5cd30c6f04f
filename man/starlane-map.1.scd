starlane-map(1)

# NAME

starlane-map - draw a sector as SVG, PDF or PNG, or bind it as an atlas

# SYNOPSIS

*starlane map* [_FILE_] [*-o* _OUT_] [_OPTION_...]

# DESCRIPTION

Draws the sector in _FILE_, in *-s* _FILE_, in $STARLANE_SECTOR or on standard input. The extension of *-o* picks SVG, PDF or PNG. Without *-o*, a terminal gets the hexes as text and a pipe gets SVG.

A system's disc grows with its population. A ring is an open port (Ac 0 to 3), a starburst is war (Tn 4 or 5), and a diamond is a chokepoint. On its left is what it yields; on its right are its polity's tag and a triangle for an extreme hazard (Hz 4 or 5). Routes are thick, thin or dashed by tier, and bend round the systems that they only pass. In a browser, an SVG shows a system's profile in words on hover.

The GM's map marks each secret with a struck-through eye. With *--player* the secrets are removed before anything is drawn.

# OPTIONS

## What to draw

*--subsector* _LETTER_
	Only this subsector, from A to P; in a region, such as CAS-C.

*--in-sector* _NAME_
	Only this sector of a region, by its name or code.

*--around* _SYSTEM_
	Only the hexes round this system. With *--save* it may be *here*.

*--radius* _N_
	How far *--around* reaches, from 0 to 60 hexes. The default is 3.

*--path* _A_,_B_
	Mark the way that *starlane-route*(1) finds from _A_ to _B_. More stops may be listed between them, and with *--save* a stop may be *here*.

*--ship*, *--by*, *--unlogged*, *--avoid*, *--fuel*, *--module*, *--navigator*, *--standing*
	Shape the way of *--path*, as they do for *starlane-route*(1).

*--save* _FILE_
	Draw a campaign's sector, with the ship, its trail, its missions and the links that have closed or opened.

*-s*, *--sector* _FILE_
	The sector file; *-* is standard input.

*--player*
	Leave out the GM's secrets.

## How it looks

*--theme* _NAME_|_FILE_
	*dark*, *print*, or a theme file. The default is *print* for a PDF and *dark* otherwise.

*--show-theme* _NAME_
	Print a built-in theme, with comments, to change a copy of it.

*--paper* _SIZE_
	The page size of a PDF: *a5*, *a4*, *a3*, *a2*, *a1*, *a0*, *letter*, *legal* or *tabloid*. A map's default is the smallest of A4 to A0 on which it can be read; an atlas's is A4.

*--width* _PIXELS_
	The width of a PNG.

*--vtt* _PIXELS_
	A PNG for a virtual table, with hexes exactly this high from flat to flat (20 to 1000), and no margin, title or legend. The grid settings to choose go to standard error.

*--atlas*
	One PDF with a cover, each sector, a page for each subsector, entries, a key to the profile and an index. It has bookmarks, and its hexes link to their entries.

*--entries* *notable*|*all*|*none*
	The systems that get an entry in the atlas. The default, *notable*, is those with Ni 3 or more, Pp 4 or more, or notes; open chokepoints; and the three most important of each subsector.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension picks the format.

*--format* *svg*|*pdf*|*png*|*text*
	What to write.

# LIMITS

*--radius* is at most 60, and *--vtt* from 20 to 1,000. A PNG has at most 200 megapixels, and 32,767 pixels a side. A map spans at most 256 sectors each way. An atlas has at most 256 subsectors.

# FILES

PDF and PNG are painted by *starlane-paint*, which is installed in libexec/starlane under the same prefix. Text is laid out for Noto Sans; other scripts need a font that has them.

# EXAMPLES

A poster, and a handout of one subsector:

```
starlane map samples/cassian.yaml -o cassian.pdf
starlane map samples/cassian.yaml --subsector E --player -o handout.png
```

A booklet, and a scene for Foundry VTT:

```
starlane map samples/cassian.yaml --subsector E --atlas --paper letter -o atlas.pdf
starlane map samples/cassian.yaml --subsector E --vtt 100 -o scene.png
```

A theme of your own:

```
starlane map --show-theme dark -o mine.yaml
starlane map samples/cassian.yaml --theme mine.yaml -o cassian.svg
```

# SEE ALSO

*starlane*(1), *starlane-gen-sector*(1), *starlane-edit*(1), *starlane-route*(1)
