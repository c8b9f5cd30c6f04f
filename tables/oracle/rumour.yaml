format: starlane-table/1
title: A rumour
rows:
  - "They say that {{oracle/parts/someone}} {{oracle/parts/deed}}."
  - "The talk on the docks is that {{oracle/parts/someone}} {{oracle/parts/deed}}."
  - "A drunk swears that {{oracle/parts/someone}} {{oracle/parts/deed}}, and that {{oracle/parts/twist}}."
  - "Nobody will say so aloud, but {{oracle/parts/someone}} {{oracle/parts/deed}}."
  - "Word is that {{oracle/parts/prize}} lies {{oracle/parts/hiding-place}}."
  - "A chart going round the bars puts {{oracle/parts/prize}} {{oracle/parts/hiding-place}}."
  - "Two crews have gone looking for {{oracle/parts/prize}} {{oracle/parts/hiding-place}}. Neither has called in."
  - "It seems that {{oracle/parts/someone}} will pay well for {{oracle/parts/prize}}, though {{oracle/parts/twist}}."
  - "The story goes that {{oracle/parts/someone}} has hidden {{oracle/parts/prize}} {{oracle/parts/hiding-place}}."
  - "A message sent to the wrong ship hints that {{oracle/parts/someone}} {{oracle/parts/deed}}, and that {{oracle/parts/twist}}."
