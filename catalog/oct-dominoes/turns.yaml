title: Rotational symmetry
text: |
  Turn the book upside down and these figures look the same, though a mirror would reverse them.
  The first two need only a quarter turn.
figures:
  - id: windmill
    title: Windmill
    picture: |
      ...XX.....
      ...XX.....
      ...XX.....
      ...XXXXXXX
      ...XXXXXXX
      XXXXXXX...
      XXXXXXX...
      .....XX...
      .....XX...
      .....XX...
  - id: saw-blade
    title: Saw blade
    picture: |
      ....X.....
      ...XX.....
      ..XXXXXX..
      ..XXXXXXX.
      ..XX..XXXX
      XXXX..XX..
      .XXXXXXX..
      ..XXXXXX..
      .....XX...
      .....X....
  - id: chain-links
    title: Chain links
    picture: |
      XXXXXX....
      XXXXXXXXXX
      XX..XX..XX
      XXXXXXXXXX
      ....XXXXXX
  - id: propeller
    title: Propeller
    picture: |
      XXX.......
      XXXXX.....
      XXXXXX....
      ..XXXXXX..
      ....XXXXXX
      .....XXXXX
      .......XXX
  - id: wave
    title: Wave
    picture: |
      .XXXX.......
      XXXXXX......
      XX..XXX...XX
      XX...XX...XX
      XX...XXX..XX
      ......XXXXXX
      .......XXXX.
  - id: shuttle
    title: Shuttle
    picture: |
      ....XXXXXX
      ..XXXXXXXX
      XXXX..XXXX
      XXXXXXXX..
      XXXXXX....
