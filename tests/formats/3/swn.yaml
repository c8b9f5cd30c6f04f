format: starlane-sector/3
grid: swn
region: {name: Home Region, code: HOM}
sectors:
  - {name: Ember Tau, code: EMB-01, x: 0, "y": 0, subsectors: A, subsector_notes: {A: A quiet corner}, subsector_secrets: {A: Zqxjplot}}
systems:
  - id: HOM-EMB-0000
    name: Orrin
    sep: 04T5S4T-3F
    notes: "An old yellow sun\nCustoms: Bribes are expected"
    hidden: [hz, pp, pw, tn, dx]
    secret: Zqxjnote
    cover: {hz: "0", pp: "3", pw: L, tn: "0", dx: "-"}
    swn:
      entities:
        - {kind: system, name: Orrin}
        - kind: planet
          name: Mossgiel
          attributes:
            techLevel: TL4
            atmosphere: Breatheable mix
            temperature: Temperate
            biosphere: Human-miscible
            population: Several million inhabitants
            description: Green and wet
            tags: Trade Hub
          secrets: {tags: Civil War}
          tag_texts: {Trade Hub: "Zqxj ideas Enemies: A zqxj broker."}
        - kind: note
          name: Weather
          at: Mossgiel
          attributes: {content: It rains}
        - kind: planet
          name: Zqxjworld
          hidden: true
          attributes: {techLevel: TL5, atmosphere: Corrosive, population: Billions of inhabitants}
        - {kind: moon, name: Zqxjmoon, at: Zqxjworld, hidden: true}
        - kind: refueling-station
          name: Pump 4
          attributes: {occupation: Two sisters}
          secrets: {situation: Zqxj trouble}
      covered: [hz, pp, pw, tn, dx]
  - id: HOM-EMB-0101
    name: The Drain
    sep: 54M0V1P-0B
    swn:
      entities:
        - {kind: black-hole, name: The Drain}
  - id: HOM-EMB-0709
    name: Zqxjstar
    sep: 21T1L0--2I
    hidden: true
    swn:
      entities:
        - {kind: system, name: Zqxjstar}
        - kind: planet
          name: Zqxjrock
          attributes: {population: outpost}
routes: []
