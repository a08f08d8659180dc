title: Four-way symmetry
text: |
  These figures have every symmetry that a square has: give one a quarter turn, or mirror it
  across its middle or its diagonal, and nothing changes. The tiles inside may be as unruly as
  they like.
figures:
  - id: button
    title: Button
    picture: |
      .XX.
      XXXX
      XXXX
      .XX.
  - id: medal
    title: Medal
    picture: |
      .XXXX.
      XXXXXX
      XXXXXX
      XXXXXX
      XXXXXX
      .XXXX.
  - id: four-corners
    title: Four corners
    picture: |
      XX..XX
      XXXXXX
      .XXXX.
      .XXXX.
      XXXXXX
      XX..XX
  - id: greek-cross
    title: Greek cross
    picture: |
      ...XX...
      ...XX...
      ...XX...
      XXXXXXXX
      XXXXXXXX
      ...XX...
      ...XX...
      ...XX...
  - id: lozenge
    title: Lozenge
    picture: |
      ...XX...
      ..XXXX..
      .XXXXXX.
      XXXXXXXX
      XXXXXXXX
      .XXXXXX.
      ..XXXX..
      ...XX...
  - id: porthole
    title: Porthole
    picture: |
      ...XX...
      .XXXXXX.
      .XXXXXX.
      XXX..XXX
      XXX..XXX
      .XXXXXX.
      .XXXXXX.
      ...XX...
  - id: clover
    title: Clover
    picture: |
      +.+.+.+...+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+...+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .....O.O.O.O.....
      ....+.+...+.+....
      .....O.O.O.O.....
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+...+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+...+.+.+.+
  - id: fortress
    title: Fortress
    picture: |
      XX....XX
      XXXXXXXX
      .XXXXXX.
      .XX..XX.
      .XX..XX.
      .XXXXXX.
      XXXXXXXX
      XX....XX
  - id: compass
    title: Compass
    picture: |
      ....XX....
      ....XX....
      ..XXXXXX..
      ..XXXXXX..
      XXXX..XXXX
      XXXX..XXXX
      ..XXXXXX..
      ..XXXXXX..
      ....XX....
      ....XX....
  - id: brooch
    title: Brooch
    picture: |
      .XX..XX.
      XXXXXXXX
      XXXXXXXX
      .XX..XX.
      .XX..XX.
      XXXXXXXX
      XXXXXXXX
      .XX..XX.
  - id: trivet
    title: Trivet
    picture: |
      +.+.+.+...+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+...+.+.+.+
      .O.O...O.O...O.O.
      +.+.+.+.+.+.+.+.+
      ...O.O.....O.O...
      ..+...+...+...+..
      ...O.O.....O.O...
      +.+.+.+.+.+.+.+.+
      .O.O...O.O...O.O.
      +.+.+.+...+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O.O.....O.O.O.
      +.+.+.+...+.+.+.+
  - id: rosette
    title: Rosette
    picture: |
      ...XX...
      .XXXXXX.
      .X.XX.X.
      XXXXXXXX
      XXXXXXXX
      .X.XX.X.
      .XXXXXX.
      ...XX...
