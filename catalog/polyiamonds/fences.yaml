title: Hexiamond holes
without: [polyiamonds 1-5, heptiamonds]
text: |
  In these puzzles the empty space is what counts. A hole must be sealed: it may not meet the
  outside, or another hole, even at a corner. The holes shown are the best that we have found.
  Cover the cells round them with hexiamonds, which may stick out beyond these, but not into a hole.
figures:
  - id: fence-holes
    title: Nine holes
    record: holes
    expect: 9
    answer: |
      ...II...LGGGG..
      ..IIIILLLL.HGG.
      ..KKK.DL.HHH.FF
      .JKKKDDDDDHHFFF
      .JJ.BBB.EEE.CF.
      JJJBB.EEE.CCC..
      ...BAAAAAACC...
  - id: fence-winding
    title: The winding path
    record: winding hole
    expect: 35
    answer: |
      ......L.........H....
      ....LLLLAAAAAAHHHH...
      ..KKKL...........HI.I
      .GKKK..FFFFCCCCC..III
      GG....BF.F...C....EI.
      GG..JJBB...D...EEEE..
      .GJJJJ.BBBDDDDDE.....
  - id: fence-largest
    title: The fence
    record: fence
    expect: 116
    answer: |
      ..........L...........
      .....FFFFLLLLEEE......
      ....CF.F...L...EEEKKK.
      ..CCC.............KKK.
      ..CC...............BB.
      .HH.................BB
      HHH.................BB
      ..HD...............AA.
      ..DDD.............AA..
      ....DD...........AA...
      .....GG.......J.JJ....
      ......GGGGIIIIJJJ.....
      ...........II.........
  - id: fence-symmetric
    title: The symmetric fence
    record: symmetric fence
    expect: 105
    answer: |
      ......IIIIKKK......
      ...FFFFII.KKKJJJ...
      ..CF.F.......J.JJ..
      CCC.............DDD
      CC...............DD
      EE...............GD
      EE...............GG
      EE...............GG
      .AA.............BG.
      ..AA...L...H...BB..
      ...AALLLLHHHHBBB...
      ......L.....H......
  - id: fence-twins
    title: Twin fences
    record: twin fences
    expect: 17
    answer: |
      ...EEEIIII.......GGGGJJJ.
      AEEE...II.....BBGG...JJ..
      AA......HH....BB......JD.
      .AA.....HHH....BB.....DDD
      .FAF...LH......KKK...DD..
      .FFFFLLLL......KKKCCCCC..
      ......L.............C....
  - text: |
      # Find the frame

      Each white shape is a hole. Build a frame round it whose outline is the same shape, enlarged.
      How much larger, and where the hole lies, is for you to work out; the hole may be turned. The
      first four frames take all twelve hexiamonds. The last four holes are hexiamonds themselves,
      and their frames take eight. One of those cannot be built.
  - id: similar-hole-trapezoid
    title: Trapezoid
    record: similar hole
    hole: {picture: ^v^}
    expect: 5
    answer: |
      ....GGGGEEEJJJJ....
      ...GGCCCCCEEEJJL...
      ..KKKHHC...IILLLL..
      .DKKKHHHHBIIIILFFF.
      DDDDDBBBBBAAAAAAFFF
  - id: similar-hole-hexagon
    title: Hexagon
    record: similar hole
    hole: hexagon 2
    expect: 2
    answer: |
      ...KKKHHGGGG...
      ..AKKKHHHHLGG..
      .AA.....LLLLII.
      AA.......LDIIII
      AB.......DDFFFF
      .BB.....DDDFCF.
      ..BBBEEEJJCCC..
      ...EEEJJJJCC...
  - id: similar-hole-acorn
    title: Acorn
    record: similar hole
    hole: {picture: ..^../v^v^v/.v^v.}
    expect: 3
    answer: |
      ........G........
      .......AGG.......
      ......AAGGL......
      DDDEEAA.GLLLLIIII
      .DDEEA....JLFFII.
      ..DEEH....JJFFF..
      ...HHHKKKJJJCF...
      ....HHKKKBCCC....
      .....BBBBBCC.....
  - id: similar-hole-vase
    title: Vase
    record: similar hole
    hole: {picture: ^v^/v^v/^v^}
    expect: 3
    answer: |
      ..JJJLLLA..
      .JJBJLLLAA.
      KKKBBBBBIAA
      KKKH...IIIA
      .HHH...IGI.
      ..HH...GG..
      ..CCCCCGG..
      .FFFCEEEGD.
      FFFEEEDDDDD
  - id: similar-hole-crown
    title: Crown
    record: similar hole
    hole: crown
    expect: 3
    answer: |
      ........F........
      .......FFF.......
      ......BFFII......
      AABBBBB.IIIIDDDDD
      .AAGG.....CJJJJD.
      ..AAGGGGCCCCCJJ..
  - id: similar-hole-sphinx
    title: Sphinx
    record: similar hole
    hole: sphinx
    expect: 3
    answer: |
      ...........F.....
      ..........FFF....
      .........BFFII...
      ..DEEBBBBB.IIII..
      .DDEEJJ.....GGGG.
      DDDEEJJJJAAAAAAGG
  - id: similar-hole-butterfly
    title: Butterfly
    record: similar hole
    hole: butterfly
    expect: impossible
  - id: similar-hole-chevron
    title: Chevron
    record: similar hole
    hole: chevron
    expect: 3
    answer: |
      ...........JJJDDD
      ..........JJGJDD.
      .........EEEGGD..
      ..CCCCCEEE..GG...
      .FFFCHH....BG....
      FFFHHHHBBBBB.....
