# The freeform game rolls this when a scene has a twist.
format: starlane-table/1
title: A twist in the scene
dice: d6
rows:
  - {roll: 1-2, text: "{{oracle/old-face}}"}
  - {roll: 3-4, text: "{{oracle/open-thread}}"}
  - {roll: 5-6, text: "{{oracle/parts/interruption}}"}
