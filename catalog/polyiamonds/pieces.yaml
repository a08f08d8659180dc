title: Meet the pieces
text: |
  Equal triangles joined side to side make a **polyiamond**, a name that we owe to Thomas O’Beirne.
  With one to seven triangles there are 46 shapes, and each size has a color of its own.

  Turn and flip the pieces freely, but use each only once in a puzzle. A **cell** is one small
  triangle, and a white space in a figure is a hole that stays empty. A turned or mirrored solution
  does not count as a new one.

  # The ten small pieces

  After the first three come three **tetriamonds**, of four cells each, and four **pentiamonds**, of
  five.
figures:
  - {show: pieces, only: polyiamonds 1-5}
  - text: |
      # The twelve hexiamonds

      These have six cells each, and the names that puzzlers know them by.
  - {show: pieces, only: hexiamonds}
  - text: |
      # The twenty-four heptiamonds

      These have seven cells each, and go by number.
  - {show: pieces, only: heptiamonds}
