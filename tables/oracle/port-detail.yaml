format: starlane-table/1
title: A detail of a port
rows:
  - {weight: 3, text: "{{oracle/parts/port-place}} {{oracle/parts/port-state}}."}
  - {weight: 2, text: "{{oracle/parts/port-place}} {{oracle/parts/port-state}}, and the air smells of {{oracle/parts/smell}}."}
  - {weight: 2, text: "By local custom, {{oracle/parts/custom}}."}
  - {weight: 2, text: "As you come through the lock, {{oracle/parts/port-scene}}."}
  - {weight: 1, text: "Everything smells of {{oracle/parts/smell}}. Near your berth, {{oracle/parts/port-scene}}."}
