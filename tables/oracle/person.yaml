format: starlane-table/1
title: Someone you meet
rows:
  - "{{oracle/person-name}}, {{oracle/parts/trade}} with {{oracle/parts/look}}. Manner: {{oracle/parts/manner}}. Wants {{oracle/parts/want}}."
