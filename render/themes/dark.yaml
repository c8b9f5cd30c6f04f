# A theme for screens. Change a copy, and use it with: starlane map --theme FILE
# A key that you delete keeps the value that it has in the base theme.
format: starlane-theme/1
base: dark

# "#rrggbb", "#rrggbbaa" or none. The quotes are needed.
colours:
  background: "#080c16"
  panel: "#0e1524"    # the hexes
  ink: "#eef2fa"      # people, titles, and the names of ports
  soft: "#a3afc6"     # other names, profiles and the legend
  faint: "#7785a3"    # hex numbers
  accent: "#7cc7ff"   # headings
  good: "#4fdcb4"     # the ring of a port
  bad: "#ff5a52"      # war, and closed links
  warning: "#ffc04d"  # chokepoints and hazards
  secret: "#e08cff"   # what is hidden from the players
  journey: "#ff8fc7"  # a planned path, and a campaign's marks
  unexplored: "#7785a3"

# A hex is 100 high, and a line at most 5 wide. With a gap the line is dashed; a dash of 0 makes dots.
lines:
  grid: {colour: "#8fa6d82e", width: 1}
  subsector: {colour: "#6a7ba6", width: 2}
  sector: {colour: "#93a3c8", width: 4}
  primary: {colour: "#ffd98a", width: 4.8}
  secondary: {colour: "#7cc7ff", width: 2.4}
  tertiary: {colour: "#a5bde3", width: 2, dash: 3, gap: 5}

features:
  nebula: "#d79bff"
  rift: "#8fa0bd"
  front: "#ff7a70"
  region: "#d8c79a"
  label: "#b9c6de"

resources:
  trade_goods: "#f0c060"
  industry: "#8fb8e8"
  raw_materials: "#8d8378"
  biological: "#7fd66b"
  strategic: "#ff8f6b"
  cultural: "#d9a8f0"
  exotic: "#62eaf0"

# Territories: the book's seven polities in order, then your own. A polity's own `colour` comes first.
palette: ["#4f9cff", "#ff7a66", "#55cf7e", "#b88cff", "#f2bb45", "#3fd0d6", "#ff7ab8", "#b9cf55", "#d9a07a", "#9fb0d9"]
territory_opacity: 0.13

# How thick the background stars are, and how much nebulae, lanes and borders glow, from 0 to 1.
stars: 0
glow: 0
# Whether the map has a frame, with its title in a cartouche.
cartouche: false
