starlane-ask(1)

# NAME

starlane-ask - answer a question with yes or no, or tell how a risk turns out

# SYNOPSIS

*starlane ask* [_QUESTION_] [*--likelihood* _L_ | *--risk* _LEVEL_] [_OPTION_]...

# DESCRIPTION

Without a likelihood, a d6 gives "no, and", "no", "no, but", "yes, but", "yes"
or "yes, and". With one, the oracle of 74XX Oddspace gives "no, and" on 1-2,
"yes, but" on 3-4 and "yes, and" on 5 or more, so it leans to yes.

A likelihood in lower case, or *risk* and a level, may also lead the question.

# OPTIONS

*--likelihood* _L_
	*even*, or *very-unlikely*, *unlikely*, *likely*, *very-likely* and
	*almost-certain*, which roll a d4 to a d12.

*--risk* _LEVEL_
	Answer volatile, friction or clean. The levels, from a d4 to a d12, are
	*chaotic*, *precarious*, *manageable*, *predictable* and *stable*.

*--odds*
	Give the chance of each answer instead of rolling.

*--seed* _TEXT_, *--dice* _FACES_, *--explain*, *-n*, *--repeat* _N_, *--tables* _DIR_
	Repeatable rolls, your own dice, every step, several results, and your own
	tables. See *starlane*(1).

*-o*, *--output* _FILE_, *--format* _FORMAT_, *-q*, *--quiet*
	Where and how to write. *-q* prints the answer.

# OUTPUT

*answer*, *roll* and *die*; for a question *is_yes* and *chance_of_yes*, and for
a risk *chances*.

# EXAMPLES

```
starlane ask 'Is the dock guarded?'
starlane ask unlikely 'Do they believe me?' -q
starlane ask --risk precarious
```

# SEE ALSO

*starlane*(1), *starlane-roll*(1)
