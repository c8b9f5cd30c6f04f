#!/bin/sh
# Measures the two tables under "How it plays" in docs/long-haul.md, and prints them.
# Usage: tests/bench/long_haul.sh [PROGRAM]. It needs jq.
set -eu
starlane=${1:-$(dirname "$0")/../../build/starlane}
unset STARLANE_SECTOR
export XDG_DATA_HOME=/nonexistent

common='def percent: "\(100 * . | round)%"; def cleared: .cleared_before_loss / .games | percent;'

echo "| | Courier | Trader | Freighter | Explorer | Hauler |"
echo "|---|---|---|---|---|---|"
"$starlane" simulate --ship all --bot advised,shuttle --games 500 --seed 3 --house long-haul --format json | jq -r "$common"'
  .results[5:] as $shuttles | .results[:5] |
  def row(name; cell): "| \(name) | \(map(cell | tostring) | join(" | ")) |";
  row("Paid off before losing a ship"; cleared),
  row("Median tick of paying off"; .median_tick_cleared.value | round),
  row("Ambition won"; .won_share.value | percent),
  row("Ports visited"; .ports_visited.value | round),
  row("Share of earnings from missions"; .income_shares.missions | percent),
  ([., $shuttles] | transpose |
    row("Shuttle bot, as a share of those earnings"; .[1].earnings.value / .[0].earnings.value | percent))'

echo
echo "| Left out | Paid off before a loss | Median tick | Won | Ports | Earnings | Shuttle bot |"
echo "|---|---|---|---|---|---|---|"
rules="ambitions rising-payments rising-trouble fair-missions sagging-markets limited-stock dear-contraband rival-trader rich-routes"
for left_out in nothing $rules; do
  kept=$(echo $rules | tr ' ' '\n' | grep -vx "$left_out" | paste -sd,)
  "$starlane" simulate --bot advised,shuttle --games 200 --seed 3 --house "$kept" --format json |
    jq -r --arg name "$left_out" "$common"' .results[1].earnings.value as $shuttle | .results[0] |
      "| \($name) | \(cleared) | \(.median_tick_cleared.value | round) | \(.won_share.value // null | if . then percent else "" end)"
      + " | \(.ports_visited.value | round) | \(.earnings.value / 100 | round / 10)k | \($shuttle / .earnings.value | percent) |"'
done
