title: Mirrors and valentines
text: |
  Here the left half mirrors the right. Your tiles cannot simply do the same, since there is only
  one of each.
figures:
  - id: vase
    title: Vase
    picture: |
      XXXXXX
      .XXXX.
      ..XX..
      .XXXX.
      XXXXXX
      XXXXXX
      XXXXXX
      .XXXX.
  - id: bell
    title: Bell
    picture: |
      ...XX...
      ..XXXX..
      .XXXXXX.
      .XXXXXX.
      .XXXXXX.
      XXXXXXXX
      XXXXXXXX
      ...XX...
  - id: crown
    title: Crown
    picture: |
      X...XX...X
      X...XX...X
      XX.XXXX.XX
      XXXXXXXXXX
      XXXXXXXXXX
  - id: fir-tree
    title: Fir tree
    picture: |
      ...XX...
      ..XXXX..
      .XXXXXX.
      ..XXXX..
      .XXXXXX.
      XXXXXXXX
      ...XX...
      ...XX...
  - id: mushroom
    title: Mushroom
    picture: |
      ....+.+.+.+.+....
      .....O.O.O.O.....
      ..+.+.+.+.+.+.+..
      ...O.O.O.O.O.O...
      +.+.+...+...+.+.+
      .O.O.O.O.O.O.O.O.
      +.+...+.+.+...+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .......O.O.......
      ......+.+.+......
      .......O.O.......
      ....+.+.+.+.+....
      .....O.O.O.O.....
      ....+.+.+.+.+....
      .....O.O.O.O.....
      ....+.+.+.+.+....
  - id: anchor
    title: Anchor
    picture: |
      ....XX....
      ...XXXX...
      ....XX....
      ....XX....
      XX..XX..XX
      XX..XX..XX
      .XXXXXXXX.
      ...XXXX...
  - id: rocket
    title: Rocket
    picture: |
      ......+.+.+......
      .......O.O.......
      ....+.+.+.+.+....
      .....O.O.O.O.....
      ....+.+...+.+....
      .....O.O.O.O.....
      ....+.+.+.+.+....
      .....O.O.O.O.....
      ....+.+...+.+....
      .....O.O.O.O.....
      ..+.+.+.+.+.+.+..
      ...O.O.O.O.O.O...
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O...O.O...O.O.
      +.+.+.+.+.+.+.+.+
  - id: trophy
    title: Trophy
    picture: |
      XXXXXXXXXX
      X.XXXXXX.X
      XXXXXXXXXX
      ...XXXX...
      ....XX....
      ....XX....
      ..XXXXXX..
  - text: |
      These have two different mirrors: left matches right, and top matches bottom.
  - id: bow-tie
    title: Bow tie
    picture: |
      XX......XX
      XXXX..XXXX
      XXXXXXXXXX
      XXXX..XXXX
      XX......XX
  - id: eye
    title: Eye
    picture: |
      ...XXXX...
      .XXXXXXXX.
      XXXX..XXXX
      XXXX..XXXX
      .XXXXXXXX.
      ...XXXX...
  - id: hourglass
    title: Hourglass
    picture: |
      XXXXXXXX
      .XXXXXX.
      ..XXXX..
      ...XX...
      ..XXXX..
      .XXXXXX.
      XXXXXXXX
  - id: lantern
    title: Lantern
    picture: |
      ..XXXX..
      ...XX...
      .XXXXXX.
      XX.XX.XX
      XX.XX.XX
      .XXXXXX.
      ...XX...
      ..XXXX..
  - text: |
      And here are four hearts, for someone you are fond of.
  - id: sweetheart
    title: Sweetheart
    picture: |
      .XX..XX.
      XXXXXXXX
      XXXXXXXX
      .XXXXXX.
      ..XXXX..
      ...XX...
  - id: open-heart
    title: Open heart
    picture: |
      ....+.+.+...+.+.+....
      .....O.O.....O.O.....
      +.+.+.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.O.O.
      +.+.+.+.+...+.+.+.+.+
      .O.O.....O.O.....O.O.
      +.+.+...+.+.+...+.+.+
      .O.O.............O.O.
      +.+.+.+.......+.+.+.+
      ...O.O.........O.O...
      ..+.+.+.+...+.+.+.+..
      .....O.O.....O.O.....
      ....+.+.+.+.+.+.+....
      .......O.O.O.O.......
      ......+.+...+.+......
      .........O.O.........
      ........+.+.+........
  - id: locket
    title: Locket
    picture: |
      .XXX..XXX.
      XXXXXXXXXX
      XXXXXXXXXX
      .XXX..XXX.
      ..XXXXXX..
      ...XXXX...
      ....XX....
  - id: lace-heart
    title: Lace heart
    picture: |
      .XX....XX.
      XXXX..XXXX
      XX.XXXX.XX
      .XXXXXXXX.
      ..XXXXXX..
      ...XXXX...
      ....XX....
