title: Travelers and pirates
text: |
  By road, rail, air and sea. Wheels, masts and funnels stick out as legs and tails do, so give them
  the heavy tiles first.
figures:
  - id: car
    title: Car
    picture: |
      ...XXXXXX...
      ...X.XX.X...
      XXXXXXXXXXXX
      XXXXXXXXXXXX
      .XX......XX.
  - id: truck
    title: Truck
    picture: |
      ........+.+.+.+.+.+.+
      .........O.O.O.O.O.O.
      ..+.+.+.+.+.+.+.+.+.+
      ...O.O...O.O.O.O.O.O.
      ..+...+.+.+.+.+.+.+.+
      ...O.O...O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+.+.+
      ...O.O.........O.O...
      ..+.+.+.......+.+.+..
  - id: bus
    title: Bus
    picture: |
      XXXXXXXXXX
      X.X.XX.X.X
      XXXXXXXXXX
      XXXXXXXXXX
      .XX....XX.
  - id: locomotive
    title: Locomotive
    picture: |
      .X....XXXX
      .X....X..X
      XXXXXXXXXX
      XXXXXXXXXX
      XXXXXXXXXX
      .XX.XX.XX.
  - id: airplane
    title: Airplane
    picture: |
      ....XX....
      ....XX....
      ..XXXXXX..
      XXXXXXXXXX
      XX..XX..XX
      ....XX....
      ....XX....
      ...XXXX...
  - id: sailboat
    title: Sailboat
    picture: |
      ....X.....
      ....X.....
      ....XXX...
      ....XXXX..
      ....XXXX..
      ....X.....
      XXXXXXXXXX
      .XXXXXXXX.
      ..XXXXXX..
  - text: |
      Not every ship on the horizon is friendly. Here are a pirate’s emblems, and the flag itself.
  - id: skull
    title: Skull
    picture: |
      ..+.+.+.+.+.+.+..
      ...O.O.O.O.O.O...
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+.+.+.+.+.+
      .O.O...O.O...O.O.
      +.+.+.+.+.+.+.+.+
      .O.O.O.O.O.O.O.O.
      +.+.+.+...+.+.+.+
      ...O.O.O.O.O.O...
      ..+.+.+.+.+.+.+..
      .....O.O.O.O.....
      ....+...+...+....
      .....O.O.O.O.....
      ....+.+.+.+.+....
  - id: crossbones
    title: Crossbones
    picture: |
      .XX....XX.
      XXX....XXX
      ..XXXXXX..
      ...XXXX...
      ..XXXXXX..
      XXX....XXX
      .XX....XX.
  - id: jolly-roger
    title: Jolly Roger
    picture: |
      XXXXXXXX
      XX.XX.XX
      XXXXXXXX
      XXX..XXX
      XXXXXXXX
      X.......
      X.......
      X.......
      X.......
