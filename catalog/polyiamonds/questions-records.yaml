- text: |
    # Records to beat

    Here is how far our search has come with the questions about holes. None of these marks is known
    to be the limit. The first is for the hexiamonds, and the rest are for the heptiamonds. Cover the
    tinted cells; pieces may stick out beyond them, and some may be left over.
- id: record-three-fences
  title: Three hexiamond fences
  record: twin fences
  copies: 3
  without: [polyiamonds 1-5, heptiamonds]
  expect: 1
  answer: |
    .FFFLLL....HHIIII....AAAAAA
    FFF.LLL...HHH.IIE...BBB.KKK
    ..DDDDD.....HEEEE.....BBKKK
    ...D.........E.........B...
- id: record-heptiamond-holes
  title: Many holes
  record: holes
  without: polyiamonds 1-6
  expect: 26
  answer: |
    .......EAAAAAAAV.......
    ......EEE.UUU.VVV......
    ...BLLE.EEU.UUU.VVVQQQ.
    ..BB.LLLLLCCCCCCJJJ.QQQ
    BBBMMMMM.RR.CI.JJ.JJQ..
    PB.MM.XXRRRRIIIDDDDDD..
    PPPPXXXX.WR.II.OOO.ND..
    .PP.TT.XWWWWWIOO.NNN...
    ..TTTSSSS.WF.FOONNN....
    ...TT.GSSSFFFFF.KK.....
    ....GGGG.HHH.KKKK......
    .......GGHHHHK.........
- id: record-fenced-fence
  title: A fenced fence
  record: fenced fence
  without: polyiamonds 1-6
  expect: 62
  answer: |
    .......SSSSIIII.QQQQ........
    .MMMMMSSS...I.IIQ.QQ........
    .MM.......B........EEEE.....
    .OOO...AABBBBBBNNN..EERRRR..
    OO....AA........NNN..ERRR...
    OO...AA...........NK..FFF...
    VV..CA............KK...FFF..
    VV..CCC...........KK....FG..
    VVV..CC...........KK.....GG.
    .HHH..CD.........LL......GGG
    .HHH...DDDDDDLLLLL.......GJ.
    ..HUU.....................JJ
    ...UUUU.W...............JJJJ
    ......UWWWWT...........XX...
    .........WWTTTTTPPPPPXXXX...
    ............T....PP.....X...
- id: record-two-heptiamond-fences
  title: Two fences
  record: twin fences
  without: polyiamonds 1-6
  expect: 89
  answer: |
    .....H.......................R..............
    ....HHHQQQQ.................RRRRJJJ.........
    ....HHHQQ.QUUU.U............RKRJJ.JJII.I....
    ..LLLL.......UUUM.........KKKK.......IIII...
    .LL.............MM.M.....KK.............EE.E
    .LG..............MMM.....SS..............EEE
    GGG...............DD....SSS...............EA
    .GG...............DD.....SS...............AA
    ..GV.............DD.......CC.............AA.
    ..VVV...........TD........CCC...........AA..
    ....VVVNNNNNTTTTT...........CCFFFFFBBBBBB...
    .......N.N.....T...............F.F.....B....
- id: record-three-heptiamond-fences
  title: Three fences
  record: twin fences
  copies: 3
  without: polyiamonds 1-6
  expect: 10
  answer: |
    ..G...............D...............R..........
    .GGGGOOOCC.......DDMMMIIII.......RRRRLLNNN...
    GGXXOO..CCC.....DDMMHM..III.....SRSRLL..NNN..
    XXXXOO....CC....DDMHHH....UU....SSSSLL....NE.
    ...XQQ....PP.......HHH....UU.......STL....EE.
    ....QQQQPPPPP.......BBBBBBUUU.......TTTTTEEEE
    .....Q...............B...............T.......
- id: record-four-heptiamond-fences
  title: Four fences
  record: twin fences
  copies: 4
  without: polyiamonds 1-6
  expect: open
- text: |
    In a **stack**, every piece lies wholly on the level below. These are the lowest levels of our
    highest stacks: one of heptiamonds, and one that may draw on all 46 pieces.
- id: record-heptiamond-stack
  title: Heptiamond stack
  record: stack
  without: polyiamonds 1-6
  expect: 9
  answer:
    - |
      ..UUU.U.
      .LLIUUU.
      LLIIIRR.
      LLIIRRRR
      .LSISR..
      ..SSSS..
      .....S..
    - |
      ..VVV.#.
      .QQQVVV.
      OOQQQVP.
      OOQPPPP#
      .OOOPP..
      ..####..
      .....#..
    - |
      ..AAG.#.
      .AAGGGG.
      AAGGKKK.
      AKKKK###
      .#####..
      ..####..
      .....#..
    - |
      ..DDD.#.
      .DDTWWW.
      DDTTWWW.
      TTTTW###
      .#####..
      ..####..
      .....#..
    - |
      ..BBH.#.
      .BBHHH#.
      BBBHHH#.
      ########
      .#####..
      ..####..
      .....#..
    - |
      ..ENN.#.
      .EENNN#.
      EEEENN#.
      ########
      .#####..
      ..####..
      .....#..
    - |
      ..FMM.#.
      .FFFMM#.
      FFFMMM#.
      ########
      .#####..
      ..####..
      .....#..
    - |
      ..JJJ.#.
      .JJCJJ#.
      CCCCCC#.
      ########
      .#####..
      ..####..
      .....#..
    - |
      ..##X.#.
      .XXXX##.
      ###XX##.
      ########
      .#####..
      ..####..
      .....#..
- id: record-full-stack
  title: The great stack
  record: stack
  pieces: polyiamonds
  expect: 24
  answer:
    - |
      .....D.....
      ....DDDDDBB
      AAAACCDCCBB
      ...AACCCBB.
      ....A...B..
    - |
      .....#.....
      ....BCCCCCA
      ##BBBBCACAA
      ...##BBAAA.
      ....#...#..
    - |
      .....#.....
      ....BBCCCCC
      ##BBBBAACAC
      ...##BAAAA.
      ....#...#..
    - |
      .....#.....
      ....CCCCBBB
      ##CCCABBBAB
      ...##AAAAA.
      ....#...#..
    - |
      .....#.....
      ....BBBAAAA
      ###BBBBAA##
      ...####A##.
      ....#...#..
    - |
      .....#.....
      ....BBBBBBB
      ###AAAAAA##
      ...####A##.
      ....#...#..
    - |
      .....#.....
      ....BBBBAAA
      ###BBBAAA##
      ...####A##.
      ....#...#..
    - |
      .....#.....
      ....ABBBBBB
      ###AAAAAB##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....BBBAAAA
      ###BBBAAA##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....AABBBBB
      ###AAAABB##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....AABBBBB
      ###AAAAAB##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....BBBAAAA
      ####BBBAA##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....ABBBBBB
      ####AAAAA##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....BBBBAAA
      ####BBAAA##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....9999AA#
      ####9AAAA##
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....77777##
      ####4444###
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....66AAA##
      ####66AA###
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#AAAA##
      #####AAA###
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#AAA###
      #####AAA###
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#888###
      #####88####
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#555###
      ######5####
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#33####
      ######3####
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....#22####
      ###########
      ...#######.
      ....#...#..
    - |
      .....#.....
      ....##1####
      ###########
      ...#######.
      ....#...#..
