title: Two games
text: |
  Both are played on a bare table. Tiles may be turned and flipped, and gaps are allowed, but the
  octagons must keep to their rows and columns. In the diagrams a dot marks the tile in play, and
  under each turn are its points and the totals so far.

  # Partners

  For four players in two teams. Partners sit opposite each other: A with C, and B with D.

  **To begin,** A takes the six tiles with two squares, B those with three, C those with four, and
  D the six that remain. Keep them in plain view. In the middle of the table lay the **bar**, a row
  of three bare octagons; one cut from card will do.

  **On your turn,** lay a tile against the bar or any other tiles, so that at least one side
  touches. If you cannot, pass. Score a point for each **link** from one of your tile’s two
  octagons to an octagon that was already there. Two octagons are linked if they share a side, or
  if they lie diagonally with a little square filling the place between them. We let any square
  serve, no matter whose tile it is part of, and one square may serve both its diagonals.

  **The game ends** when nobody can play. Partners add their scores, and the higher total wins;
  in a tie, everyone does. But if just one team is left holding a tile, that team loses. Advice is
  welcome, even across the teams.

  In this sample game, A’s first tile makes two links with the bar across sides, and three more
  across little squares.
figures:
  - {id: table-partners-example, game: partners, seed: 1, turns: [1, 2, 3, 4, 5, 24]}
  - text: |
      In the **advanced game,** your tile must touch one that your partner laid. We waive this until
      your partner has laid one.

      ## Find the best move

      Add one of the loose tiles, by the rules of the plain game. Each time, just one move makes
      the most links.
  - {id: table-partners-1, game: partners, problem: best move, seed: 3, turns: 4, expect: 6}
  - {id: table-partners-2, game: partners, problem: best move, seed: 10, turns: 9, expect: 7}
  - {id: table-partners-3, game: partners, problem: best move, seed: 4, turns: 10, expect: 6}
  - {id: table-partners-4, game: partners, problem: best move, seed: 7, turns: 16, expect: 9}
  - text: |
      # The molecule game

      For two, three or four players. Spread all the tiles out as a common pool. The first player
      sets any one of them in the middle of the table, for no score.

      **On your turn,** add a tile from the pool. It needs at least one **neighbor**, which we take
      to mean a tile that it touches octagon to octagon. With each neighbor it must make a
      **symmetric pair**: looking at just those two tiles, and ignoring seam and colors, you see a
      shape that a mirror or a half turn leaves unchanged. The mirror may be diagonal, and the tiles
      may lie side by side, end to end or staggered. Score a point for each neighbor.

      **If no tile in the pool fits anywhere,** use your turn to move one on the table, in the hope
      of making room. The others must stay joined along their sides while it is lifted. Its new place
      must differ from the old, and obey the rule of symmetric pairs. We give no points for this.

      **The game ends** when the pool is empty, and the highest score wins. So that it always does
      end, we also stop after six such moves in a row have made no room, or if nothing can move.

      The original game is a race: there are no turns, and whoever sees a move first makes it. Try it
      that way too.

      ## A sample game

      At turn 23 nothing in the pool fits, so A moves a tile from the tinted place.
  - {id: table-molecules-example, game: molecules, seed: 4, turns: [1, 2, 3, 4, 5, 23, 26]}
