# On the lattice where the small triangle has legs of 1, so that the set covers 8 squares.
grid: square
pieces:
  large triangle: {polygon: [[0, 0], [2, 0], [0, 2]], count: 2, color: blue}
  medium triangle: {polygon: [[0, 0], [2, 0], [1, 1]], color: green}
  small triangle: {polygon: [[0, 0], [1, 0], [0, 1]], count: 2, color: yellow}
  square: {picture: X, color: red}
  parallelogram: {polygon: [[0, 0], [1, 0], [2, 1], [1, 1]], color: orange}
