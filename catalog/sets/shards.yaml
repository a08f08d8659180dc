# George Sicherman's nine shards, reconstructed from the description in their manual: no other
# nine lattice polygons of these areas build all the figures that it lists. The letters are ours.
grid: square
pieces:
  A: {polygon: [[0, 0], [1, 0], [0, 2]]}
  B: {polygon: [[0, 0], [1, 0], [1, 1], [0, 3]]}
  C: {polygon: [[0, 0], [1, 0], [1, 1], [2, 1], [0, 2]]}
  D: {polygon: [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [0, 1]]}
  E: {polygon: [[0, 0], [1, 0], [1, 1], [3, 1], [1, 2]]}
  F: {polygon: [[0, 0], [1, 2], [1, 4], [0, 2]]}
  G: {polygon: [[0, 0], [1, 2], [2, 2], [0, 3]]}
  H: {polygon: [[0, 0], [1, 0], [2, 2], [0, 2]]}
  I: {polygon: [[0, 0], [1, 0], [3, 1], [2, 1], [2, 2], [0, 2]]}
colors: {brown: A, orange: B, green: C, pink: D, purple: E, yellow: F, teal: G, red: H, blue: I}
