- text: |
    ## Tasks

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
