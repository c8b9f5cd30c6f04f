# `play keep` makes a person of any result that rolled a name. These are the tables that give each of the person's keys.
name: [oracle/person-name]
role: [oracle/parts/trade, oracle/parts/patron-role]
wants: [oracle/parts/want, oracle/parts/patron-want, oracle/parts/captain-want]
# Without a role, the person is the captain of this.
ship: [oracle/ship-name]
