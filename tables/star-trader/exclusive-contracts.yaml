format: starlane-table/1
title: Exclusive contract
dice: d6
rows:
  - {roll: 1-2, id: strategic-run, text: Strategic cargo run, pay: [200, 300], risk: high, gain: 2, loss: 1, load: cargo, crew: pilot}
  - {roll: 3-4, id: asset-recovery, text: Asset recovery, pay: [150, 250], risk: high, gain: 1, caught: 2, load: cargo}
  - {roll: 5, id: route-denial, text: Route denial, pay: [250, 400], risk: high, gain: 2, loss: 2, crew: pilot}
  - {roll: 6, id: faction-operation, text: Faction operation, pay: [300, 500], risk: high}
