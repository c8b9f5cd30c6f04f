starlane simulate --ship all --games 30 --ticks 120 --seed 42 --plot ships.svg
