#!/bin/sh
starlane gen-sector --name Cassian --seed 42 -o cassian.yaml
