starlane-convert(1)

# NAME

starlane-convert - write a sector in another format, or as an Obsidian folder

# SYNOPSIS

*starlane convert* [_FILE_] [*--format* _FORMAT_] [*-o* _OUT_] [_OPTION_...]

# DESCRIPTION

Reads a sector as YAML, JSON, TSV or CSV, and writes it in another format. The sector comes from _FILE_, *-s*, $STARLANE_SECTOR or standard input. If you give a campaign's save, its map is converted.

YAML and JSON keep everything except comments. TSV and CSV keep every system's fields and routes, and a warning lists what they leave out. They have the same columns as the generator by Roberto Bisceglie, who wrote the Sector Generation System. Markdown is for reading, and cannot be converted back. It has a table of the systems, and then one each for the polities, subsectors, features, people, threads, named routes and history, if there is anything to say of them.

# TRAVELLER AND SECTORS WITHOUT NUMBER

Every command that reads a sector also reads Traveller's T5 tab-delimited, T5 column and legacy SEC files, with any metadata XML of the same name. It reads the JSON of Sectors Without Number too, and CSV with the columns *hex* and *name*. Each system keeps its own hex number, such as 1910, and its distances. Starlane never changes such a file, so convert it to YAML before you edit it.

*--format traveller*, or *-o* _NAME_.tab, writes T5 tab-delimited, and _NAME_.xml beside it. An older _NAME_.xml is kept as a backup. A world that came from Traveller goes back as it was, and any other gets a UWP from its profile and detail. A map on starlane's own grid is turned over from top to bottom, which keeps every distance.

# SECRETS IN TSV AND CSV

TSV and CSV have a *hidden* column, but cannot hold knowledge, covers or hidden polities. So that *--player* shows no more of such a file than it did of the original, these are written as hidden, with a warning:

- An unexplored system is wholly hidden.
- A charted system has its tension, distinctiveness and notes hidden.
- A system of a hidden polity has its polity hidden.
- Whatever had a cover stays hidden, and the players see ? in place of the cover.

A column named *secret* or *knowledge* is a key of your own. Starlane keeps it, gives it no meaning, and leaves it out with *--player*.

# OBSIDIAN

*--format obsidian -o* _DIR_ writes a vault, which is a folder of notes for the app Obsidian. There is a note for each system, subsector, sector, polity, person, thread and feature, and one for the history, with properties and links. A callout whose title ends in "(GM)" holds a text that *--player* leaves out. The maps are included as SVG.

## Part of a sector

*--subsector* adds only the notes of those subsectors: their systems, the polities, features, people and threads that are in them, and whatever is at no system. The sector's own note and map, and the history, are always whole. Anything that has no note is named without a link.

You can add more subsectors later. Every export brings all the notes that the vault already has up to date, whichever subsectors it names.

## Exporting again

Each note has a marked part that starlane writes. You can write above or below that part, and you can move or rename the note. When you export again, only the marked part is updated. If you have changed the marked part or the properties, they are left as they are, with a warning.

When you rename a system, subsector, sector or polity, the next export renames its note and keeps what you wrote in it. A note that you renamed yourself keeps your name for it. Links that you typed are not updated, so the export lists the files that it renamed.

The same goes for a person, a thread or a feature, if its name is all that has changed since the last export. Otherwise it gets a new note, and the old note is kept if you wrote in it.

If a system or anything else has been removed or hidden, the export deletes its note and tells you so. If you wrote in that note or moved it, the note is kept, with a warning.

A system counts as a different one if it has a new name and more than two fields of its profile have changed too. It then gets a new note, and the old note is kept if you wrote in it. To keep one note, export after the first of the two changes and again after the second.

Export to a separate folder for the players. With *--player*, a warning lists the notes in which someone has written, since they might contain secrets. If you later export to that folder without *--player*, a warning says that it now holds your secrets.

## Several sectors in one vault

An export changes only the notes that came from the same sector file, even if another file uses the same codes, ids and names. If the name for a note is already taken, the id is added to it. For a polity, a person, a thread or a feature, the name of the sector is added.

Each sector's note records which file it came from. An export treats existing notes as its own in two cases:

- The file has the same path as before, and still holds the same sector. The sector counts as the same if most of its systems are unchanged, or if its name and seed are.
- The file was moved, converted to another format or piped in, and its name, its seed and most of its systems are unchanged. So after you move a file, export once before you rename its sector.

A copy of the file counts as a different sector for as long as the original exists. An export with *--player* does not record the file's name, so it cannot tell a copy from a file that was moved.

# OPTIONS

*--detail*
	Include each system's stars, worlds and stations.

*--subsector* _LETTERS_
	With *--format obsidian*, add only these subsectors to the vault, such as C or A,B. If the file has several sectors, add the sector's code, as in CAS-C.

*--in-sector* _NAME_
	With *--format traveller*, write this sector of a region, by its name or code.

*-s*, *--sector* _FILE_
	Read this sector file or save, or standard input if it is *-*. The default is $STARLANE_SECTOR.

*--player*
	Leave out the game master's secrets. TSV and CSV then get a last column named *all_routes_listed*. It stops starlane from calculating the hidden routes again when it reads the file.

*-o*, *--output* _FILE_|_DIR_
	Write to _FILE_, whose extension chooses the format. It can be the input file, unless you use *--player*, write Markdown, or are reading a save or another program's file.

*--format* *yaml*|*json*|*tsv*|*csv*|*markdown*|*obsidian*|*traveller*
	Choose the output format. The default is YAML.

# EXAMPLES

```
starlane convert samples/cassian.yaml -o cassian.csv
starlane convert samples/cassian.yaml -o cassian.tab
starlane convert cassian.csv --player -o players.yaml
starlane gen-sector --subsector C | starlane convert --format obsidian --detail -o vault
starlane convert samples/cassian.yaml --format obsidian --subsector E -o notes
```

# SEE ALSO

*starlane*(1), *starlane-edit*(1), *starlane-list*(1)
