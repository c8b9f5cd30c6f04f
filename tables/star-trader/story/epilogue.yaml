captain:
  - {when: "free !rich", text: "After {months}, {captain} shuts down the {ship} at {here}, owing nothing to anyone, and with about enough to be careful on."}
  - {when: "free !rich", text: "{captain} makes the last entry in the log of the {ship} at {here}: {months}, all debts paid."}
  - {when: "free !rich", text: "It took {months}. {captain} walks down the ramp at {here}, and for once does not look at the prices."}
  - {when: free rich, text: "{captain} leaves the trade at {here} after {months}, with a ship paid for and a sum that bankers stand up for."}
  - {when: free rich, text: "After {months}, {captain} can afford never to see a manifest again. The {ship} is laid up at {here}, with the heating on."}
  - {when: shipless owing, text: "{captain} comes ashore for good at {here}, after {months}. The {ship} is gone, and the letters from {lender} go on arriving for years."}
  - {when: shipless owing, text: "After {months}, {captain} has no ship, and a debt that {lender} will in the end write off. The bus from the port at {here} is on time."}
  - {when: "shipless !owing", text: "{captain} ends at {here} after {months}, with no ship and no debts, which is how most people start."}
  - {when: stuck, text: "After {months}, there is no flag left that will have {captain}. The name becomes something that harbourmasters say to frighten apprentices."}
  - {when: "!free !stuck !shipless", text: "With every polity's ports shut, {captain} gives it up at {here} after {months}, and leaves the {ship} for {lender} to find."}

haunt:
  - "At {haunt}, where you called {calls}, they still give directions by your old berth."
  - "You called at {haunt} {calls}, and a dish there is named after you. It is mostly noodles."
  - "For years the controller at {haunt}, who talked you in {calls}, keeps a berth clear on the days when you used to be due."

crew:
  - {when: "aboard loyal !is-secretive", text: "After {service} together, there is always a place laid for you at {name}'s table."}
  - {when: aboard loyal, text: "In every telling, {name}'s years begin with the {ship}."}
  - {when: "aboard loyal !is-secretive", text: "{name} never serves under another captain, and says that there would be no point."}
  - {when: "aboard loyal !is-secretive !is-taciturn", text: "You and {name} speak every week, mostly about the same three trips."}
  - {when: aboard loyal saved, text: "Each year, on the day of the Medical Bay, {name} sends you a bottle."}
  - {when: aboard settled, text: "{name} speaks of you as a fair captain, when asked."}
  - {when: aboard settled, text: "You and {name} mean to keep in touch."}
  - {when: aboard settled new, text: "{name} was hardly aboard long enough to remember your name, but dines out on it."}
  - {when: aboard resentful, text: "{name} can still give the dates of the wages that you missed."}
  - {when: dismissed, text: "{name} never quite understands why you ended it."}
  - {when: quit, text: "{name} warns young people about captains like you."}
  - {when: ship-lost, text: "{name} does not blame you for the ship, or not in company."}
  - {when: killed, text: "You go once to see the family of {full_name}, and are given tea, and cannot drink it."}
  - {when: killed, text: "You have the name of {full_name}, {post}, cut in the wall at {here}, with the others."}
  - {when: killed, text: "There is no day on which you do not think of {full_name}."}

client:
  - {when: steady, text: "{client_name} tries four other captains, and tells each of them about you."}
  - {when: steady, text: "{client_name} goes on sending you jobs for years, in case you are bored."}
  - {when: last-done, text: "{client_name} remembers you kindly for {last_job}."}
  - {when: last-done, text: "A card comes every year from {client_name}, with news of what became of {last_job}."}
  - {when: let-down, text: "{client_name} never forgives you for {last_job}, and lives to a great age."}
  - {when: let-down, text: "You begin several letters to {client_name} about {last_job}."}

ship:
  - {when: last-passed, text: "Somewhere the {vessel} is still going by, with {mark}, and {master_name} wonders what became of you."}
  - {when: last-friendly, text: "When the {vessel} is in port, {master_name} comes to supper, and you go over that day near {where}."}
  - {when: last-took-money, text: "{master_name} of the {vessel} retires too, partly on your money."}
  - {when: last-took-cargo, text: "{master_name} of the {vessel} is caught in the end, with one of your crates still aboard."}
  - {when: last-outrun, text: "{master_name} keeps the {vessel} near {where} for years, in case you should come by again."}
  - {when: last-beaten, text: "{master_name} of the {vessel} tells people that it was a draw."}
  - {when: last-won, text: "You still look up the {vessel} in the lists of wrecks. It is never there."}
  - {when: last-destroyed, text: "Some nights you are near {where} again, and the {vessel} is breaking up, with {master_name} aboard."}
