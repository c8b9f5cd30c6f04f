format: starlane-table/1
title: Disposition
dice: d6
worst_first: [hostile, aggressive, suspicious, cautious, neutral, friendly]
rows:
  - {roll: 1, id: hostile, text: Hostile}
  - {roll: 2, id: aggressive, text: Aggressive}
  - {roll: 3, id: suspicious, text: Suspicious}
  - {roll: 4, id: cautious, text: Cautious}
  - {roll: 5, id: neutral, text: Neutral}
  - {roll: 6, id: friendly, text: Friendly}
