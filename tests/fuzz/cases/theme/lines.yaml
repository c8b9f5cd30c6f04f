lines:
  primary: {colour: "#123456", width: 3, dash: 0, gap: 4}
territory_opacity: 0.5
