a: &x {b: [1, 2.5, "No"], c: null}
d:
  <<: *x
  e: |
    two
    lines
