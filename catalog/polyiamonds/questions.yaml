title: Questions and answers
without: polyiamonds 1-6
text: |
  The manual that these puzzles come from leaves its readers many questions. This chapter settles
  those that a search could settle, and hands the rest on to you.

  # Several at once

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
      # Colors and counting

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
  - text: |
      # Tasks

      Kadon’s manual lists three hexiamond tasks that its authors had neither solved nor ruled out.
      All three are now settled: one can be done, and two cannot. Which is the one?
  - id: task-hex-3.3.3.3
    task: (3 3 3 3)
    without: [polyiamonds 1-5, heptiamonds]
    reveal: false
    expect: impossible
  - id: task-hex-2.2.2.2-2.2
    task: (2 2 2 2)(2 2)
    without: [polyiamonds 1-5, heptiamonds]
    reveal: false
  - id: task-hex-2.2.2-2.2.2
    task: (2 2 2)(2 2 2)
    without: [polyiamonds 1-5, heptiamonds]
    reveal: false
    expect: impossible
  - text: |
      It also asks for a figure of three hexiamonds, doubled with the other nine. That must be a slip:
      doubling a figure takes four times the pieces, and nine are only three times as many. The
      corrected task is too much for the hexiamonds, but the heptiamonds manage it with ease.
  - id: task-hex-3.12
    task: (3 12)
    without: [polyiamonds 1-5, heptiamonds]
    note: hexiamonds
    reveal: true
    expect: impossible
  - id: task-hept-3.12
    task: (3 12)
    without: polyiamonds 1-6
    note: heptiamonds
  - text: |
      A prize was offered for this heptiamond task. It can be done.
  - id: task-hept-3.3.3.3-3.3.3.3
    task: (3 3 3 3)(3 3 3 3)
    without: polyiamonds 1-6
  - text: |
      The manual shows three figures that the heptiamonds can build six times over, and wonders if
      there are more. There are: here are four, so at least one is new.
  - id: task-sextuplets-1
    copies: 6
    without: polyiamonds 1-6
    picture: |
      ..^v^v^..
      .^v^v^v^v
      ^v^v^v^v.
      v^v^v^v..
    answer: |
      ..CCBBA.......FFFEE.......JJJJJ...
      .CCBBBAAA....HHHFFEEE....LKKJJIII.
      CCDDBBAA....HHGHFFEE....LLKKKIII..
      CDDDDDA.....HGGGGGG.....LLLLKKI...
      ..................................
      ...NNNNM.......TRRRR.......YYYVV..
      ..NNQNMMMM....TTTTSRRR....ZZYYVVVV
      .QQQQQMPM....UUUTTSSS....ZZZYYVWW.
      .QPPPPPP.....UUUUSSS.....ZZWWWWW..
  - id: task-sextuplets-2
    copies: 6
    without: polyiamonds 1-6
    picture: |
      .v^.......
      .^v^v^v^..
      ^v^v^v^v^v
      v^v^v^v^v.
    answer: |
      .AA............EE............II........
      .AAACCCD.......EEEEEHH.......JIIIIIL...
      AACCCCDDDD....FFFFGHHHHH....JJJJKLLLLL.
      BBBBBBBDD.....FFFGGGGGG.....JJKKKKKKL..
      .......................................
      ..MM............RR............VV.......
      ..MMPPPPP.......RRRRUUU.......VVVYYYY..
      .MMNPNQQPQQ....SRSSSTTUUU....WWVVZZZYYY
      .MNNNNNQQQ.....SSSTTTTTU.....WWWWWZZZZ.
  - id: task-sextuplets-3
    copies: 6
    without: polyiamonds 1-6
    picture: |
      ....^.....
      v^v^v^v^..
      ^v^v^v^v^.
      v^v^v^v^v^
    answer: |
      ....B.............G.............J......
      AABBBBBB......EEEEGGGG......IIIJJKKK...
      AAAADDDDD.....EEFFFFGGH.....IIJJKKLLL..
      ACCCCCCCDD....EFFFHHHHHH....IIJJKKLLLL.
      .......................................
      .....P.............T.............Y.....
      .MMMMPPPP......RRRRTTTT......VVVWYYYY..
      .MMMNNPPQQ.....RRSRSTUTU.....VVVWWZZYY.
      .NNNNNQQQQQ....SSSSSUUUUU....VWWWWZZZZZ
  - id: task-sextuplets-4
    copies: 6
    without: polyiamonds 1-6
    picture: |
      ....^....
      ...^v^...
      ^v^v^v^v^
      v^v^v^v^.
      .v^v^v^v.
    answer: |
      ....C...........F...........J....
      ...CCC.........FFF.........JJJ...
      AACCCDDDD...EEFFGGHHH...IJJJLLLLL
      AAAAADDD....EEFGGGHH....IIIIIKLL.
      .BBBBBBB.....EEEGGHH.....IKKKKKK.
      .................................
      ....N...........S...........Y....
      ...NNQ.........SSU.........YYY...
      MMMNNQQQQ...SSSSUUUUU...VVVVYYZZZ
      MMMNNQQP....RRRRRTUT....VVWWYZZZ.
      .MPPPPPP.....RRTTTTT.....VWWWWWZ.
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
