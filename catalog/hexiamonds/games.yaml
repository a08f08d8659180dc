title: Vex and Edgy
text: |
  These two games are played in the tray on page {{ figure('tray').page }}; if you have none, draw it to
  fit your pieces. Pieces may be turned and flipped, and always follow the grid. An **edge** is one
  side of one cell. In the sample games the players are A, B and C, and a dot marks the piece just
  played.

  # Vex

  *For two players.* Put the empty tray between you, and all twelve pieces where both can reach
  them. Take turns to lay any one piece in the tray, where it stays.

  - The first piece must lie against the border along an edge.
  - Every later piece must share an edge with a piece in the tray. It need not touch the border.
  - Pieces of one color may meet at a corner, but never along an edge.

  There is no passing. **Whoever lays the last piece wins.**
figures:
  - id: game-vex-example
    game: iamond vex
    seed: 6
    picture: &tray |
      ......^v^....
      .^v^v^v^v^...
      .v^v^v^v^v^v^
      .^v^v^v^v^v^v
      ^v^v^v^v^v^v.
      v^v^v^v^v^v^.
      ...v^v^v^v^v.
      ....v^v......
  - text: |
      ## Find the winning move

      The unplayed pieces are under each tray. Just one move wins, however well your opponent
      replies. In the first puzzle it ends the game at once.
  - {id: game-vex-1, game: iamond vex, picture: *tray, problem: winning move, seed: 31, turns: 6, expect: unique}
  - {id: game-vex-2, game: iamond vex, picture: *tray, problem: winning move, seed: 128, turns: 6, expect: unique}
  - {id: game-vex-3, game: iamond vex, picture: *tray, problem: winning move, seed: 57, turns: 6, expect: unique}
  - {id: game-vex-4, game: iamond vex, picture: *tray, problem: winning move, seed: 180, turns: 6, expect: unique}
  - text: |
      # Edgy

      *For three players.* Each takes the four pieces of one color. Take turns to lay one of yours
      in the empty tray, where it stays.

      - Your first piece must lie against the border along an edge. This goes for all three
        players.
      - Each of your later pieces must share an edge with one of your own.
      - Pass if you have no move, and only then. The game ends when nobody has one.

      Score **10 points** for each piece you lay, and **1 point** for each of the tray’s 18 straight
      sides that you reach. A corner is not enough, and a side counts once for you,
      however much of it you line; a rival may score it too. **The highest score wins.**
  - {id: game-edgy-example, game: edgy, picture: *tray, seed: 2}
