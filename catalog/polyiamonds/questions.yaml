title: Questions and answers
without: polyiamonds 1-6
text: |
  The manual that these puzzles come from leaves its readers many questions. This chapter settles
  those that a search could settle, and hands the rest on to you.

  ## Several at once

  Can the heptiamonds make several trapezoids at the same time? They can make two, or three. Those
  figures are convex, and so are the hexagons that follow. So two, three, four or six players can
  all score a perfect zero in one round of Convexity or Vex.
figures:
  - {id: two-trapezoids, title: Two trapezoids, shape: "trapezoid 6,4,6,10", copies: 2}
  - id: three-trapezoids
    title: Three trapezoids
    shape: trapezoid 4,5,4,9
    copies: 3
    answer: |
      ...DDDDDDXXMMM.........LLLLLSSSSPP...
      ..IDIIWXXXXMMBB.......LLQQQSSSUUPPP..
      .IIIIWWWWWXCMMBB.....EEQQQRRRRUUPFPF.
      AAAAAAAWCCCCCCBBB...EEEEEQRRRUUUFFFFF
      .....................................
      ....NNNNNVVVJJJ......................
      ...OOONTNVVJJKJJ.....................
      ..HHHOOTTVVGGKKKK....................
      .HHHHOOTTTTGGGGGKK...................
  - {id: four-hexagons, title: Four hexagons, shape: "hexagon 3,2,3", copies: 4}
  - id: six-hexagons
    title: Six hexagons
    note: hexiamonds and heptiamonds
    without: polyiamonds 1-5
    shape: hexagon 2,2,4
    copies: 6
    answer: |
      ...55BBB.......DCCCM.......c7777..
      ..F55BBBW.....DDCCCMM.....1cccc77.
      .FF55WWWW....DDGGMMMM....11ccNEEE.
      FFFUUWUW....DDGGY444....11NNNNEE..
      FQQUUUU.....GGGYY44.....1NNTTEE...
      .QQQQQ.......YYYY4.......TTTTT....
      ..................................
      ....SSSSS.......JPPPP.......22222.
      ...bSZZZSZ.....JJJJ8PP.....I2RRRRR
      ..bbbbbZZZ....JJa8888P....IIIHHRHR
      .AAAb9999....aaaaa668....III33HHH.
      .AAVVV99.....aKKK666.....LLL333H..
      ..AVVVV.......KKKK6.......LLLL3...
  - text: |
      ## Colors and counting

      Can the smaller pieces be kept apart in the 8×17? Yes, even if the hexiamonds count as small.
      And is there a figure of the right size that shading alone forbids to the heptiamonds? Count
      the triangles of the second figure before you reach for the pieces.
  - id: small-apart
    title: Islands
    note: sizes 4 to 7
    without: polyiamonds 1-3
    shape: parallelogram 8x17
    where: {apart: polyiamonds 4-6}
  - id: lopsided
    title: Lopsided lace
    expect: impossible
    picture: |
      .............^.............
      ............^v^............
      ...........^v^v^...........
      ..........^v^.^v^..........
      .........^v^v^v^v^.........
      ........^v^v^.^v^v^........
      .......^v^.^v^v^.^v^.......
      ......^v^v^v^v^v^v^v^......
      .....^v^v^.......^v^v^.....
      ....^v^.^v^.....^v^.^v^....
      ...^v^v^v^v^...^v^v^v^v^...
      ..^v^v^.^v^v^.^v^v^.^v^v^..
      .^v^.^v^v^.^v^v^.^v^v^.^v^.
      ^v^v^v^v^v^v^v^v^v^v^v^v^v^
