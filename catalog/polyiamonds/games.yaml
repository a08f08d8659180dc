title: Boundaries and Stack
text: |
  These two games are played on a board. Pieces may be turned and flipped, and always follow the
  grid. In the samples, a dot marks the piece just played.

  # Boundaries

  *For two, three or four players.* Share out the twelve hexiamonds equally, and leave the
  heptiamonds in a common pool. The board, which is our own choice, is a hexagon with six edges to a
  side. Draw one on paper to fit your pieces.

  1. **Build walls.** On your turn, lay two heptiamonds from the pool anywhere on the board.
     Try to leave gaps that only your own hexiamonds fit. Go on until no heptiamond that is left
     will fit, even if that cuts a turn short.
  2. **Fill gaps.** Starting with the next player, lay one of your hexiamonds a turn. It may not
     touch the border of the board, even with a corner. Pass if you have no move.

  Pieces never move or overlap. When nobody can play, **whoever has laid the most hexiamonds
  wins.** For a harder game, lay just one heptiamond a turn. The sample numbers the pieces as
  they are laid, and skips most of the walls.
figures:
  - {id: game-boundaries-example, game: boundaries, seed: 5, turns: [2, 10, 20, 21, 22, 23]}
  - text: |
      # Stack

      *For two players.* The board is a hexagon whose sides are two and three edges long by turns;
      you can wall it in with heptiamonds. A takes the moniamond and the four pentiamonds, and
      in our games moves first. B takes the other five small pieces. The hexiamonds are a pool for
      both.

      Take turns to lay one piece, your own or from the pool, flat inside the hexagon. It may lie on
      the table, or on top of other pieces if every cell beneath it is filled. The stack may be
      **three levels** high and no more. A level need not be full before the next is begun.

      There is no passing. **Whoever lays the last piece wins;** but if every piece gets used, you
      both do. Our pictures show the levels in use side by side, with the lowest on the left.
  - {id: game-stack-example, game: stack, seed: 6}
  - text: |
      ## Find the winning move

      Under the three levels are the pieces that A and B have left, and the pool, marked A + B. Just
      one move wins, however well your opponent replies.
  - {id: game-stack-1, game: stack, problem: winning move, seed: 77, turns: 13, expect: unique}
  - {id: game-stack-2, game: stack, problem: winning move, seed: 23, turns: 12, expect: unique}
  - {id: game-stack-3, game: stack, problem: winning move, seed: 19, turns: 11, expect: unique}
  - {id: game-stack-4, game: stack, problem: winning move, seed: 54, turns: 9, expect: unique}
