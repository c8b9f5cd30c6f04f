format: starlane-table/1
title: A smell
rows: [
  hot metal, frying onions, ozone, wet rope, disinfectant, incense, algae, burnt sugar, machine oil, oranges,
  old socks, sulphur, fresh paint, coffee, livestock, rock dust, cheap perfume, vinegar, yeast, rain
  ]
