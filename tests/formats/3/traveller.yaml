format: starlane-sector/3
grid: traveller
region: {name: Home Region, code: HOM}
sectors:
  - name: Lantern Reach
    code: LAN-01
    x: -3
    "y": 2
    subsectors: ABCDEFGHIJKLMNOP
    subsector_names: {A: Wick, C: "Tallow & Flame"}
    traveller_metadata: "<?xml version=\"1.0\"?>\n<Sector>\n  <Name>Lantern Reach</Name>\n  <X>-3</X>\n  <Y>2</Y>\n  <Subsectors>\n    <Subsector Index=\"A\">Wick</Subsector>\n    <Subsector Index=\"C\">Tallow &amp; Flame</Subsector>\n  </Subsectors>\n  <Allegiances>\n    <Allegiance Code=\"Ly\">The Lantern League</Allegiance>\n  </Allegiances>\n  <Borders>\n    <Border Allegiance=\"Ly\" Color=\"orange\">0101 0201 0101</Border>\n  </Borders>\n  <Routes>\n    <Route Start=\"0101\" End=\"0201\" Color=\"green\" />\n    <Route Start=\"0201\" End=\"0303\" Type=\"Trade\" />\n    <Route Start=\"0101\" End=\"3201\" EndOffsetX=\"-1\" />\n  </Routes>\n</Sector>\n"
polities:
  - {id: Ly, name: The Lantern League, short_name: Lantern League, capital: HOM-LAN-1910}
  - {id: Tc, name: Tc}
systems:
  - {id: HOM-LAN-0101, name: Ashwick, sep: 10B3A1--2T, polity: Ly, traveller: {uwp: B564500-B, bases: "N", remarks: Ag Ni, pbg: "503", allegiance: Ly, stars: G2 V, ix: "{ 2 }", ex: "(A46+2)", cx: "[1716]", nobility: Bc, worlds: "7", columns: {RU: "1,200"}}}
  - {id: HOM-LAN-0201, name: Corrigan's Rest, sep: 23M2C0--1T, polity: Ly, traveller: {uwp: C000312-9, bases: S, remarks: As Lo Va, pbg: "210", allegiance: Ly, stars: K4 V, ix: "{ -1 }", ex: "(720+1)", cx: "[1227]", nobility: B, worlds: "4", columns: {RU: "14"}}}
  - {id: HOM-LAN-0202, name: Brumal, sep: 54M0V0R-0T, traveller: {uwp: X8B1000-0, remarks: Ba Fl, zone: R, pbg: "012", allegiance: NaXX, stars: M1 V D, ix: "{ -3 }", ex: "(400-5)", cx: "[0000]", worlds: "6", columns: {RU: "0"}}}
  - {id: HOM-LAN-0303, name: Dunmère, sep: 31B4E2--2T, polity: Ly, traveller: {uwp: D7777A7-6, remarks: "Ag Pi O:0101", zone: A, pbg: "801", allegiance: Ly, stars: F8 V, ix: "{ -1 }", ex: "(966-1)", cx: "[7656]", worlds: "9", columns: {RU: "300"}}}
  - {id: HOM-LAN-0810, name: Eastgate, sep: 42N1L2--0I, traveller: {uwp: E433278-7, remarks: Lo Po, pbg: "404", allegiance: NaHu, stars: M3 III, ix: "{ -3 }", ex: "(410-5)", cx: "[2157]", worlds: "11", columns: {RU: "3"}}}
  - {id: HOM-LAN-0910, name: Farthing, sep: 23M3L0X-2I, polity: Tc, traveller: {uwp: C6A4643-8, remarks: Fl Ni (Quill Folk), pbg: "320", allegiance: Tc, stars: K0 V BD, ix: "{ -2 }", ex: "(851-4)", cx: "[3425]", worlds: "8", columns: {RU: "40"}}}
  - {id: HOM-LAN-1910, name: Halcyon Deep, sep: 00C5H0--4I, polity: Ly, traveller: {uwp: A788999-D, bases: NS, remarks: Hi Pr Cx, pbg: "703", allegiance: Ly, stars: F7 V M3 V, ix: "{ 4 }", ex: "(D8E+4)", cx: "[9D6E]", nobility: BcEF, worlds: "8", columns: {RU: "5,800"}}}
  - {id: HOM-LAN-3240, name: Zenith, sep: 42X1E2H-0I, traveller: {uwp: "???????-?", pbg: "???"}}
routes:
  - {from: HOM-LAN-0101, to: HOM-LAN-0201, tier: primary}
  - {from: HOM-LAN-0201, to: HOM-LAN-0303, tier: secondary}
