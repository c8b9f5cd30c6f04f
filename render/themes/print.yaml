# A theme for paper, which also reads in greyscale. Change a copy, and use it with: starlane map --theme FILE
# A key that you delete keeps the value that it has in the base theme.
format: starlane-theme/1
base: print

# "#rrggbb", "#rrggbbaa" or none. The quotes are needed.
colours:
  background: "#ffffff"
  panel: "#ffffff"    # the hexes
  ink: "#14181f"      # people, titles, and the names of ports
  soft: "#474e5a"     # other names, profiles and the legend
  faint: "#6f7682"    # hex numbers
  accent: "#1d4f8c"   # headings
  good: "#0b6b55"     # the ring of a port
  bad: "#d8402f"      # war, and closed links
  warning: "#a85f00"  # chokepoints and hazards
  secret: "#7a2ea0"   # what is hidden from the players
  journey: "#c2186b"  # a planned path, and a campaign's marks
  unexplored: "#6f7682"

# A hex is 100 high, and a line at most 5 wide. With a gap the line is dashed; a dash of 0 makes dots.
lines:
  grid: {colour: "#1a284040", width: 0.8}
  subsector: {colour: "#596170", width: 2}
  sector: {colour: "#2a2f38", width: 3.6}
  primary: {colour: "#1b2433", width: 4.8}
  secondary: {colour: "#1d4f8c", width: 2.4}
  tertiary: {colour: "#35527d", width: 2, dash: 3, gap: 5}

features:
  nebula: "#7a3fa6"
  rift: "#4a5260"
  front: "#b8321f"
  region: "#7a6420"
  label: "#474e5a"

resources:
  trade_goods: "#9a6a00"
  industry: "#35608f"
  raw_materials: "#948b80"
  biological: "#2f7d32"
  strategic: "#b23c17"
  cultural: "#74409a"
  exotic: "#007c8a"

# Territories: the book's seven polities in order, then your own. A polity's own `colour` comes first.
palette: ["#1f66c9", "#c9402c", "#21863f", "#7645c4", "#a87400", "#00848c", "#c22f78", "#667a12", "#8f5630", "#4d5f8f"]
territory_opacity: 0.1

# How thick the background stars are, and how much nebulae, lanes and borders glow, from 0 to 1.
stars: 0
glow: 0
# Whether the map has a frame, with its title in a cartouche.
cartouche: false
