format: 1
title: Oct-Dominoes
subtitle: Twenty-four tiles of octagons and squares
tagline: Ages 8 to adult · 1 to 4 players
author: The bookgen library
highlights:
  - Rectangles, lattices and twins
  - An alphabet and a zoo
  - Symmetries, frames and lace
  - Two games
credits: |
  The tiles were designed by Dan Klarskov and developed with Kate Jones. Kadon Enterprises, Inc.
  makes them as *Ochominoes*, which is Kadon’s trademark, and our chapters follow the themes of
  its manual.

  This book is independent: it is not affiliated with Kadon or endorsed by it. The words are our
  own, the pictures were drawn anew, and every answer and count was computed afresh.
blurb: |
  Two octagons make a tile, and up to six little squares cling to its sides. The octagons will go
  almost anywhere. It is the little squares that have opinions.

  Begin with a single tile, and work up to all twenty-four. Every puzzle has a checked answer, or a
  proof that there is none.

pieces: oct-dominoes

cover:
  where:
    - apart: colors
  picture: |
    .XXXXXX.
    XXXXXXXX
    XXX..XXX
    XX....XX
    XX....XX
    XXX..XXX
    XXXXXXXX
    .XXXXXX.

chapters:
  - include: tiles.yaml
  - include: steps.yaml
  - include: rectangles.yaml
  - include: tray.yaml
  - include: colors.yaml
  - include: lattices.yaml
  - include: twins.yaml
  - include: more-twins.yaml
  - include: alphabet.yaml
  - include: stairs.yaml
  - include: four-way.yaml
  - include: turns.yaml
  - include: mirrors.yaml
  - include: frames.yaml
  - include: zoo.yaml
  - include: molecules.yaml
  - include: games.yaml
