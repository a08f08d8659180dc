title: Fancy symmetries
text: |
  Every figure in this chapter takes all twelve pieces. Fold one of this first group down its
  middle, and the halves match.
figures:
  - id: mirror-roof
    title: Roof
    picture: |
      .....^v^v^v^v^v^v^..
      ....^v^v^v^v^v^v^v^.
      ...^v^v^v^v^v^v^v^v^
      ..^v^v^v............
      .^v^v^v.............
      ^v^v^v..............
      v^v^v...............
      .v^v................
      ..v.................
    tilt: -30
    count: true
  - id: mirror-open-book
    title: Open book
    picture: |
      ..............^...
      .............^v^..
      ............^v^v^.
      ...........^v^v^v^
      ..........^v^v^v^v
      v^v^v^v^v^v^v^v^v.
      .v^v^v^v^v^v^v^v..
      ..v^v^v^v^v.......
      ...v^v^v^v........
    tilt: -30
    count: true
  - id: mirror-birdhouse
    title: Birdhouse
    picture: |
      ...^v^v^v^v^...
      ..^v^v^v^v^v^..
      .^v^v^v.v^v^v^.
      ^v^v^v...v^v^v^
      v^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v.
    count: true
  - id: mirror-helmet
    title: Helmet
    picture: |
      ...^v^v^v^v^v^...
      ..^v^v^v^v^v^v^..
      .^v^.........^v^.
      ^v^v^.......^v^v^
      v^v^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v^v.
    count: true
  - id: mirror-mask
    title: Mask
    picture: |
      ..............^...
      .............^v^..
      ......^v^v^v^v^v^.
      .....^v^v^...^v^v^
      ....^v.v^v^.^v^v^v
      v^v^v...v^v^v^v^v.
      .v^v^v^v^v........
      ..v^v^v^v.........
      ...v^v^v..........
    tilt: -30
    count: true
  - id: mirror-rocket
    title: Jet
    picture: |
      .^v^.............
      .v^v^............
      ..v^v^...........
      ...v^v^v^v^v^v^..
      ...^v^v^v^v^v^v^.
      ..^v^v^v^v^v^v^v^
      .^v^v^v..........
      ^v^v^v...........
      v^v^v............
      .v^v.............
      ..v..............
    tilt: -30
    count: true
  - id: mirror-top-hat
    title: Top hat
    picture: |
      .^v^v^..........
      ^v^v^v^.........
      v^v^v^v^........
      .v^v^v^v^.......
      ..v^v^v^v^......
      ...v^v^v^v^v^v^v
      ....v^v^v^v^v^v.
      ....^v^v........
      ...^v^v.........
      ..^v^v..........
    tilt: -30
    count: true
  - id: mirror-raindrop
    title: Raindrop
    picture: |
      ......^......
      .....^v^.....
      ....^v^v^....
      ...^v^v^v^...
      ..^v^v^v^v^..
      .^v^v^v^v^v^.
      ^v^v.....v^v^
      v^v^.....^v^v
      .v^v^v^v^v^v.
      ..v^v^v^v^v..
    count: true
  - id: mirror-tugboat
    title: Tugboat
    picture: |
      .......^v^v^v^.......
      ......^v^v^v^v^......
      .....^v^v...v^v^.....
      ....^v^v.....v^v^....
      v^v^v^v^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v^v^v^v.
    count: true
  - id: mirror-vase
    title: Vase
    picture: |
      ..v^v^v^v..
      ...v^v^v...
      ...^v^v^...
      ..^v^v^v^..
      .^v^v.v^v^.
      ^v^v...v^v^
      v^v^v^v^v^v
      .v^v^v^v^v.
      ..v^v^v^v..
      ...v^v^v...
    count: true
  - id: mirror-owl
    title: Owl
    picture: |
      ...........^....
      ..........^v^...
      .........^v^v^..
      ........^v^v.v^.
      v^v^v^v^v^v..^v^
      .v^v^v^v^v^v^v^v
      ..v^...^v^v^v^v.
      ...v^v^v^v^v^v..
      ....v^v^v^v.....
    tilt: -30
    count: true
  - id: mirror-moth
    title: Moth
    picture: |
      ...........^.......
      ..........^v^......
      .........^v^v^.....
      ........^v^v^v^....
      v^v^v^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v^v^v.
      ..v^v^v^v..........
      ...v^v^v...........
      ...^v^v............
      ..^v^v.............
    tilt: -30
    count: true
  - text: |
      These match when folded from left to right, and from top to bottom too.
  - id: cross-binoculars
    title: Binoculars
    picture: |
      ..^v^v^...^v^v^..
      .^v^v^v^v^v^v^v^.
      ^v^v...v^v...v^v^
      v^v^...^v^...^v^v
      .v^v^v^v^v^v^v^v.
      ..v^v^v...v^v^v..
    count: true
  - id: cross-buckle
    title: Buckle
    picture: |
      ^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v
      .v^v.......v^v.
      .^v^.......^v^.
      ^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v
    count: true
  - id: cross-lantern
    title: Lantern
    picture: |
      ...^v^v^v^v^..
      ..^v^v^..v^v^.
      .^v.v^v^v^v^v^
      ^v^.^v^v^v.v^v
      v^v^v^v^v^.^v.
      .v^v^..v^v^v..
      ..v^v^v^v^v...
    tilt: -30
    count: true
  - id: cross-propeller
    title: Propeller
    picture: |
      ........^v^v^v^........
      .......^v^...^v^.......
      ^v^v^v^v^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v^v^v^v^v
      .......v^v...v^v.......
      ........v^v^v^v........
    count: true
  - id: cross-compass
    title: Compass
    picture: |
      ........^........
      .......^v^.......
      ......^v^v^......
      .^v^v^v^v^v^v^v^.
      ^v^v^v.....v^v^v^
      v^v^v^.....^v^v^v
      .v^v^v^v^v^v^v^v.
      ......v^v^v......
      .......v^v.......
      ........v........
    count: true
  - id: cross-bow-tie
    title: Bow tie
    picture: |
      ...^v^v^v^v^..
      ..^v^v^v^v^v^.
      .^v^v^v^...^v^
      ^v^v.v^v^.^v^v
      v^v...v^v^v^v.
      .v^v^v^v^v^v..
      ..v^v^v^v^v...
    tilt: -30
    count: true
  - id: cross-toffee
    title: Toffee
    picture: |
      ......^v^v^......
      .....^v^v^v^.....
      ....^v^v^v^v^....
      v^v^v.v^v^v.v^v^v
      ^v^v^.^v^v^.^v^v^
      ....v^v^v^v^v....
      .....v^v^v^v.....
      ......v^v^v......
    count: true
  - id: cross-twin-gems
    title: Twin gems
    picture: |
      .......^v^v^...
      ......^v^v^v^..
      .^v^v^v^v^v^v^.
      ^v^v^v....^v^v^
      v^v^v....^v^v^v
      .v^v^v^v^v^v^v.
      ..v^v^v^v......
      ...v^v^v.......
    tilt: -30
    count: true
  - id: cross-keyhole
    title: Keyhole
    picture: |
      ...^v^v^.......
      ..^v^v^v^v^v^v^
      ..v^v...v^v^v^v
      ..^v^....v^v^v.
      .^v^v^....v^v..
      ^v^v^v^...^v^..
      v^v^v^v^v^v^v..
      .......v^v^v...
    tilt: -30
    count: true
  - text: |
      Give the page a third of a turn, and these look the same.
  - id: wheel-washer
    title: Washer
    picture: |
      ...^v^v^v^...
      ..^v^v^v^v^..
      .^v^v^v^v^v^.
      ^v^v^v.v^v^v^
      v^v^v^v^v^v^v
      .v^v^v^v^v^v.
      ..v^v^v^v^v..
    count: true
  - id: wheel-three-nuts
    title: Three nuts
    picture: |
      .....^v^v^.....
      ....^v^.^v^....
      ....v^v^v^v....
      .....v^v^v.....
      .^v^v^v.v^v^v^.
      ^v^v^v^v^v^v^v^
      v^.^v^v.v^v^.^v
      .v^v^v...v^v^v.
    count: true
  - id: wheel-whirl
    title: Whirl
    picture: |
      ..........^v^..
      .........^v^v^.
      ..^v^v^v^v^v^v^
      .^v^v^v...v^v^v
      ^v^v^v.....v^v.
      v^v^v^.....^v..
      .....v^v^v^v^..
      ......v^v^v^v^.
      .......v^v^v^v.
    count: true
  - id: wheel-weathervane
    title: Weathervane
    picture: |
      .........^v^v....
      ........^v^v.....
      .......^v^v^.....
      ......^v^v^v^....
      .....^v^v.v^v^...
      ....^v^v...v^v^..
      v^v^v^v^v^v^v^v^.
      .v^v^v^v^v^v^v^v^
      ..............v^v
      ...............v.
    count: true
  - id: wheel-cluster-of-grapes
    title: Berries
    picture: |
      .^v^v^.......
      ^v^v^v^v^....
      v^v..^v^v^v^.
      ^v^v^v^v.v^v^
      v^v^v^v^.^v^v
      ^v^..v^v^v^v.
      v^v^v^v^v....
      .v^v^v.......
    tilt: -30
    count: true
  - id: wheel-badge
    title: Badge
    picture: |
      ......^......
      .....^v^.....
      ^v^v^v^v^v^v^
      v^v^v^v^v^v^v
      .v^v^v.v^v^v.
      .^v^v^v^v^v^.
      ^v^v^v^v^v^v^
      ....v^v^v....
      .....v^v.....
    count: true
