format: starlane-table/1
title: Signal
dice: d6
rows:
  - {roll: 1-2, id: distress, text: A polity's ship is beset by pirates}
  - {roll: 3-4, id: derelict, text: A derelict}
  - {roll: 5-6, id: lead, text: The position of a derelict}
