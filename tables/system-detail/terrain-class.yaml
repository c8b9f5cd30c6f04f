format: starlane-table/1
title: Class of terrain
dice: d66
rows:
  - {roll: 11-26, id: hostile, text: Hostile}
  - {roll: 31-36, id: cold, text: Cold}
  - {roll: 41-46, id: dry, text: Dry}
  - {roll: 51-56, id: temperate, text: Temperate}
  - {roll: 61-63, id: wet, text: Wet}
  - {roll: 64-66, id: exceptional, text: Exceptional}
