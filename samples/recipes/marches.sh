#!/bin/sh
starlane gen-sector --name Marches --seed 23 --polities 3 --lanes --features -o marches.yaml
starlane map marches.yaml --subsector I,J,K,M,N,O --theme poster --width 1600 -o marches.png
starlane map marches.yaml --subsector I,J,K,M,N,O --theme poster --player -o marches.html
