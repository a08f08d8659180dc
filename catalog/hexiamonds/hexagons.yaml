title: Hexagons and a star
text: |
  A **convex** figure has no dents: a rubber band would hug it all the way round. Here are convex
  hexagons of many proportions. The last three take the whole set.
figures:
  - {id: hexagon-3-3-1, shape: hexagon 1,3,3, count: true}
  - {id: hexagon-2-3-3, shape: hexagon 2,3,3, count: true}
  - {id: hexagon-5-2-2, shape: hexagon 5,2,2, count: true}
  - {id: hexagon-4-3-3, shape: hexagon 4,3,3, count: true}
  - {id: hexagon-6-2-3, shape: hexagon 6,2,3, expect: 5916}
  - {id: hexagon-1-6-2, shape: hexagon 1,6,2,5,2,6, expect: 5885}
  - {id: hexagon-8-2-2, shape: hexagon 8,2,2, expect: 856}
  - text: |
      Join three hexagons, double their size, and the whole set fits: in
      {{ figure('trihex-cluster').solutions }} ways for the cluster, but only
      {{ figure('trihex-line').solutions }} for the line. The star looks easy, yet it has a single
      solution. Which four pieces stay in the box?
  - id: trihex-cluster
    title: Cluster
    scale: 2
    expect: 640
    picture: |
      ^v^...
      v^v^v^
      ^v^v^v
      v^v...
    upright: true
  - id: trihex-bend
    title: Bend
    scale: 2
    expect: 126
    picture: |
      ...^v^...
      ^v^v^v^v^
      v^v...v^v
  - id: trihex-line
    title: Line
    scale: 2
    expect: 51
    tilt: 90
    picture: |
      ^v^
      v^v
      ^v^
      v^v
      ^v^
      v^v
  - {id: star, title: The star, shape: star 2, expect: unique}
