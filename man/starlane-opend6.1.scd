starlane-opend6(1)

# NAME

starlane-opend6 - run one OpenD6 starship procedure

# SYNOPSIS

*starlane opend6* _PROCEDURE_ [_OPERAND_] [_FLAGS_]

# DESCRIPTION

Runs one procedure from the starship rules of the role-playing system OpenD6. It shows how the difficulty adds up, the exact chance of success, the roll and its result. Nothing is saved. For a campaign, use *starlane-play*(1) with *--game opend6*.

*starlane opend6* _PROCEDURE_ *--help* lists the flags of one procedure. It is an error to give a flag that the procedure does not use.

A _CODE_ is a die code such as 4D+2, which means four d6 plus 2. One of those dice is the wild die, which is rolled again on a 6 and causes a critical failure on a 1. Unless a flag says otherwise, the skill is 3D, and the ship is at cruising speed with a drive rating of 1 and a scale of 6.

# PROCEDURES

*flight* [_DESTINATION_]
	Work out the time of a flight. From orbit, the destinations are surface, transition-point, moon, nearby-planet and outer-limits. Between stars, they are same-sector, same-region, neighbouring-region and distant-region. *-q* prints the number of days.

*navigate* [_DESTINATION_]
	Calculate an interstellar course and make the navigation roll. *-q* prints the result, which is time-saved, uneventful, mishap, wrong-destination, cut-out or refused.

*astrography* [famous|known|obscure|remote|uncharted]
	Work out where a destination lies.

*intercept* disengage|sabotage|in-system
	Have raiders try to catch the ship, by forcing it out of a jump, by sabotage or by a chase within a system.

*scan* [basic|full|dedicated]
	Scan the space around the ship.

*countermeasure* identifier-off|interference|jamming|decoys|silent|none
	Hide from scans. *none* stops hiding and powers the ship up again.

*speed* [full-stop|cautious|cruising|high|all-out]
	Hold the current speed for a round, or change to the one given.

*stunt* _MANOEUVRE_
	Attempt a manoeuvre: dock, regain-control, sideswipe, ram, easy-turn, turn-45, turn-90, turn-180, break, inside-turn, overshoot, retro-skid or pull-out.

*collision*
	Roll the damage of a collision.

*hit* _DAMAGE_
	Take damage. A hit has further effects if the ship is skidding, or is joined to another by an airlock or a tether.

*formation* vee|box|in-line
	Fly fighters in formation.

*fleet* box|in-line|swarm
	Command a fleet into formation.

*initiative*
	Make one command roll for the initiative of a whole fleet.

*board* shuttle|airlock|eva|forced
	Board another ship. *eva* means crossing in spacesuits.

*tow* in-system|interstellar|bay
	Tow another ship, or carry it in a bay.

*power*
	Work out what a damaged power plant can still run.

*repair* [_PART_]
	Repair a part of the ship, after a mishap or during a jump.

*port* [fees|lodging|meal|night-out|lavish-night]
	Roll what a port charges.

*downtime*
	Roll something for the crew to do during a jump.

*dark-side*
	Roll the sinister secret behind the interstellar drive.

*check* [_SKILL_]
	Roll any skill against any difficulty.

# OPTIONS

## Any skill roll

*--skill* _CODE_
	The skill of the character who rolls.

*--total* _N_, *--wild-one*, *--highest* _N_
	Use the total that a player rolled, with every bonus, for the crew's first roll. *--wild-one* says that its wild die showed 1. *--critical drop* then needs the highest other die.

*--by* _NAME_
	The character of the ship file who rolls. By default it is the one who is best at the skill.

*--character-points* _N_, *--fate*
	Spend Character Points, each of which adds a die, or a Fate Point, which doubles the skill.

*--actions* _N_
	The number of actions that the character takes this round. Each one after the first costs 1D.

*--modifier* _N_
	Add _N_ to the difficulty.

*--critical* complication|drop
	Choose whether a 1 on the wild die adds a complication, or drops that die and the highest other. Both totals are shown either way.

*--enemy* _CODE_
	The skill of an opponent, whose total you must reach.

*--difficulty* _LEVEL_
	The difficulty of a *check*, as a number or as a name from very-easy to legendary.

*--odds*
	Show the difficulty and the chance of the first roll, without rolling.

## The ship

*--ship-file* _FILE_
	Take the ship's figures and its characters from a ship file, which *starlane play ship-file -o* _FILE_ writes. The other flags override it, and the file is not changed.

*--rating* _N_, *--move* _N_, *--scale* _N_
	The ship's drive rating (its speed between stars), Move (its speed within a system) and scale (its size).

