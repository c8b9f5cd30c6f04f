starlane-map(1)

# NAME

starlane-map - draw a sector as SVG, PDF, PNG or a web page, or make an atlas of it

# SYNOPSIS

*starlane map* [_FILE_] [*-o* _OUT_] [_OPTION_...]

# DESCRIPTION

Draws a sector, which comes from _FILE_, *-s*, $STARLANE_SECTOR or standard input, and can be a campaign's save. The extension of the *-o* file chooses SVG, PDF, PNG or HTML. Without *-o*, the map is drawn as text on a terminal, and written as SVG to a pipe.

The symbols show the fields of each system's profile, which *starlane*(1) describes. A system's disc grows with its population. A ring marks an open port, where ships can dock (Ac 0 to 3). A starburst marks war (Tn 4 or 5), a diamond marks a chokepoint, and a crown marks a capital. A more important system has a larger name. The icon on the left shows what the system produces. On the right are three letters for the polity that rules it, and a triangle if it has an extreme hazard (Hz 4 or 5).

Primary, secondary and tertiary routes are thick, thin and dashed lines. They bend round the systems that they only pass. A route is faint if shorter ones go nearly the same way. Nebulae, rifts and other features are rounded areas with their names, and unexplored space is hatched. If you open an SVG map in a browser, hovering over a system shows its profile in words.

The game master's map marks each secret with a crossed-out eye. With *--player*, the secrets are removed before anything is drawn.

An HTML file is one page that works offline on a phone or a laptop. Its reader can pan, zoom, search, tap a system or a polity for its entry, and measure the way between two systems. It holds the game master's secrets unless you add *--player*.

# OPTIONS

## What to draw

*--subsector* _LETTERS_
	Draw only this subsector, from A to P, or several, as in A,B. If the file has several sectors, add the sector's code, as in CAS-C.

*--in-sector* _NAME_
	Draw only the sector with this name or code.

*--around* _SYSTEM_
	Draw only the hexes around this system. In a campaign, *here* means the ship's location.

*--radius* _N_
	Set how far *--around* reaches, from 0 to 60 hexes. The default is 3.

*--path* _A_,_B_
	Mark the journey that *starlane-route*(1) finds from _A_ to _B_. You can list more stops between them. In a campaign, a stop can be *here*.

*--ship*, *--by*, *--unlogged*, *--avoid*, *--fuel*, *--module*, *--navigator*, *--standing*
	Describe the ship and the journey for *--path*, as in *starlane-route*(1).

*--save* _FILE_
	Draw the sector of a campaign. The map shows the ship, where it has been, its missions, and the routes that have closed or opened during play.

*-s*, *--sector* _FILE_
	Read this sector file or save, or standard input if it is *-*. The default is $STARLANE_SECTOR.

*--player*
	Leave out the game master's secrets.

## How it looks

*--theme* _NAME_|_FILE_
	Choose the colours and lines: *dark*, *print*, *poster* (with stars, glowing nebulae and a cartouche), or a theme file of your own. The default is *print* for a PDF, and otherwise *dark*.

*--show-theme* _NAME_
	Print a built-in theme with comments, as a starting point for your own.

*--profiles* *uwp*|*sep*|*none*
	Choose what is printed under each name, on a map of any size. *uwp* is the UWP of a world that came from Traveller, and the profile of any other. The default is *uwp* on a map of up to 340 hexes, and *none* on a larger one.

*--paper* _SIZE_
	Set the page size of a PDF: *a5*, *a4*, *a3*, *a2*, *a1*, *a0*, *letter*, *legal* or *tabloid*. For a map, the default is the smallest size from A4 to A0 on which it is legible. For an atlas, it is A4.

*--width* _PIXELS_
	Set the width of a PNG.

*--vtt* _PIXELS_
	Make a PNG for a virtual tabletop, with no margin, title or legend. Each hex is exactly _PIXELS_ high from one flat side to the other. The grid settings to use in the tabletop are printed on standard error.

*--atlas*
	Make a book in one PDF, with bookmarks, links and no text under 6 points. It has an introduction, a map of each sector and subsector, a page for each polity, the features, people and history, an entry with a drawing for each notable system, a key to the profile and an index. With *--player*, an entry describes more than the stars and worlds only where the players have been, and a subsector in which they know no system has no page.

*--entries* *notable*|*all*|*none*
	Choose which systems get an entry in the atlas. The default is *notable*. That means systems with Ni 3 or more, Pp 4 or more, notes, a secret, people or threads; capitals; systems in a feature or on the ship's trail; chokepoints with an open port; and the three most important systems of each subsector.

*-o*, *--output* _FILE_
	Write to _FILE_, whose extension chooses the format.

*--format* *svg*|*pdf*|*png*|*html*|*text*
	Choose the output format.

# FONTS

A PDF or PNG uses the fonts that are installed. A letter that none of them has is left out, and a warning says which package of fonts to install.

# LIMITS

*--radius* can be at most 60, and *--vtt* must be from 20 to 1,000. A PNG can have at most 200 megapixels, and 32,767 pixels on each side. A map can span at most 256 sectors in each direction. An atlas can have at most 256 subsectors, and a web page at most 5,120 hexes, which is four sectors.

# FILES

PDF and PNG files are made by a second program, *starlane-paint*, which is installed in libexec/starlane under the same prefix as starlane. Text is laid out for the font Noto Sans. Names in other scripts need a font that covers them.

# EXAMPLES

Make a poster, and a handout of one subsector:

```
starlane map samples/cassian.yaml -o cassian.pdf
starlane map samples/cassian.yaml --subsector E --player -o handout.png
```

Make a page to send to the players:

```
starlane map samples/marches.yaml --subsector F --player --theme poster -o marches.html
```

Make a booklet, and a scene for Foundry VTT:

```
starlane map samples/cassian.yaml --subsector E --atlas --paper letter -o atlas.pdf
starlane map samples/cassian.yaml --subsector E --vtt 100 -o scene.png
```

Make a theme of your own:

```
starlane map --show-theme dark -o mine.yaml
starlane map samples/cassian.yaml --theme mine.yaml -o cassian.svg
```

# SEE ALSO

*starlane*(1), *starlane-gen-sector*(1), *starlane-edit*(1), *starlane-route*(1)
