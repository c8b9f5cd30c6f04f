starlane map cassian.yaml --subsector E -o cassian-subsector.svg
starlane map cassian.yaml -o cassian-sector.svg
starlane map cassian.yaml --subsector E --atlas -o cassian-atlas.pdf
