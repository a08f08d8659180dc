title: Pairs
text: |
  Start here. Two pieces make a shape, and two other pieces make its twin. Pick four pieces for
  each puzzle and leave the rest in the box.
figures:
  - id: pair-hill
    title: Hill
    copies: 2
    picture: |
      .^v^v^.
      ^v^v^v^
  - id: pair-arrow
    title: Arrow
    copies: 2
    picture: |
      ^v^v^v
      v^v^v^
  - id: pair-apple
    title: Apple
    copies: 2
    picture: |
      .^v..
      ^v^v^
      v^v^v
  - id: pair-duckling
    title: Duckling
    copies: 2
    picture: |
      v^...
      ^v^v^
      v^v^v
  - id: pair-tulip
    title: Tulip
    copies: 2
    picture: |
      .^.^...
      ^v^v^v^
      ..v^v..
  - id: pair-steamer
    title: Steamer
    copies: 2
    picture: |
      ..^v^....
      v^v^v^v^v
  - id: pair-peaks
    title: Peaks
    copies: 2
    picture: |
      v^v^.^.
      ^v^v^v^
  - id: pair-swan
    title: Swan
    copies: 2
    picture: |
      ^v^....
      .^v^...
      .v^v^v^
  - text: |
      Now share out the whole set, so that three pairs stand on the table together.
  - {id: pair-three, title: Three pairs at once, task: (2 2)(2 2)(2 2)}
  - text: |
      **Little and big.** Build the two small twins from two pieces each. The eight pieces that
      remain must make the same shape at twice the size. If they won’t, try other twins.
  - id: pair-big-arrows
    title: Arrows
    parts:
      - copies: 2
        picture: &arrows |
          ^v^v^v
          v^v^v^
      - {scale: 2, picture: *arrows}
  - id: pair-big-apples
    title: Apples
    parts:
      - copies: 2
        picture: &apples |
          .^v..
          ^v^v^
          v^v^v
      - {scale: 2, picture: *apples}
  - id: pair-big-fleet
    title: Fleet
    parts:
      - copies: 2
        picture: &fleet |
          ..^v^....
          v^v^v^v^v
      - {scale: 2, picture: *fleet}
  - id: pair-big-ducks
    title: Ducks
    parts:
      - copies: 2
        picture: &ducks |
          v^...
          ^v^v^
          v^v^v
      - {scale: 2, picture: *ducks}
