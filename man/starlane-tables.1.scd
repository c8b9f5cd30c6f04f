starlane-tables(1)

# NAME

starlane-tables - list, show, check and import tables

# SYNOPSIS

*starlane tables* [_VERB_ ...] [_OPTION_]...

# DESCRIPTION

Tables are read from Markdown (plain, Obsidian and Iron Vault), CSV, TSV, text
pasted from a PDF, Foundry VTT, Datasworn and starlane's own YAML. In a row,
*{{2d6}}* rolls dice and *{{name}}* another table.

Built-in names carry their rule set, as in *star-trader/news*; a unique tail
will do. Your own are named by their paths in your folder, and *my/* picks yours
where both have a name. Yours stands in for a built-in table only if it says
*replaces:* and keeps the row ids.

# VERBS

*list* [_WORD_]...
	Every table, or those that mention the words. This is the default.

*show* _TABLE_|_FILE_
	Its rows, each with its chance.

*check* [_TABLE_|_FILE_|_DIR_]...
	Name each gap, overlap, unreachable row and cycle with its line, and exit 1
	if there is any. Without an operand, check every table.

*import* _FILE_...
	Copy files into your folder.

*export* _TABLE_|_FILE_
	Write it as starlane's own YAML. A built-in table comes with *replaces:* set.

*wanted* [_WORD_]...
	The tables that a game would use if you entered them, and which are at hand.

*blank* [_TABLE_]...
	Write a file to fill in for each of those, overwriting none.

# OPTIONS

*--as* _NAME_, *--force*
	Import under another name, or over a file of the same name.

*--tables* _DIR_
	Also use the tables in _DIR_. *import* and *blank* write there.

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Where and how to write. See *starlane*(1).

# FILES

Your folder is _$XDG_DATA_HOME/starlane/tables_, or else
_~/.local/share/starlane/tables_.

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
