title: Convex polygons
text: |
  A **convex** figure has no dents: a rubber band would hug it all the way round. Five of the
  shards have a dent of their own, which a neighbor must fill. The first figures take only some of
  the pieces, and choosing them is half the puzzle.
figures:
  - id: convex-4-triangle
    polygon: [[0, 0], [8, 0], [4, 2]]
    use: 4
  - id: convex-4-pentagon
    polygon: [[0, 0], [4, 0], [4, 2], [2, 3], [0, 2]]
    use: 4
  - id: convex-4-hexagon
    polygon: [[0, 1], [2, 0], [4, 1], [4, 2], [2, 3], [0, 2]]
    use: 4
  - id: convex-5-quadrilateral
    polygon: [[0, 0], [5, 0], [3, 4], [2, 4]]
    use: 5
  - id: convex-5-pentagon
    polygon: [[0, 0], [6, 0], [5, 2], [3, 3], [1, 2]]
    use: 5
  - id: convex-5-hexagon
    polygon: [[0, 0], [7, 0], [7, 1], [5, 2], [2, 2], [0, 1]]
    use: 5
  - id: convex-6-hexagon
    polygon: [[0, 1], [2, 0], [6, 0], [8, 1], [6, 2], [2, 2]]
    use: 6
  - id: convex-6-hexagon-2
    polygon: [[0, 0], [1, 0], [3, 1], [4, 3], [4, 4], [0, 4]]
    tilt: -45
    use: 6
  - id: convex-6-octagon
    polygon: [[0, 1], [2, 0], [4, 0], [6, 1], [6, 2], [4, 3], [2, 3], [0, 2]]
    use: 6
  - id: convex-7-triangle
    polygon: [[0, 0], [8, 0], [0, 4]]
    use: 7
  - id: convex-7-hexagon
    polygon: [[0, 1], [2, 0], [8, 0], [10, 1], [8, 2], [2, 2]]
    use: 7
  - id: convex-7-octagon
    polygon: [[0, 1], [2, 0], [3, 0], [5, 1], [5, 3], [3, 4], [2, 4], [0, 3]]
    use: 7
  - id: convex-8-triangle
    polygon: [[0, 0], [6, 0], [3, 6]]
    use: 8
  - id: convex-8-pentagon
    polygon: [[0, 0], [4, 0], [4, 4], [2, 5], [0, 4]]
    use: 8
  - id: convex-8-hexagon
    polygon: [[0, 0], [8, 0], [7, 2], [5, 3], [3, 3], [1, 2]]
    use: 8
  - text: |
      These take all nine pieces, and have from three sides to eight. The triangle has
      {{ figure('convex-9-triangle').solutions }} solutions. There are many more such figures: see
      how many you can find.
  - id: convex-9-triangle
    polygon: [[0, 0], [10, 0], [2, 4]]
  - id: convex-9-quadrilateral
    polygon: [[0, 0], [5, 0], [7, 4], [2, 4]]
  - id: convex-9-quadrilateral-2
    polygon: [[0, 0], [7, 0], [5, 4], [2, 4]]
  - id: convex-9-pentagon
    polygon: [[0, 0], [4, 0], [4, 3], [2, 7], [0, 3]]
  - id: convex-9-hexagon
    polygon: [[0, 1], [2, 0], [4, 0], [6, 1], [4, 5], [2, 5]]
  - id: convex-9-hexagon-2
    polygon: [[0, 1], [2, 0], [4, 1], [5, 3], [4, 5], [0, 5]]
    tilt: -45
  - id: convex-9-hexagon-3
    polygon: [[0, 2], [1, 0], [5, 0], [6, 2], [5, 4], [1, 4]]
  - id: convex-9-octagon
    polygon: [[0, 1], [2, 0], [6, 0], [8, 1], [8, 2], [6, 3], [2, 3], [0, 2]]
  - id: convex-9-octagon-2
    polygon: [[0, 1], [2, 0], [4, 0], [6, 1], [6, 3], [4, 4], [2, 4], [0, 3]]
  - text: |
      A hole lets the same pieces fill a larger outline. Leave the white part empty.
  - id: holed-pentagon
    polygon: [[7, 0], [8, 2], [4, 4], [0, 2], [1, 0]]
    holes:
      - {polygon: [[3, 1], [5, 1], [5, 2], [3, 2]], at: [0, 0]}
  - id: holed-hexagon
    polygon: [[6, 0], [6, 2], [5, 4], [1, 4], [0, 2], [0, 0]]
    holes:
      - {polygon: [[2, 1], [4, 1], [3, 3]], at: [0, 0]}
  - id: holed-hexagon-2
    polygon: [[5, 0], [5, 2], [3, 6], [2, 6], [0, 2], [0, 0]]
    holes:
      - {polygon: [[2, 2], [3, 2], [3, 4], [2, 4]], at: [0, 0]}
  - id: holed-hexagon-3
    polygon: [[4, 0], [4, 4], [3, 6], [1, 6], [0, 4], [0, 0]]
    holes:
      - {polygon: [[1, 2], [3, 2], [2, 4]], at: [0, 0]}
  - id: holed-heptagon
    polygon: [[3, 0], [4, 2], [4, 6], [2, 7], [0, 6], [0, 2], [1, 0]]
    holes:
      - {polygon: [[1, 2], [3, 2], [3, 4], [1, 4]], at: [0, 0]}
  - id: holed-octagon
    polygon: [[4, 0], [5, 2], [5, 4], [3, 5], [2, 5], [0, 4], [0, 2], [1, 0]]
    holes:
      - {polygon: [[2, 2], [3, 2], [3, 3], [2, 3]], at: [0, 0]}
