title: Three games
text: |
  In all three, pieces may be turned and flipped, and always follow the grid of triangles. An
  **edge** is one side of one small triangle. In the sample games the players are A, B and C, and a
  dot marks the piece just played.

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

      - Your first piece must lie against the border along an edge. We read this rule as binding
        all three players, not just the one who starts.
      - Each of your later pieces must share an edge with one of your own.
      - Pass if you have no move, and only then. The game ends when nobody has one.

      Score **10 points** for each piece you lay, and **1 point** for each of the tray’s 18 straight
      sides that you reach. In our reading a corner is not enough, and a side counts once for you,
      however much of it you line; a rival may score it too. **The highest score wins.**
  - {id: game-edgy-example, game: edgy, picture: *tray, seed: 2}
  - text: |
      # Convexity

      *For two, three or four players,* without the tray. Choose pieces in turn until all twelve
      are shared out. Then everyone builds at once: join all your pieces into one figure, with as
      few dents and holes as you can. We ask that it hold together by edges, not by corners.

      Your score is the number of small triangles it would take to make the figure **convex**, with
      no dent or hole left. Zero is perfect. Nobody scores more than 12, which is also the price of
      an unfinished figure. Stop when all are content, or after a time agreed beforehand.

      Note the scores, and choose afresh, with the next player picking first. Once anyone’s total
      reaches 60, **the lowest total wins.** Here is the end of one round, with a speck in
      each missing triangle.
  - {id: game-convexity-example, game: convexity, players: 3, variant: one round, seed: 2, turns: [24]}
  - text: |
      ## How low can you go?

      Find the lowest score for each of these hands. The answers cannot be beaten.
  - {id: game-convexity-1, game: convexity, problem: lowest score, hands: [[crown, yacht, hexagon]], expect: 1}
  - {id: game-convexity-2, game: convexity, problem: lowest score, hands: [[sphinx, snake, signpost, hook]], expect: 2}
  - {id: game-convexity-3, game: convexity, problem: lowest score, hands: [[bar, snake, chevron, butterfly]], expect: 3}
  - {id: game-convexity-4, game: convexity, problem: lowest score, hands: [[crook, crown, yacht, hook, hexagon, butterfly]], expect: 0}
