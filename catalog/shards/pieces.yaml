title: Meet the pieces
text: |
  Here are the nine **shards**: no two alike, and not a rectangle among them. Piece A has the area of
  one square, H of three and I of four. The other six have two each, which makes twenty in all.
figures:
  - show: pieces
  - text: |
      There is order in the wreckage. Cut a domino from corner to corner, and each half is a copy
      of A. Every other piece is made of such **slivers** and of whole squares. B, C and D are
      a sliver and a square; E, F and G are two slivers; H is a sliver and two squares, and I a
      sliver and three. So every slanting edge runs two steps one way for one step the other.
  - {id: cut-domino, title: Two slivers, pieces: slivers, shape: rectangle 1x2, show: answer}
  - {id: cut-three, title: A and B, shape: rectangle 1x3, show: answer}
  - {id: cut-four, title: A and H, shape: square 2, show: answer}
  - text: |
      Turn the pieces round and flip them over as you please, but use each only once in a figure.
      A puzzle takes all nine unless its caption gives a smaller number.

      Keep every corner on a crossing of the figure’s grid, and every square in line with it. Our
      counts, and our proofs that a figure is impossible, hold for pieces that lie on one grid in
      this way. A turned or mirrored copy of a solution is not a new one.
