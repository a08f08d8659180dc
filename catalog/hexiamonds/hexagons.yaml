title: Honeycombs and a star
text: |
  Three hexagons can be joined in three ways. Double their size, and the whole set fits each: in
  {{ figure('trihex-cluster').solutions }} ways for the cluster, but only
  {{ figure('trihex-line').solutions }} for the line. The star looks easy, yet it has a single
  solution. Which four pieces stay in the box?
figures:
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
