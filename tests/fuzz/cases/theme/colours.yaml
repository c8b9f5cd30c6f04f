format: starlane-theme/1
base: print
colours: {ink: "#f80", panel: none}
palette: ["#11223344"]
