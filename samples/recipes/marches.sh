#!/bin/sh
starlane gen-sector --name Marches --seed 7 --polities 3 --lanes --features -o marches.yaml
starlane map marches.yaml --subsector A,B,C,E,F,G --theme poster --width 1600 -o marches.png
starlane map marches.yaml --subsector A,B,C,E,F,G --theme poster --player -o marches.html
