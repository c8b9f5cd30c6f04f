format: starlane-table/1
title: A person's name
rows:
  - "{{oracle/parts/given-name}} {{oracle/parts/family-name}}"
