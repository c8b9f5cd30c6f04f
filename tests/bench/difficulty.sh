#!/bin/sh
# Measures the table in docs/simulation.md and the ratings in tables/star-trader/difficulty.yaml, and rewrites both.
# Usage: tests/bench/difficulty.sh [PROGRAM]. It needs jq. Build again afterwards, since the ratings are built in.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
starlane=${1:-$root/build/starlane}
manual=$root/docs/simulation.md
ratings=$root/tables/star-trader/difficulty.yaml
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset STARLANE_SECTOR
export XDG_DATA_HOME="$work/none"

row() {
  label=$1
  shift
  "$starlane" simulate --ship all --games 200 --ticks 240 --seed 1 "$@" -o "$work/study.json"
  jq -r --arg name "$label" '
    def share(count): "\(100 * count / .games | round)%";
    def cell: "\(share(.cleared)) · \(share(.cleared_before_loss)) · \(.median_tick_cleared.value // "none")";
    "| \($name) | \(.results | map(cell) | join(" | ")) |"' "$work/study.json"
}

{
  echo "| Case | Courier | Trader | Freighter | Explorer | Hauler |"
  echo "|---|---|---|---|---|---|"
  row "By the book"
  cp "$work/study.json" "$work/book.json"
  row '`--preset settled`' --preset settled
  for rule in working-capital lean-markets note-due; do row "\`--house $rule\`" --house "$rule"; done
  row "Those four together" --preset settled --house working-capital,lean-markets,note-due
  row '`--bot random`' --bot random
} >"$work/table"

awk -v table="$work/table" '
  /^\| Case \|/ { while ((getline line < table) > 0) print line; old = 1 }
  !/^\|/ { old = 0 }
  !old' "$manual" >"$work/manual"
cat "$work/manual" >"$manual"

{
  sed '/^ships:/q' "$ratings"
  jq -r '.results[] | "  \(.ship): {games: \(.games), cleared_before_loss: \(.cleared_before_loss), "
    + "median_tick: \(.median_tick_cleared.value | round)}"' "$work/book.json"
} >"$work/ratings"
cat "$work/ratings" >"$ratings"
cat "$work/table"
