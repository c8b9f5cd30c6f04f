starlane-tables(1)

# NAME

starlane-tables - list, show, check and import tables

# SYNOPSIS

*starlane tables* [_VERB_ ...] [_OPTION_]...

# DESCRIPTION

Manages the random tables that *starlane-roll*(1) and the games roll on. Starlane reads tables from Markdown (including that of Obsidian and Iron Vault), HTML, CSV, TSV, text pasted from a PDF, Foundry VTT, Datasworn, Hex Describe, Perchance's plain lists and its own YAML format. In the text of a row, *{{2d6}}* rolls dice, and *{{name}}* rolls on another table.

The name of a built-in table starts with its set of rules, as in *star-trader/news*. The end of the name, *news*, is enough if it is unique. Your own tables are named by their paths in your table folder. If one of yours has the same name as a built-in table, put *my/* before the name to choose yours.

The rules use your table in place of a built-in one only if it names that table with the key *replaces:* and has the same row ids.

# VERBS

*list* [_WORD_]...
	List every table, or only those that mention the words. This is the default verb.

*show* _TABLE_|_FILE_
	Show the rows of a table, with the chance of each, and any doubts about how it was read.

*check* [_TABLE_|_FILE_|_DIR_]...
	Look for gaps and overlaps between rows, rows that can never come up, and tables that refer to each other without end. Each is reported with its line number, and the exit status is 1 if there are any. With no operand, every table is checked. It also lists *doubts*: guesses about the dice or the layout, rows that were left out, and links that were not understood. Each says how to settle it, and none changes the exit status.

*import* _FILE_...
	Copy files into your table folder.

*export* _TABLE_|_FILE_
	Write a table in starlane's own YAML format. A built-in table is written with *replaces:* already set, so that you can edit the copy as a house rule.

*wanted* [_WORD_]...
	List the tables that a game can use but starlane does not include, and show which of them you have entered. These are the tables of Five Parsecs From Home.

*blank* [_TABLE_]...
	Write an empty file for each of the wanted tables, for you to fill in. Existing files are never replaced. If there is a Five Parsecs campaign, the files have the dice that it has been given.

*learned* [_TABLE_]...
	Write the rows, awards and costs that a Five Parsecs campaign has kept as your own table files. A blank file is replaced. A file that has rows is left alone without *--force*.

# OPTIONS

*--as* _NAME_, *--force*
	With *import*, *--as* gives the copy another name, and *--force* replaces an existing file. With *learned*, *--force* adds rows to a file, and drops its comments.

*--save* _FILE_
	The campaign that *blank* and *learned* read. The default is $STARLANE_SAVE, or else starlane-save.yaml.

*--tables* _DIR_
	Also use the tables in _DIR_. *import*, *blank* and *learned* then write their files there.

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Choose where to write, and in which format. See *starlane*(1).

# FILES

Your table folder is _$XDG_DATA_HOME/starlane/tables_. If that variable is not set, it is _~/.local/share/starlane/tables_.

# EXAMPLES

```
starlane tables list port
starlane tables show star-trader/news
starlane tables export star-trader/news -o news.yaml
starlane tables check news.yaml
starlane tables import news.yaml --tables house-rules
```

# SEE ALSO

*starlane*(1), *starlane-roll*(1)
