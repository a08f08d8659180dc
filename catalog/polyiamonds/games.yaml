title: Four games
text: |
  In all four, pieces may be turned and flipped, and always follow the grid of triangles. An
  **edge** is one side of one small triangle. In the sample games the players are A, B and so on,
  and a dot marks the piece just played.

  # Convexity

  *For two, three or four players.* Choose heptiamonds in turn until all 24 are shared out. Then
  everyone builds at once: join all your pieces into one figure, with as few dents and holes as you
  can. We ask that it hold together by edges, not by corners. The round ends when more than half of
  the players call for it.

  Your score is the number of small triangles it would take to make the figure **convex**, with no
  dent or hole left. Zero is perfect. Nobody scores more than 12, which is also the price of an
  unfinished figure.

  Note the scores, and choose afresh, with the next player picking first. Once anyone’s total
  reaches 60, **the lowest total wins.** Here is the end of one round, with a speck in each
  missing triangle.
figures:
  - {id: game-convexity-example, game: convexity, without: polyiamonds 1-6, players: 4, variant: one round, seed: 1, turns: [48]}
  - text: |
      ## How low can you go?

      Find the lowest score for each of these hands. The answers cannot be beaten.
  - id: game-convexity-1
    game: convexity
    problem: lowest score
    hands: [[heptiamond 6, heptiamond 8, heptiamond 18, heptiamond 22]]
    expect: 3
  - id: game-convexity-2
    game: convexity
    problem: lowest score
    hands: [[heptiamond 5, heptiamond 8, heptiamond 14, heptiamond 17]]
    expect: 1
  - id: game-convexity-3
    game: convexity
    problem: lowest score
    hands: [[heptiamond 2, heptiamond 7, heptiamond 12, heptiamond 14, heptiamond 18, heptiamond 22]]
    expect: 2
  - id: game-convexity-4
    game: convexity
    problem: lowest score
    hands: [[heptiamond 2, heptiamond 5, heptiamond 9, heptiamond 13, heptiamond 14, heptiamond 24]]
    expect: 1
  - text: |
      # Vex

      *For two, three or four players.* This is Convexity with two calls added. Make them at any
      moment while you build.

      - **“Vex!”** Once in a round you may force a swap on your neighbor: hand over any piece of
        yours, and take any piece of theirs. In the first round that is the neighbor on your right;
        in all later rounds, the one on your left.
      - **“Freeze!”** Cover your figure with your hand. Nobody can vex you now, but you may no
        longer vex or change your figure.

      In this short sample, with four pieces each, A dislikes the first attempt and swaps the piece
      on the left for the one on the right. Both rebuild, then freeze.
  - id: game-vex-example
    game: vex
    variant: one round
    hands:
      - [heptiamond 7, heptiamond 9, heptiamond 20, heptiamond 24]
      - [heptiamond 5, heptiamond 8, heptiamond 14, heptiamond 17]
    seed: 5
    turns: [8, 9, 19]
  - text: |
      # Boundaries

      *For two, three or four players.* Share out the twelve hexiamonds equally, and leave the
      heptiamonds in a common pool. We have no picture of the original board, so we chose a hexagon
      with six edges to a side. Rule one on paper, to fit your pieces.

      1. **Build walls.** On your turn, lay two heptiamonds from the pool anywhere on the board.
         Try to leave gaps that only your own hexiamonds fit. Go on until no heptiamond that is left
         will fit, even if that cuts a turn short.
      2. **Fill gaps.** Starting with the next player, lay one of your hexiamonds a turn. It may not
         touch the border of the board, even with a corner. Pass if you have no move.

      Pieces never move or overlap. When nobody can play, **whoever has laid the most hexiamonds
      wins.** For a harder game, lay just one heptiamond a turn. The sample counts each piece laid
      as a step, and skips most of the walls.
  - {id: game-boundaries-example, game: boundaries, seed: 5, turns: [2, 10, 20, 21, 22, 23]}
  - text: |
      # Stack

      *For two players.* The board is a hexagon whose sides are two and three edges long by turns;
      you can wall it in with heptiamonds. A takes the single triangle and the four pentiamonds, and
      in our games moves first. B takes the other five small pieces. The hexiamonds are a pool for
      both.

      Take turns to lay one piece, your own or from the pool, flat inside the hexagon. It may lie on
      the table, or on top of other pieces if every triangle beneath it is filled. The stack may be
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
