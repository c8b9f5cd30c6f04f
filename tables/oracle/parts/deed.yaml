format: starlane-table/1
title: What a rumour says was done
rows: [
  is buying up every spare drive coil, has been bankrupt for a year, sells flight plans to raiders,
  is hiding an outbreak, has found a route that is on no chart, paid to have a freighter vanish,
  is about to change sides, keeps a prisoner in a cargo pod, waters the fuel, is recruiting gunners in secret,
  has had a message from a ship lost decades ago, means to corner the market in medicine,
  is quietly moving everything out of the system, answers to a foreign polity, has a list of captains to be arrested,
  forged the last safety survey, is digging for something under the old docks, owes a fortune to the wrong people,
  knows why the beacons went dark, has stopped taking credits, is shipping weapons as farm tools,
  has put a price on a navigator's head, is planning a blockade, came back from oddspace changed,
  is being blackmailed, has bought a warship through a front, pays for star charts with gaps in them,
  is stockpiling air and water, staged last month's accident, has been asking about your ship,
  holds the deed to a whole moon, is listening on every private channel, will call in every debt at once,
  has made peace with an old enemy, has lost something that must not be opened, is running people past the border,
  bribed the last three inspectors, expects a war by the end of the season, is testing a drive that needs no fuel,
  has an impostor doing the work
  ]