*--manoeuvrability* _CODE_, *--sensors* _CODE_, *--hull* _CODE_
	The dice that the ship adds to manoeuvres, the dice that it adds to scans, and the dice with which it resists damage. *--maneuverability* is the same as *--manoeuvrability*.

*--empty* _N_
	The percentage of the ship that is empty. A lighter ship is easier to fly.

*--speed* _SPEED_, *--atmosphere*, *--control* steady|skidding|lost|spinning
	The ship's current speed, whether it is in an atmosphere, and whether it is under control.

*--formation* _FORMATION_, *--wing*
	The formation that the ship is in, and whether it follows the lead ship.

*--link* airlock|tether|slack-tether
	How the ship is joined to another.

*--countermeasure* identifier-off|decoys|silent
	How the ship is hiding from raiders.

*--towing*, *--tow-size* _N_, *--size* _N_
	*--towing* says that the ship is towing another. *--tow-size* gives the size of that ship as a percentage of your own. The *tow* procedure takes *--size* for this.

*--plant-output* _N_, *--plant-damage* _N_
	The energy units that the power plant produces (100 by default), and the steps of damage that it has taken.

*--systems-energy* _N_, *--drive-energy* _N_, *--jump-energy* _N_
	The energy units needed by the ship's other systems, by its in-system drive and by its interstellar drive.

## Flight and navigation

*--base-days* _N_
	Give the base time of the flight instead of rolling it.

*--well-known*, *--hazardous*
	A well-known route takes half the time. A hazardous one takes 1D more days, weeks or months, depending on the distance.

*--from* _SYSTEM_, *--to* _SYSTEM_, *-s*, *--sector* _FILE_, *--player*
	Use a sector or a save to decide how far apart two systems are, and whether the route is well known or hazardous. *--player* ignores the game master's secrets.

*--at-rating* _N_
	Fly at a lower drive rating, which uses less energy.

*--course* precalculated|well-travelled|uncertain|first-time|lost
	How familiar the course is, which sets how long it takes to calculate.

*--hasty*, *--no-computer*, *--obstacles* _N_
	These add 10, 30 and _N_ to the difficulty respectively. *--hasty* also halves the time of the calculation.

*--extra-hours* _N_, *--saved-hours* _N_
	Make the trip longer to lower the difficulty, or shorter at a higher difficulty.

*--inspect*
	The crew searched the ship for sabotage before leaving.

## Sensors

*--active*, *--moving*, *--larger*, *--smaller*, *--identifier-off*, *--hiding*, *--silent*, *--decoys*, *--jamming*
	Describe the target of a scan and what it is doing.

*--scale-difference* _N_
	The target's scale minus that of the scanning ship. Use it in place of *--larger* or *--smaller*.

*--interference* _N_
	The amount that a nebula or other interference adds to the difficulty of scans.

*--hardwired*
	Use the repair skill to set up the jamming.

## Piloting

*--conditions* clear|cluttered|crowded|combat-zone|hazardous
	The kind of space that the ship is flying through.

*--area* unlimited|limited|almost-none, *--rough*
	How much room there is to land, and whether the ground is rough.

*--steep*
	The ship climbs or dives at 45 degrees or more.

*--near-obstacle*
	The ship will collide with something if the pilot loses control.

*--angle* square|head-on|rear-end|glancing, *--yielding* _N_
	The angle of a collision, and the number of damage dice to take off for a soft obstacle.

*--ships* _N_, *--helm* _CODE_, *--captain* _CODE_
	The number of ships in a formation, the skill of the other pilots, and the skill of the captains of large ships.

## Boarding and repairs

*--tube* _N_, *--untethered*, *--entry* explosives|paste|torch|panel|breach
	The length of the boarding tube in metres, whether the boarders cross without a safety line, and how they force their way in.

*--steps* _N_, *--hours* _N_
	How many steps of damage need repair, and how many hours to keep trying.

## Shared

*--seed*, *--dice*, *--explain*, *-n*, *--repeat*, *--tables*, *-o*, *--output*, *--format*, *-q*, *--quiet*, *-h*, *--help*
	See *starlane*(1). With *--dice*, give an opponent's roll first. Within each roll, give the wild die, then the other dice, then any further throws of the wild die, and last the dice bought with Character Points.

# EXAMPLES

```
starlane opend6 flight --base-days 5 --rating 0.5
starlane opend6 navigate same-region --skill 5D --hasty --explain
starlane opend6 stunt break --speed high --skill 3D+1 --dice 4,5,6
starlane opend6 scan dedicated --silent --skill 6D --odds
starlane opend6 check dodge --difficulty moderate --total 14
```

# SEE ALSO

*starlane*(1), *starlane-play*(1)
