starlane-batch(1)

# NAME

starlane-batch - run many commands in one process, and answer each with a line of JSON

# SYNOPSIS

*starlane batch* [*--safe*] [*-s* _FILE_] [*--save* _FILE_] [*--tables* _DIR_]...

# DESCRIPTION

Reads one command from each line of standard input, runs it, and at once writes one line of JSON as its answer. A command that fails gets an error as its answer, and the next line still runs. A script or a chat bot can therefore keep one process open for all its commands.

Write each command without the word "starlane". Quotes and backslashes work as in a shell, and a word that starts with *#* begins a comment, which is ignored with a warning. Variables and wildcards are not expanded. A line with no command gets an error, so that every line has exactly one answer. A command cannot read standard input, open the prompt of *starlane-play*(1), or start another batch.

The sector and the campaign stay in memory, and are read again if their files change. Every move of a campaign is saved before it is answered.

# OPTIONS

*-s*, *--sector* _FILE_
	Use this sector for every line. It cannot be *-*, because standard input holds the commands.

*--save* _FILE_
	Use this campaign for every *play* line. If no sector is given, the other commands use the campaign's map.

*--tables* _DIR_
	Look for your own tables in _DIR_ on every line. This flag can be repeated.

*--safe*
	Treat every line as a message from a stranger. See SAFE MODE.

Without *--safe*, a line can name a sector, a save or more tables of its own, and $STARLANE_SECTOR and $STARLANE_SAVE apply as usual.

# OUTPUT

The answer to a command that succeeds has these keys:

*ok*
	True.

*result*
	What the command prints with *--format json*, or a list of those results with *-n*. If the command prints something else, such as help, an SVG map or the answer of *-q*, this is that text as a string. If it prints nothing, this is null. A PDF or PNG must be written to a file with *-o*.

*warnings*
	A list of the messages that the command would have written to standard error.

The answer to a command that fails has *ok* set to false, the *error* message, and the exit *status* that the command would have had. *starlane*(1) lists the statuses.

# SAFE MODE

With *--safe*, these restrictions apply to every line:

- The only commands are *roll*, *ask*, *tables list*, *tables show*, *system*, *list*, *port*, *route*, *encounter*, *visit* without *--keep*, *opend6* and *play*. Help is available too.
- A line cannot name a file or a folder, either as an operand or with a flag such as *-o*, *-s*, *--save* or *--tables*. Only the files that you gave to *batch* itself are used. Your usual table folder, $STARLANE_SECTOR and $STARLANE_SAVE are ignored.
- Every command sees only the players' version of the map, as with *--player*.
- *play* works only if you gave *batch* a campaign with *--save*, and *play new* is refused. A campaign whose map has hidden systems, fields or routes cannot be played, because its moves could reveal them. Start the campaign with *play new --player* to leave them out. A freeform game shows only the players' map, so it can always be played.

Anyone who can send a line can make any move in that campaign, including *set* and *undo*.

# LIMITS

A line can be 64 KB long, and its command can print 64 MB.

With *--safe*, a line can be 4 KB long, and its command can print 64 KB. It is also stopped after 20 million steps of work, which limits the dice that it can roll and the odds that it can calculate. A line that passes a limit gets an error with status 2.

# EXIT STATUS

The status is 0 when the input ends, even if some commands failed. It is 2, before any line is read, if the *-s* file or a *--tables* folder cannot be used.

# EXAMPLES

Roll dice and ask a question, and check that both succeeded:

```
printf '%s\\n' 'roll 2d6' 'ask likely Is it guarded' | starlane batch | jq -se 'all(.ok)'
```

Serve a campaign to a chat. The second line is refused because it names a file, and the third still runs:

```
starlane play new --seed 7 --save chat.yaml
printf '%s\\n' 'play market' 'roll 2d6 -o roll.txt' 'system Jamon' |
  starlane batch --safe --save chat.yaml | jq -se 'map(.ok) == [true, false, true]'
```

# SEE ALSO

*starlane*(1), *starlane-play*(1), *starlane-roll*(1)
