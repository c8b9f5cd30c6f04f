format: starlane-table/1
title: An action and a theme
rows:
  - "{{oracle/action}} {{oracle/theme}}"
