title: Meet the tiles
text: |
  Join two octagons, and there are six places round them where a little square can sit. Fill those
  places in every possible way and you have the 24 **oct-dominoes**. The number in a tile’s name
  counts its squares, and its color goes by that number; the 0 and the 6 share one. Many
  look like small animals, so give them nicknames if you like.
figures:
  - show: pieces
  - text: |
      Turn and flip the tiles as you please, but use each only once in a figure. Fill even the little
      squares along the edge. A puzzle takes the whole set unless its caption gives a smaller number.

      The set has 48 octagons and 72 squares, three squares to a tile on average. So count before you
      build: a plump figure wants **light** tiles, with few squares, and a thin one wants **heavy** tiles.
