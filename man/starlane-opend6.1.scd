starlane-opend6(1)

# NAME

starlane-opend6 - run one OpenD6 starship procedure

# SYNOPSIS

*starlane opend6* _PROCEDURE_ [_OPERAND_] [_FLAGS_]

# DESCRIPTION

Each procedure shows how its difficulty adds up, the exact chance of success,
the roll and what comes of it. *starlane opend6* _PROCEDURE_ *--help* lists the
flags of one procedure; any other flag is an error. Nothing is saved: for a
campaign, see *starlane-play*(1) with *--game opend6*.

Unless a flag says otherwise, a skill is 3D and the ship is cruising, with a
drive rating of 1 and a scale of 6. A _CODE_ is a die code such as 4D+2.

# PROCEDURES

*flight* [_DESTINATION_]
	Flight time. From orbit: surface, transition-point, moon, nearby-planet,
	outer-limits. Between stars: same-sector, same-region, neighbouring-region,
	distant-region. *-q* prints the days.

*navigate* [_DESTINATION_]
	The navigation checklist. *-q* prints time-saved, uneventful, mishap,
	wrong-destination, cut-out or refused.

*astrography* [famous|known|obscure|remote|uncharted]
	Work out where a destination lies.

*intercept* disengage|sabotage|in-system
	Raiders try to catch the ship.

*scan* [basic|full|dedicated]
	Read the space around the ship.

*countermeasure* identifier-off|interference|jamming|decoys|silent|none
	Hide from scans, or power up again.

*speed* [full-stop|cautious|cruising|high|all-out]
	Hold the present speed for a round, or change to this one.

*stunt* _MANOEUVRE_
	One of dock, regain-control, sideswipe, ram, easy-turn, turn-45, turn-90,
	turn-180, break, inside-turn, overshoot, retro-skid, pull-out.

*collision*
	Roll a collision's damage.

*hit* _DAMAGE_
	Take damage, perhaps while skidding, mated or tethered.

*formation* vee|box|in-line
	Fly fighters in formation.

*fleet* box|in-line|swarm
	Command a fleet into formation.

*initiative*
	One command roll for a whole fleet.

*board* shuttle|airlock|eva|forced
	Board another ship.

*tow* in-system|interstellar|bay
	Take a ship in tow.

*power*
	What a damaged power plant can still feed.

*repair* [_PART_]
	Repair a system, after a mishap or during a jump.

*port* [fees|lodging|meal|night-out|lavish-night]
	Roll what a port charges.

*downtime*, *dark-side*
	Roll something to do during a jump, or the secret price of the drive.

*check* [_SKILL_]
	Roll any skill against any difficulty.

# OPTIONS

## Any skill roll

*--skill* _CODE_
	The dice of whoever rolls.

*--character-points* _N_, *--fate*
	Spend Character Points, for a die each, or a Fate Point, to double the skill.

*--actions* _N_
	Actions in the round; each after the first costs 1D.

*--modifier* _N_
	Anything else that adds to the difficulty.

*--critical* complication|drop
	What a wild 1 does. Both totals are shown either way.

*--enemy* _CODE_
	An opponent whose total must be matched.

*--difficulty* _LEVEL_
	For *check*: a number, or a name from very-easy to legendary.

*--odds*
	Show the first roll's difficulty and chance, and do not roll.

## The ship

*--rating* _N_, *--move* _N_, *--scale* _N_
	Its drive rating, Move and scale.

*--manoeuvrability* _CODE_, *--sensors* _CODE_, *--hull* _CODE_
	The dice that it adds to manoeuvres and scans, and with which it resists
	damage.

*--empty* _N_
	The percentage of it that is empty.

*--speed* _SPEED_, *--atmosphere*, *--control* steady|skidding|lost|spinning
	How it is flying now.

*--formation* _FORMATION_, *--wing*
	The formation that it is in, and that it follows the lead.

*--link* airlock|tether|slack-tether
	What joins it to another ship.

*--countermeasure* identifier-off|decoys|silent
	How it hides from raiders.

*--towing*, *--tow-size* _N_, *--size* _N_
	It tows another ship, of this percentage of its own size. *tow* takes *--size*.

*--plant-output* _N_, *--plant-damage* _N_
	Its plant's energy units (100), and steps of damage to it.

*--systems-energy* _N_, *--drive-energy* _N_, *--jump-energy* _N_
	The units that its other systems and its two drives need.

## Flight and navigation

*--base-days* _N_
	The base time, instead of rolling it.

*--well-known*, *--hazardous*
	Halve the time, or add 1D days, weeks or months.

*--from* _SYSTEM_, *--to* _SYSTEM_, *-s*, *--sector* _FILE_, *--player*
	Take the row and the route from a sector, less its secrets with *--player*.

*--at-rating* _N_
	Fly at a lower rating, on less energy.

*--course* precalculated|well-travelled|uncertain|first-time|lost
	The row of the calculation times.

*--hasty*, *--no-computer*, *--obstacles* _N_
	Add 10, 30 or _N_ to the difficulty. Haste halves the calculation.

*--extra-hours* _N_, *--saved-hours* _N_
	Trade the length of the trip against the difficulty.

*--inspect*
	The crew searched the ship for sabotage before leaving.

## Sensors

*--active*, *--moving*, *--larger*, *--smaller*, *--identifier-off*, *--hiding*, *--silent*, *--decoys*, *--jamming*
	What the target is and does.

*--scale-difference* _N_
	The target's scale less the scanner's, in place of larger or smaller.

*--interference* _N_
	What a nebula or the like adds to scans.

*--hardwired*
	Rig the jamming with the repair skill.

## Piloting

*--conditions* clear|cluttered|crowded|combat-zone|hazardous
	The space flown through.

*--area* unlimited|limited|almost-none, *--rough*
	The place to land.

*--steep*
	A climb or dive of 45 degrees or more.

*--near-obstacle*
	Losing control means a collision.

*--angle* square|head-on|rear-end|glancing, *--yielding* _N_
	How a collision happens, and the dice taken off for a soft obstacle.

*--ships* _N_, *--helm* _CODE_, *--captain* _CODE_
	A formation's size, its other pilots, and the captains of large ships.

## Boarding and repairs

*--tube* _N_, *--untethered*, *--entry* explosives|paste|torch|panel|breach
	The boarding tube's metres, a crossing with no line, and how entry is forced.

*--steps* _N_, *--hours* _N_
	How bad the damage is, and how long to keep trying.

## Shared

*--seed*, *--dice*, *--explain*, *-n*, *--repeat*, *--tables*, *-o*, *--output*, *--format*, *-q*, *--quiet*, *-h*, *--help*
	See *starlane*(1). With *--dice*, an opponent rolls first. Each roll takes
	the wild die, the other dice, the wild die's further throws, and then the
	Character Points.

# EXAMPLES

```
starlane opend6 flight --base-days 5 --rating 0.5
starlane opend6 navigate same-region --skill 5D --hasty --explain
starlane opend6 stunt break --speed high --skill 3D+1 --dice 4,5,6
starlane opend6 scan dedicated --silent --skill 6D --odds
```

# SEE ALSO

*starlane*(1), *starlane-play*(1)
