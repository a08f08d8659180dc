title: One way only
expect: unique
text: |
  Each of these has exactly one solution. That is not always bad news: few pieces fit a narrow
  passage, so start there and let each choice force the next.
figures:
  - id: unique-rose-window
    title: Rose window
    picture: |
      ....^v^v^....
      .^v^v^v.v^v^.
      ^v^.^v^v^v^v^
      v^v^v...v^.^v
      ^v.v^...^v^v^
      v^v^v^v^v.v^v
      .v^v^.^v^v^v.
      ....v^v^v....
  - id: unique-shield
    title: Shield
    picture: |
      .....^v^.....
      ..^v^v^v^v^..
      .^v.v^v^v.v^.
      ^v..^v^v^..v^
      v^v^v^.^v^v^v
      ^v^v^v^v^v^v^
      v^v^v...v^v^v
      ...v^v^v^v...
  - id: unique-crest
    title: Crest
    picture: |
      ....^v^v^....
      ..v^v^v^v^v..
      ..^v^v^v^v^..
      v^v^.^v^.^v^v
      ^v^v^v^v^v^v^
      v^v^v^.^v^v^v
      .v^v^v^v^v^v.
      ....v...v....
  - id: unique-spinner
    title: Spinner
    picture: |
      .........^.........
      ........^v^........
      .^v^v^v^v^v^v^v^v^.
      ^v^..v^v^v^v^v..^v^
      v^v..^v^v^v^v^..v^v
      .v^v^v^v^v^v^v^v^v.
      ........v^v........
      .........v.........
  - id: unique-pendant
    title: Pendant
    picture: |
      ......^v^......
      .....^v^v^.....
      ....^v...v^....
      v^v^v^...^v^v^v
      .v^v^v^v^v^v^v.
      ..v^v^v^v^v^v..
      ...v^v^v^v^v...
      ....v^v^v^v....
      .....v^v^v.....
      ......v^v......
  - id: unique-turbine
    title: Turbine
    picture: |
      ........^v^v...
      .....^v^v^v^...
      ....^v^v^v^v^..
      ...^v^v...v^v^.
      ..^v^v.....v^v^
      v^v^v^.....^v^v
      .v^v^v^v^v^v^v^
      ....v^v^v^v^v^v
      .............v.
  - id: unique-spool
    title: Bobbin
    picture: |
      ..........^v^v....
      .........^v^v^....
      ........^v^v^v^...
      .^v^v^v^v^...^v^..
      ^v^v^v.v^v^.^v^v^v
      ..v^v...v^v^v^v^v.
      ...v^v^v^v........
      ....v^v^v.........
      ....^v^v..........
    tilt: -30
  - id: unique-goggles
    title: Goggles
    picture: |
      .......^v^v^v^v^v
      ....^v^v^v...v^v.
      ...^v^v^v^...^v^.
      ..^v...v^v^v^v^v^
      .^v^...^v^v^v^v^v
      ^v^v^v^v^v.......
      ....v^v^v........
      .....v^v.........
    tilt: -30
  - id: unique-link
    title: Link
    picture: |
      ...^v^v^v^v^v^v^v
      ..^v^v^v^v^v^v^v.
      ...^v^....v^v^v..
      ..^v^v^....v^v...
      .^v^v^v^v^v^v^v..
      ^v^v^v^v^v^v^v...
  - id: unique-baton
    title: Baton
    picture: |
      .^......v^v^v^v^v......^.
      ^v^v^v^v^v^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v^v^v^v^v^v
      .v......^v^v^v^v^......v.
  - id: unique-sailboat
    title: Sailboat
    picture: |
      .......^v^.......
      ......^v^v^......
      .....^v^v^v^.....
      ....^v^v^v^v^....
      v^v^v.v^v^v.v^v^v
      .v^v...v^v...v^v.
      ..v^v^v^v^v^v^v..
      ...v^v^v^v^v^v...
  - id: unique-wrapper
    title: Wrapper
    picture: |
      .....^v^v^v^v^.....
      ....^v^v...v^v^....
      v^v^v^v^v^v^v^v^v^v
      ^v^v^v^v^v^v^v^v^v^
      ....v^v^...^v^v....
      .....v^v^v^v^v.....
  - id: unique-trefoil
    title: Trefoil
    picture: |
      .........^v^...
      ........^v^v^..
      .......^v^v^v^.
      ..^v^v^v...v^v.
      .^v^v.v^v^v^v..
      ^v^v^..v^v.v^..
      v^v^v^v^v..^v^.
      .......v^v^v^v^
      ........v^v^v^v
  - id: unique-bell
    title: Bell
    picture: |
      .^v^v^.......
      ^v^v.v^......
      v^....v^v^v^.
      .v^.^v^v^v^v^
      .^v^v^v^.^v^v
      ^v^v.v^v^v^v.
      v^v^v^v^v^v..
      .v^v^v^v^v...
    tilt: -30
  - id: unique-spinning-top
    title: Spinning top
    picture: |
      ....^v^..........
      ....v^v^v^v^v^v^v
      ....^v^v^v^..v^v.
      ...^v^v^v^v^v^v..
      ..^v.v^v^v^v^v...
      .^v^.^v^v^v^v....
      ^v^v^v^v^v^v.....
    tilt: -30
  - id: unique-gown
    title: Tunic
    picture: |
      .....^..........
      ....^v^.........
      v^v^v^v^........
      .v^v^v^v^.......
      ..v^v^v^v^v^v^..
      ...v^v^v^v^v^v^.
      ...^v^v^v^v^v^v^
      ..^v^v^v........
      ..v^v^v.........
      ...v^v..........
      ....v...........
    tilt: -30
  - id: unique-kettle
    title: Kettle
    picture: |
      ......v^v......
      ..^v^v^v^v^v^..
      .^v^v^v^v^v^v^.
      ^v...v^v^v...v^
      v^...^v^v^...^v
      .v^v^v^v^v^v^v.
      ..v^v^v^v^v^v..
      ......^v^......
  - id: unique-crown
    title: Jester
    picture: |
      ........^........
      .......^v^.......
      ......^v^v^......
      v^v^v^v^v^v^.....
      .v^v^v^v^v^v^....
      ..v^v^v..^v^v^v^v
      ...v^v^v^v^v^v^v.
      ....v^v^v........
      ....^v^v.........
      ...^v^v..........
    tilt: -30
  - id: unique-ribbon
    title: Ribbon
    picture: |
      ...........^v^v^v..
      ..........^v^v^v^..
      .........^v.v^v^v^v
      ..^v^v^v^v^..v^v^v.
      .^v^v^..v^v^v^v^v..
      ^v^v^v^.^v.........
      ..v^v^v^v..........
      ..^v^v^v...........
    tilt: -30
  - id: unique-brooch
    title: Brooch
    picture: |
      ........^v^v^v^.
      .....^v^v^.^v^v^
      ..^v^v^v^v^v^v^v
      .^v.v^v..^v^.^v.
      ^v^v^v^v^v^v^v..
      v^v^v.v^v^v.....
      .v^v^v^v........
    tilt: -30
  - id: unique-bottle
    title: Bottle
    picture: |
      .^v^.........
      .v^v^v^v^....
      .^v^v^v^v^...
      ^v^v^v^.^v^..
      v^v.v^v^v^v^.
      .v^v^v....^v^
      ..v^v....^v^v
      ...v^v^v^v^v.
      ....v^v^v^v..
    tilt: -30
  - id: unique-clasp
    title: Clasp
    picture: |
      .^v^v^v^v^v^v^.
      ^v^v^v^v^v^v^v^
      .^v^v.....v^v^.
      .v^v^.....^v^v.
      v^v^v^v^v^v^v^v
      .v^v^v^v^v^v^v.
  - id: unique-two-roofs
    title: Two roofs
    picture: |
      ....^v^v^v^v^v..
      ...^v^v^v^v^v...
      ..^v^v^v^v^v^v^v
      .^v^v^v..^v^v^v.
      ^v^v^v^v^v^v^v..
      ...^v^v^v.......
      ..^v^v^v........
    tilt: -30
  - id: unique-butterfly
    title: Shutters
    picture: |
      .......^v^v^...
      ......^v.v^v^..
      .^v^v^v^.^v^v^.
      ^v^..v^v^v^v^v^
      v^v^v^v^v^..v^v
      .v^v^v.v^v^v^v.
      ..v^v^.^v......
      ...v^v^v.......
    tilt: -30
