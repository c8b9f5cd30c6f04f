# A theme for posters. Change a copy, and use it with: starlane map --theme FILE
# A key that you delete keeps the value that it has in the base theme.
format: starlane-theme/1
base: poster

# "#rrggbb", "#rrggbbaa" or none. The quotes are needed.
colours:
  background: "#04050d"
  panel: "#04050d"    # the hexes
  ink: "#fff6e2"      # people, titles, and the names of ports
  soft: "#b4bbd2"     # other names, profiles and the legend
  faint: "#66708f"    # hex numbers
  accent: "#e2c07c"   # headings
  good: "#4fdcb4"     # the ring of a port
  bad: "#ff5a52"      # war, and closed links
  warning: "#ffc04d"  # chokepoints and hazards
  secret: "#e08cff"   # what is hidden from the players
  journey: "#ff8fc7"  # a planned path, and a campaign's marks
  unexplored: "#7785a3"

# A hex is 100 high, and a line at most 5 wide. With a gap the line is dashed; a dash of 0 makes dots.
lines:
  grid: {colour: "#8fa6d81a", width: 1}
  subsector: {colour: "#c2ab7c99", width: 1.2}
  sector: {colour: "#e2c07c", width: 2.4}
  primary: {colour: "#ffdf9e", width: 4}
  secondary: {colour: "#8fd8ff", width: 2.2}
  tertiary: {colour: "#a5bde3", width: 2, dash: 3, gap: 5}

features:
  nebula: "#ffe3fb"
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
palette: ["#4f9cff", "#ff7a66", "#55cf7e", "#b88cff", "#f2bb45", "#3fd0d6", "#ff7ab8", "#8fdc6a", "#ff9a5c", "#6fa8ff"]
territory_opacity: 0.07

# How thick the background stars are, and how much nebulae, lanes and borders glow, from 0 to 1.
stars: 0.7
glow: 0.8
# Whether the map has a frame, with its title in a cartouche.
cartouche: true
