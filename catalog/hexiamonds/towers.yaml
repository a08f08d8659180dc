title: Towers
text: |
  Each tower takes all twelve pieces, and its left side mirrors its right. In the first three a
  grid line runs up the middle, and height is counted in the sides of triangles. In the next three
  the grid lines lie level, and height is counted in rows.
figures:
  - id: tower-belfry
    title: Belfry
    note: height 15½
    tilt: 90
    picture: |
      v^v^.^.....^v^v^v^v^..........
      .v^v^v^v^v^v.......v^v^v^v^v^v
      .^v^v^v^v^v^.......^v^v^v^v^v^
      ^v^v.v.....v^v^v^v^v..........
    answer: |
      FFFF.C.....AAAAAAEEE..........
      .FDFICCCJJJJ.......EEEHHKKKLLL
      .DDIIICCJJGG.......BHHHHKKKLLL
      DDDI.I.....GGGGBBBBB..........
  - id: tower-candlestick
    title: Candlestick
    note: height 15½
    tilt: 90
    picture: |
      v^v...............v^.......^..
      ^v^v^v^v^v^v^v^v^v^v^v^v^v^v^v
      v^v^v^v^v^v^v^v^v^v^v^v^v^v^v^
      ^v^...............^v.......v..
    answer: |
      DDD...............GG.......B..
      DDHHHHKKKLLLJJJJEEEGGGGBBBBBCC
      DFFFHHKKKLLLJJEEEIIIIAAAAAACCC
      FFF...............II.......C..
  - id: tower-obelisk
    title: Obelisk
    note: height 15
    tilt: 90
    picture: |
      .^v^v^v^.....^...............
      ^v^v^v.v^v^v^v^v^v^v^v^v^v^v^
      v^v^v^.^v^v^v^v^v^v^v^v^v^v^v
      .v^v^v^v.....v...............
    answer: |
      .FDDDDDG.....C...............
      FFFIID.GGHHCCCCCEEEJJJJLLLKKK
      FFIIII.GGHHHHBBBBBEEEJJLLLKKK
      .AAAAAAG.....B...............
  - id: tower-steeple
    title: Steeple
    note: height 20
    picture: |
      ....^....
      ...^v^...
      ...v^v...
      ...^v^...
      ..^v^v^..
      ..v^.^v..
      ...v^v...
      ...^v^...
      ...v^v...
      ...^v^...
      ..^v.v^..
      ..v^.^v..
      ...v^v...
      ...^v^...
      ...v^v...
      ...^v^...
      ..^v.v^..
      v^v^.^v^v
      .v^v^v^v.
      ..v...v..
    answer: |
      ....I....
      ...III...
      ...IAI...
      ...AAF...
      ..AAFFF..
      ..AH.FF..
      ...HHH...
      ...HHC...
      ...CCC...
      ...CCG...
      ..BB.GG..
      ..BB.GG..
      ...BBG...
      ...KKK...
      ...KKK...
      ...JJJ...
      ..LJ.JJ..
      LLLL.EDDD
      .LEEEEDD.
      ..E...D..
  - id: tower-minaret
    title: Minaret
    note: height 20
    picture: |
      ...^...
      ..^v^..
      ..v^v..
      .v^v^v.
      ..v^v..
      ..^v^..
      .^v^v^.
      .v^.^v.
      ..v^v..
      ..^v^..
      ..v^v..
      .v^v^v.
      ..v^v..
      ..^v^..
      ..v^v..
      ..^v^..
      .^v^v^.
      ^v...v^
      v^v^v^v
      .v.v.v.
    answer: |
      ...I...
      ..III..
      ..ICI..
      .CCCCC.
      ..LLL..
      ..LLL..
      .BBBBB.
      .BJ.JJ.
      ..JJJ..
      ..KKK..
      ..KKK..
      .DDDDD.
      ..DHH..
      ..HHH..
      ..EEH..
      ..EEA..
      .GEEAA.
      GG...AA
      GGFFFFA
      .G.F.F.
  - id: tower-lantern
    title: Totem pole
    note: height 20
    picture: |
      ...^...
      ..^v^..
      ..v^v..
      ..^v^..
      .^v^v^.
      ^v...v^
      v^...^v
      .v^.^v.
      ..v^v..
      ..^v^..
      ..v^v..
      ..^v^..
      .^v^v^.
      ^v.v.v^
      v^...^v
      ^v^v^v^
      ..v^v..
      ..^v^..
      .^v^v^.
      ...v...
    answer: |
      ...I...
      ..III..
      ..IFI..
      ..FFF..
      .GFFBB.
      GG...BB
      GG...BB
      .GJ.JJ.
      ..JJJ..
      ..KKK..
      ..KKK..
      ..HHA..
      .HHHAA.
      EE.H.AA
      EE...LA
      EEDLLLL
      ..DDL..
      ..DDD..
      .CCCCC.
      ...C...
  - text: |
      These two are the tallest that we have found, one of each kind. We have no proof that they are the limit, so
      fill them first, and then try to go higher. Holes are welcome, but no piece may hang by a corner.
  - id: tower-along
    title: Rocket
    record: tower
    expect: 32
    answer: |
      .....G.............
      .....GG............
      DD...GGF...........
      .DDDIGFFF..........
      ..DIIIFF...........
      ...I.IBBB..........
      ......AABB.........
      .......AABC........
      ........AACCC......
      ........EEECC......
      ..........EEEL.....
      ...........LLLL....
      ............LKKK...
      .............KKKH..
      ..............HHHJ.
      ...............HHJJ
      ................JJJ
  - id: tower-across
    title: Spire
    record: tower
    axis: across
    expect: 21
    answer: |
      ..I..
      .III.
      .IAI.
      .GAA.
      GG.AA
      GG.DA
      .GDD.
      .DDD.
      .LLL.
      .LLL.
      .FFF.
      FFFEE
      JJJEE
      JJ.EE
      .JCC.
      .CCC.
      .CHH.
      .HHH.
      KKKHB
      KKKBB
      .BBB.
