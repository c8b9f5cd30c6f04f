# The ambitions of the house rule `ambitions`, which are starlane's own.
# A stage lies about `hexes` from the one before. Its `cost` is a percentage of the budget in house-rules.yaml, and
# its `hold` is the percentage of the starting ship's hold that you hand over as cargo.
# The last stage also needs a ship free of debt.
survey:
  title: The Great Survey
  aim: chart seven far systems
  hexes: 10
  stages:
    - {cost: 1, ticks: 1, deed: calibrate the instruments, text: "The old charts are out by a full day's flight. You begin a new one on a clean sheet."}
    - {cost: 3, ticks: 1, deed: sound the outer system, text: "Your probes find two moons that nobody had counted, and the crew argue over the names."}
    - {cost: 6, ticks: 2, deed: map the oddspace currents, text: "You drift with the drive cold and watch the currents bend. They run in a pattern."}
    - {cost: 9, ticks: 2, deed: recover a lost surveyor's log, text: "The log stops in mid-sentence. Its last bearing agrees with yours."}
    - {cost: 13, ticks: 2, deed: lay a line of beacons, text: "One by one the beacons answer. A stranger's freighter is steering by them before you leave."}
    - {cost: 18, ticks: 2, deed: fly the uncharted passage, text: "The passage is where you said it would be. Nobody aboard speaks until you are through."}
    - {cost: 40, ticks: 1, deed: publish the charts, text: "The first copy is still warm when a pilot offers to buy it. Your name is in the corner of every sheet."}
trading-house:
  title: A Trading House
  aim: open offices at five far ports
  hexes: 11
  stages:
    - {cost: 3, deed: rent a desk on the docks, text: "It is one desk and a kettle, but the sign over it has your name, spelt correctly."}
    - {cost: 8, deed: open a warehouse, text: "The roof leaks and the clerk is sixteen. Within a week she has found you three customers."}
    - {cost: 16, deed: buy out a failing broker, text: "He counts your money twice, and then hands over forty years of ledgers and his good chair."}
    - {cost: 28, deed: take a seat on the exchange, text: "The old houses put you by the door. By noon they are sending runners to ask your prices."}
    - {cost: 50, deed: charter the house, text: "The registrar presses the seal. Ships that you have never seen will fly under your name."}
relief:
  title: The Relief Run
  aim: carry supplies to six struggling ports
  hexes: 9
  stages:
    - {cost: 1, hold: 50, deed: answer the first call for help, text: "They had stopped expecting anyone. The unloading is done by hand, and by everybody."}
    - {cost: 4, hold: 50, deed: supply a stranded crew, text: "The foreman signs for every crate, and then sits down on the last one and weeps."}
    - {cost: 8, hold: 50, deed: restock a failing clinic, text: "The doctor has no time to thank you. You take that as a good sign."}
    - {cost: 13, hold: 50, deed: see a settlement through its shortage, text: "Word has run ahead of you. Children are on the landing field before the ramp is down."}
    - {cost: 20, hold: 50, deed: rebuild a wrecked dock, text: "The first ship to use the new berth is not yours, which was the whole idea."}
    - {cost: 39, hold: 50, deed: endow a relief fund, text: "Six ports sign the charter. The next call for help will be answered whether or not you hear it."}
