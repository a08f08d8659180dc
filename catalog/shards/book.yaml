format: 1
title: Nine Shards
subtitle: Squares, slivers and what they make
tagline: Ages 10 to adult · 1 or 2 players
author: The bookgen library
highlights:
  - Pentominoes and tetrominoes
  - Rectangles and convex polygons
  - Letters and symmetric designs
  - A menagerie, and a game for two
credits: |
  The nine pieces were designed by George Sicherman. Kadon Enterprises, Inc. makes them under the
  name *Shardinaires-9*, which is Kadon’s trademark. We reconstructed the shapes from the
  description in its manual, and have not compared them with the product.

  This book is independent: it is not affiliated with Kadon or the designer, or endorsed by them.
  The words, letters, designs and creatures are our own, and every answer and count was computed
  afresh. Counts hold for pieces that lie on one grid.
blurb: |
  They look like something that was dropped on a stone floor. Yet these nine pieces make every
  pentomino, every tetromino, and a good deal else.

  Begin with two or three at a time, and work up to the whole set. Every puzzle has a checked
  answer, or a proof that there is none.

words:
  game-best-move: find the best move

pieces: shards
difficulty: auto
sets:
  slivers:
    grid: square
    pieces:
      A: {polygon: [[0, 0], [1, 0], [0, 2]], count: 2, color: "#9a6b4a"}

cover:
  polygon: [[1, 4], [1, 3], [3, 2], [4, 0], [4, 1], [5, 1], [6, 3], [8, 4], [7, 4], [7, 5], [5, 6], [4, 8], [4, 7], [3, 7], [2, 5], [0, 4]]
  holes:
    - {polygon: [[3, 5], [3, 3], [5, 3], [5, 5]], at: [0, 0]}

chapters:
  - include: pieces.yaml
  - include: small.yaml
  - include: rectangles.yaml
  - include: convex.yaml
  - include: pentominoes.yaml
  - include: tetrominoes.yaml
  - include: symmetries.yaml
  - include: letters.yaml
  - include: creatures.yaml
  - include: game.yaml
  - include: history.yaml
