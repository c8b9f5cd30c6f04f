# `roll skill` adds the dice of skill, crew, help and hindrance.
format: starlane-table/1
title: Skill roll
dice: d6
worst_first: [disaster, setback, success]
rows:
  - {roll: 1-2, id: disaster, text: Disaster}
  - {roll: 3-4, id: setback, text: Setback}
  - {roll: 5+, id: success, text: Success}
