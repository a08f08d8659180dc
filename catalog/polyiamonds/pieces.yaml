title: Meet the pieces
text: |
  Equal triangles joined side to side make a **polyiamond**. With one to seven triangles there are
  46 different shapes, and each size has a hue of its own. Turn and flip them freely, but use each
  only once in a figure. A turned or mirrored solution does not count as a new one.

  # The ten small pieces
figures:
  - {show: pieces, only: polyiamonds 1-5}
  - text: "# The twelve hexiamonds"
  - {show: pieces, only: hexiamonds}
  - text: |
      # The twenty-four heptiamonds

      These have seven triangles each, and go by number.
  - {show: pieces, only: heptiamonds}
