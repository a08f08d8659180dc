title: Hexiamond patterns
without: [polyiamonds 1-5, heptiamonds]
text: |
  All twelve go into each pattern. Holes help more than they hinder: few pieces fit beside one.
figures:
  - id: pattern-ring
    title: Ring
    picture: |
      ...^v^v^v^v^...
      ..^v^v^v^v^v^..
      .^v^.......^v^.
      ^v^v^.....^v^v^
      v^v^v^...^v^v^v
      .v^v^v^v^v^v^v.
      ..v^v^v^v^v^v..
    count: true
  - id: pattern-acorn
    title: Strawberry
    picture: |
      ....^v^v^....
      ...^v^v^v^...
      .v^v^v^v^v^v.
      .^v^v^v^v^v^.
      ^v^v^v^v^v^v^
      v^v^v^v^v^v^v
      .v^v^v^v^v^v.
      ......v......
    count: true
  - id: pattern-beetle
    title: Beetle
    picture: |
      .....^v^v^v^..
      ..^v^v^v^v^v^.
      .^v^v..^v^v^v^
      ^v^v^v^v^v^v^v
      v^v^v^v..^v^v.
      .v^v^v^v^v^v..
      ..v^v^v^v.....
    tilt: -30
    count: true
  - id: pattern-drum
    title: Drum
    picture: |
      ..^v^v^v^v^v^..
      .^v^v^...^v^v^.
      ^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v
      .v^v^v...v^v^v.
      ..v^v^v^v^v^v..
    count: true
  - id: pattern-pumpkin
    title: Pumpkin
    picture: |
      ....^v^v^....
      ...^v^v^v^...
      ..^v.v^v.v^..
      .^v^v^v^v^v^.
      ^v^..v^v..^v^
      v^v^v^v^v^v^v
      .v^v^v^v^v^v.
      ..v^v^v^v^v..
    count: true
  - id: pattern-pyramid
    title: Fir tree
    picture: |
      ......^v^......
      .....^v^v^.....
      ....^v^v^v^....
      ....v^v.v^v....
      ..^v^v^v^v^v^..
      .^v^v.v^v.v^v^.
      ^v^v^v^v^v^v^v^
      v^v^v^v.v^v^v^v
    count: true
  - id: pattern-glider
    title: Glider
    picture: |
      ..........^..........
      .........^v^.........
      ........^v^v^........
      .......^v^.^v^.......
      ^v^v^v^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v^v^v^v
      .......v^v.v^v.......
      ........v^v^v........
      .........v^v.........
      ..........v..........
    count: true
  - id: pattern-spectacles
    title: Spectacles
    picture: |
      .........^v^v^v^v^
      ........^v^v^v^v^v
      ...^v^v^v^...^v^v.
      ..^v^v.v^v^.^v^v..
      .^v^v...v^v^v^v...
      ^v^v^v^v^v........
      v^v^v^v^v.........
    tilt: -30
    count: true
  - id: pattern-casket
    title: Casket
    picture: |
      ......^v^v^v^v^.
      ...^v^v.v^v^v^v^
      ..^v^....v^v^v^v
      .^v^v^....v^v^v.
      ^v^v^v^....v^v..
      v^v^v^v^.^v^v...
      .v^v^v^v^v......
    tilt: -30
    count: true
  - id: pattern-zed
    title: Zed
    picture: |
      .^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v.
      ..v^..v^v^v^v..
      ..^v^v^v^..v^..
      .^v^v^v^v^v^v^.
      ^v^v^v^v^v^v^v.
    count: true
  - id: pattern-spanner
    title: Spanner
    picture: |
      ........^v^v^..
      .......^v^v^v..
      ......^v^v^v...
      .....^v^v^v^...
      ^v^v^v^v.v^v^..
      v^v^v^v^v^v^v^.
      .v^v^v^v^v^v^v^
      ..........v^v^v
      ...........v^v.
    count: true
  - id: pattern-gateway
    title: Gateway
    picture: |
      ..^v^v^v^......
      .^v^v^v^v^.....
      ^v^v...v^v^....
      v^v^....v^v^v^v
      .v^v^....v^v^v.
      ..v^v^...^v^v..
      ..^v^v^v^v^v...
      .^v^v^v^v^v....
    tilt: -30
    count: true
  - id: pattern-pagoda
    title: Pagoda
    picture: |
      ....^............
      ..v^v^...........
      ...v^v^..........
      ....v^v^v^v^v^v^v
      ....^v^v^v^v^v^v.
      ...^v^v^v^v^.^v..
      ..^v^v^v^v^v^v...
      .^v^v.v^v........
      ^v^v^v^v.........
    tilt: -30
    count: true
  - id: pattern-plumb-bob
    title: Plumb bob
    picture: |
      .....^...........
      ...v^v^..........
      ....v^v^v^v^v^v^v
      ....^v^v^v^v^v^v.
      ...^v^v^v^...^v..
      ..^v^v.v^v^v^v...
      .^v^v..^v^v^v....
      ^v^v^v^v^v^v.....
    tilt: -30
    count: true
  - id: pattern-pennant
    title: Pennant
    picture: |
      ........^......
      .......^v^.....
      ......^v^v^....
      v^v^v^v^v^v^...
      .v^v^v^v^v^v^..
      ..v^v^v^v^v.v^.
      ...v^v^v^v^.^v^
      ....v^..v^v^v^v
      .....v^v^v.....
      ......v^v......
    tilt: -30
    count: true
