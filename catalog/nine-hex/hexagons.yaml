title: The game of Hexagons
text: |
  Two players, A and B, share one board. Leave out the 5, keep the middle space vacant, and lay the
  other hexagons in any order. A starts, and then the players take turns.

  1. A turn is one move, or two moves with two different halves. Say which before you touch one.
     If you call two and cannot make both, you lose.
  2. You may not move a half that your opponent moved in the turn just before. That goes for
     blanks too, so keep an eye on them.
  3. You win by **pairing**: completing a hexagon of two numbers, or of two blanks.
  4. You also win by **cornering**: leaving your opponent without a move.
  5. Neither player’s first turn may end the game, and A’s must leave B a legal turn.

  The leaflet does not say whether one half may make both moves of a turn, and we read it as no.
  It has no rule for a game that goes round in circles, and we call that a draw. For a longer game,
  agree that only cornering counts; as a handicap, let only the weaker player win by pairing. The
  problems here follow the full rules.

  In this sample game each board shows one turn. A1 is A’s first, and A wins with A2.
figures:
  - {id: sample-game, nine-hex: "968,207,431", game: hexagons, show: answer}
  - text: |
      The game has been worked out to the end from all {{ survey('hexagons').count }} starts. The
      longest forced win takes {{ survey('hexagons').longest }} turns, counting both players’.
  - survey: hexagons
  - text: |
      # First to play wins

      “A to win in 3” means by A’s third turn, whatever B does. These four are from the leaflet.
      The last has more than one winning opening, besides an instant pairing that rule 5 forbids.
  - {id: game-162403798, nine-hex: "162,403,798", game: hexagons, outcome: win, expect: 3}
  - {id: game-186209437, nine-hex: "186,209,437", game: hexagons, outcome: win, expect: 5}
  - {id: game-289306741, nine-hex: "289,306,741", game: hexagons, outcome: win, expect: 11}
  - {id: game-123406789, nine-hex: "123,406,789", game: hexagons, outcome: win, expect: 3}
  - text: The next six are new. The answers show how the game goes when B holds out longest.
  - {id: game-137906248, nine-hex: "137,906,248", game: hexagons, outcome: win, expect: 3}
  - {id: game-381604279, nine-hex: "381,604,279", game: hexagons, outcome: win, expect: 5}
  - {id: game-319208476, nine-hex: "319,208,476", game: hexagons, outcome: win, expect: 5}
  - {id: game-243608917, nine-hex: "243,608,917", game: hexagons, outcome: win, expect: 7}
  - {id: game-631208947, nine-hex: "631,208,947", game: hexagons, outcome: win, expect: 7}
  - {id: game-368904712, nine-hex: "368,904,712", game: hexagons, outcome: win, expect: 9}
  - text: Not every start favors A. Who wins these, if anyone?
  - {id: game-427103968, nine-hex: "427,103,968", game: hexagons, expect: 8, difficulty: none}
  - {id: game-167308492, nine-hex: "167,308,492", game: hexagons, expect: 0, difficulty: none}
  - {id: game-947803126, nine-hex: "947,803,126", game: hexagons, expect: 5, difficulty: none}
