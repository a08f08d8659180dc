title: Convexity and Vex
text: |
  In both games, pieces may be turned and flipped, and always follow the grid. An **edge** is one
  side of one cell. In the sample games the players are A, B and so on,
  and a dot marks the piece just played.

  # Convexity

  *For two, three or four players.* Choose heptiamonds in turn until all 24 are shared out. (Six can
  play if you add the hexiamonds.) Then
  everyone builds at once: join all your pieces into one figure, with as few dents and holes as you
  can. It must hold together by edges, not by corners. The round ends when more than half of
  the players call for it.

  Your score is the number of cells it would take to make the figure **convex**, with no
  dent or hole left. Zero is perfect. Nobody scores more than 12, which is also the price of an
  unfinished figure.

  Note the scores, and choose afresh, with the next player picking first. Once anyone’s total
  reaches 60, **the lowest total wins.** Here is the end of one round, with a speck in each
  missing cell.
figures:
  - {id: game-convexity-example, game: convexity, without: polyiamonds 1-6, players: 4, variant: one round, seed: 1, turns: [48]}
  - text: |
      ## How low can you go?

      Join all the pieces of each hand for the lowest score. The answers cannot be beaten.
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
