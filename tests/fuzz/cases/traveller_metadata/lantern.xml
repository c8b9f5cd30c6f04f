<?xml version="1.0"?>
<Sector>
  <Name>Lantern Reach</Name>
  <X>-3</X>
  <Y>2</Y>
  <Subsectors>
    <Subsector Index="A">Wick</Subsector>
    <Subsector Index="C">Tallow &amp; Flame</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="Ly">The Lantern League</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="Ly" Color="orange">0101 0201 0101</Border>
  </Borders>
  <Routes>
    <Route Start="0101" End="0201" Color="green" />
    <Route Start="0201" End="0303" Type="Trade" />
    <Route Start="0101" End="3201" EndOffsetX="-1" />
  </Routes>
</Sector>
