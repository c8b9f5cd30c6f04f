# What the data of Sectors Without Number means in starlane's terms. The rules are read as in traveller.yaml.
#
# A system has the attributes of its planet with the most people, and the tags of everything in it. `entities` has the
# kind of each thing in it, `crewed` if it has a base or a station, `no-planet` if it has no planet, and `only-crewed`
# if both are true.

# The site's key for each value, and how its English label starts. Both are in lower case, without spaces or marks.
values:
  atmosphere:
    corrosiveinvasive: corrosiveand
    corrosive: corrosive
    inert: inert
    airlessthin: airless
    breathable: breath
    thick: thick
    invasive: invasive
  temperature:
    frozen: frozen
    variablecold: variablecold
    cold: cold
    temperate: temperate
    warm: warm
    variablewarm: variabletemperate
    burning: burning
  biosphere:
    remnant: biosphereremnant
    microbial: microbial
    none: nonative
    humanmiscible: humanmiscible
    immiscible: immiscible
    hybrid: hybrid
    engineered: engineered
  population:
    failed: failed
    outpost: outpost
    lessthanmillion: fewer
    severalmillion: several
    hundredsofmillions: hundreds
    billions: billions
    alien: alien
  tech: {tl0: tl0, tl1: tl1, tl2: tl2, tl3: tl3, tl4: tl4, tl5: tl5}
profile:
  ac:
    - {is: 5, tags: quarantinedworld outofcontact}
    - {is: 0, tags: tradehub majorspaceyard}
    - {is: 4, tags: xenophobes}
    - {is: 1, tech: tl4 tl5, population: severalmillion hundredsofmillions billions}
    - {is: 2, entities: refueling-station}
    - {is: 5, population: failed}
    - {is: 2, tech: tl4 tl5}
    - {is: 3, tech: tl2 tl3}
    - {is: 4, tech: any}
    - {is: 3, entities: only-crewed}
    - {is: 5, entities: no-planet}
  hz:
    - {is: 5, atmosphere: corrosiveinvasive}
    - {is: 4, entities: black-hole}
    - {is: 4, atmosphere: corrosive invasive}
    - {is: 3, temperature: frozen burning}
    - {is: 3, atmosphere: airlessthin}
    - {is: 2, atmosphere: inert thick}
    - {is: 2, tags: hostilebiosphere hostilespace radioactiveworld seismicinstability}
    - {is: 0, atmosphere: breathable, temperature: temperate}
    - {is: 1, atmosphere: breathable}
  rx:
    - {is: X, tags: alienruins tabootreasure preceptorarchive}
    - {is: I, tags: heavyindustry majorspaceyard}
    - {is: T, tags: tradehub solesupplier}
    - {is: M, tags: heavymining goldrush}
    - {is: C, tags: pilgrimagesite culturalpower}
    - {is: S, tags: regionalhegemon mercenaries}
    - {is: B, biosphere: humanmiscible engineered}
    - {is: M, entities: asteroid-belt gas-giant-mine}
    - {is: N, biosphere: any}
  pp:
    - {is: 5, population: billions}
    - {is: 4, population: hundredsofmillions}
    - {is: 3, population: severalmillion alien}
    - {is: 2, population: lessthanmillion}
    - {is: 1, population: outpost}
    - {is: 1, population: failed, entities: crewed}
    - {is: 0, population: failed}
    - {is: 1, entities: only-crewed}
    - {is: 0, entities: no-planet}
  pw:
    - {is: V, population: failed}
    - {is: H, tags: regionalhegemon risinghegemon, population: any}
    - {is: E, tags: colonizedpopulation prisonplanet, population: any}
    - {is: C, tags: megacorps, population: any}
    - {is: A, tags: anarchists warlords feralworld, population: any}
    - {is: S, population: hundredsofmillions billions}
    - {is: L, population: any}
  tn:
    - {is: 5, tags: doomedworld postapocalyptic}
    - {is: 4, tags: civilwar holywar battleground}
    - {is: 3, tags: warlords revolutionaries}
    - {is: 2, tags: coldwar sectarians policestate tyranny revanchists}
    - {is: 1, tags: restrictivelaws xenophobes secretmasters}
    - {is: 0, population: any}
  dx:
    - {is: R, tags: quarantinedworld prisonplanet sealedmenace forbiddentech}
    - {is: X, population: alien}
    - {is: X, tags: primitivealiens hostilebiosphere}
    - {is: H, tags: alienruins abandonedcolony tombworld fallenhegemon}
    - {is: T, tags: unbrakedai localtech robots cyborgs greatwork}
    - {is: T, tech: tl5}
    - {is: P, entities: black-hole}
    - {is: P, tags: freakgeology freakweather}
    - {is: W, tags: zombies hivemind immortals alteredhumanity}
    - {is: C, tags: theocracy pilgrimagesite rigidculture ritualcombat}
    - {is: "-", population: any}
# Each planet in the system's detail.
terrain:
  - {is: hellworld, atmosphere: corrosive corrosiveinvasive}
  - {is: barren, atmosphere: airlessthin}
  - {is: frozen, temperature: frozen}
  - {is: hothouse, temperature: burning}
  - {is: tainted, atmosphere: inert invasive thick}
  - {is: waterworld, tags: oceanicworld}
  - {is: desert, tags: desertworld}
  - {is: arctic, temperature: cold variablecold}
  - {is: arid, biosphere: none microbial remnant}
  - {is: tropical, temperature: warm variablewarm}
  - {is: continental, atmosphere: any}
technology:
  - {is: pre-industrial, tech: tl0 tl1}
  - {is: machine, tech: tl2}
  - {is: information, tech: tl3}
  - {is: stellar, tech: tl4}
  - {is: interstellar, tech: tl5}
