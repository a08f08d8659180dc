title: Heptiamond frames
without: polyiamonds 1-6
text: |
  Enlarge any heptiamond five times and cut out a hole in its own shape. What is left takes exactly
  the twenty-four heptiamonds, and every one of these frames can be filled.
figures:
  - id: frame-of-1
    title: Heptiamond 1
    shape: heptiamond 1
    scale: 5
    holes: {shape: heptiamond 1, at: [7, 2]}
  - id: frame-of-2
    title: Heptiamond 2
    shape: heptiamond 2
    scale: 5
    holes: {shape: heptiamond 2, at: [4, 2]}
  - id: frame-of-3
    title: Heptiamond 3
    shape: heptiamond 3
    scale: 5
    holes: {shape: heptiamond 3, at: [8, 2]}
  - id: frame-of-4
    title: Heptiamond 4
    shape: heptiamond 4
    scale: 5
    holes: {shape: heptiamond 4, at: [4, 2]}
  - id: frame-of-5
    title: Heptiamond 5
    shape: heptiamond 5
    scale: 5
    holes: {shape: heptiamond 5, at: [3, 2]}
  - id: frame-of-6
    title: Heptiamond 6
    shape: heptiamond 6
    scale: 5
    holes: {shape: heptiamond 6, at: [5, 2]}
  - id: frame-of-7
    title: Heptiamond 7
    shape: heptiamond 7
    scale: 5
    holes: {shape: heptiamond 7, at: [8, 2]}
  - id: frame-of-8
    title: Heptiamond 8
    shape: heptiamond 8
    scale: 5
    holes: {shape: heptiamond 8, at: [4, 4]}
  - id: frame-of-9
    title: Heptiamond 9
    shape: heptiamond 9
    scale: 5
    holes: {shape: heptiamond 9, at: [2, 2]}
  - id: frame-of-10
    title: Heptiamond 10
    shape: heptiamond 10
    scale: 5
    holes: {shape: heptiamond 10, at: [3, 6]}
  - id: frame-of-11
    title: Heptiamond 11
    shape: heptiamond 11
    scale: 5
    holes: {shape: heptiamond 11, at: [9, 2]}
  - id: frame-of-12
    title: Heptiamond 12
    shape: heptiamond 12
    scale: 5
    holes: {shape: heptiamond 12, at: [8, 2]}
  - id: frame-of-13
    title: Heptiamond 13
    shape: heptiamond 13
    scale: 5
    holes: {shape: heptiamond 13, at: [4, 2]}
  - id: frame-of-14
    title: Heptiamond 14
    shape: heptiamond 14
    scale: 5
    holes: {shape: heptiamond 14, at: [7, 2]}
  - id: frame-of-15
    title: Heptiamond 15
    shape: heptiamond 15
    scale: 5
    holes: {shape: heptiamond 15, at: [7, 2]}
  - id: frame-of-16
    title: Heptiamond 16
    shape: heptiamond 16
    scale: 5
    holes: {shape: heptiamond 16, at: [7, 2]}
  - id: frame-of-17
    title: Heptiamond 17
    shape: heptiamond 17
    scale: 5
    holes: {shape: heptiamond 17, at: [7, 2]}
  - id: frame-of-18
    title: Heptiamond 18
    shape: heptiamond 18
    scale: 5
    holes: {shape: heptiamond 18, at: [7, 2]}
  - id: frame-of-19
    title: Heptiamond 19
    shape: heptiamond 19
    scale: 5
    holes: {shape: heptiamond 19, at: [7, 2]}
  - id: frame-of-20
    title: Heptiamond 20
    shape: heptiamond 20
    scale: 5
    holes: {shape: heptiamond 20, at: [7, 2]}
  - id: frame-of-21
    title: Heptiamond 21
    shape: heptiamond 21
    scale: 5
    holes: {shape: heptiamond 21, at: [9, 2]}
  - id: frame-of-22
    title: Heptiamond 22
    shape: heptiamond 22
    scale: 5
    holes: {shape: heptiamond 22, at: [2, 7]}
  - id: frame-of-23
    title: Heptiamond 23
    shape: heptiamond 23
    scale: 5
    holes: {shape: heptiamond 23, at: [6, 4]}
  - id: frame-of-24
    title: Heptiamond 24
    shape: heptiamond 24
    scale: 5
    holes: {shape: heptiamond 24, at: [5, 6]}
  - text: |
      Larger holes work too. The first of these frames is three times the size of its hole, and the
      second is twice the size.
  - id: frame-of-trapezoid
    title: Trapezoid
    shape: trapezoid 9,6,9,15
    holes: {shape: "trapezoid 3,2,3,5", at: [5, 3]}
  - {id: frame-of-hexagon, title: Long hexagon, shape: "hexagon 12,4,4", holes: "hexagon 6,2,2"}
  - text: Two holes can match their frame as well. Again, use all the heptiamonds.
  - id: starry-eyes
    title: Stars in a star
    shape: star 4
    holes:
      - {shape: star 1, at: [4, 6]}
      - {shape: star 1, at: [8, 6]}
  - id: spectacles
    title: Hexagons in a hexagon
    shape: hexagon 6
    holes:
      - {shape: hexagon 2, at: [1, 4]}
      - {shape: hexagon 2, at: [7, 4]}
