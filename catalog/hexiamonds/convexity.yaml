title: Convexity
text: |
  A game for two, three or four players, without the tray. Choose pieces in turn until all twelve
  are shared out. Then everyone builds at once: join all your pieces into one figure, with as
  few dents and holes as you can. It must follow the grid, and hold together by edges, not by corners.

  Your score is the number of cells it would take to make the figure **convex**, with
  no dent or hole left. Zero is perfect. Nobody scores more than 12, which is also the price of
  an unfinished figure. Stop when all are content, or after a time agreed beforehand.

  Note the scores, and choose afresh, with the next player picking first. Once anyone’s total
  reaches 60, **the lowest total wins.** Here is the end of one round, with a speck in
  each missing cell.
figures:
  - {id: game-convexity-example, game: convexity, players: 3, variant: one round, seed: 2, turns: [24]}
  - text: |
      ## How low can you go?

      Join all the pieces of each hand for the lowest score. The answers cannot be beaten.
  - {id: game-convexity-1, game: convexity, problem: lowest score, hands: [[crown, yacht, hexagon]], expect: 1}
  - {id: game-convexity-2, game: convexity, problem: lowest score, hands: [[sphinx, snake, signpost, hook]], expect: 2}
  - {id: game-convexity-3, game: convexity, problem: lowest score, hands: [[bar, snake, chevron, butterfly]], expect: 3}
  - {id: game-convexity-4, game: convexity, problem: lowest score, hands: [[crook, crown, yacht, hook, hexagon, butterfly]], expect: 0}
