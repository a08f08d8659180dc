title: Finish the figure
expect: unique
text: |
  Start here. Lay out the pieces that are shown, then fill the gap with the rest. There is just one
  way to do it, and the gaps grow as you go.
figures:
  - id: starter-1
    picture: |
      ...^v^v^v^...
      ..^v^v^v^v^..
      .^v^v^v^v^v^.
      ^v^v^v.v^v^v^
      v^v^v^v^v^v^v
      .v^v^v^v^v^v.
      ..v^v^v^v^v..
    given: |
      ...AACCCCC...
      ..AAJHHCBBB..
      .AAJJHHHHLBB.
      KKKJJJ.LLLLB#
      KKKDDFFFL####
      .DDDIIFFF###.
      ..DIIII####..
  - id: starter-2
    picture: |
      .....^v^v^v^v^v^v
      ....^v^v^v^v^v^v.
      ...^v^v^v^v^v^v..
      ..^v^v^v^v^v^v...
      .^v^v^v^v^v^v....
      ^v^v^v^v^v^v.....
    tilt: -30
    given: |
      .....AAAAAAKKKDDD
      ....GGGGCHHKKKDD.
      ...GGECCCHHHHBD..
      ..EEEECC#BBBBB...
      .#E######IIII....
      ##########II.....
  - id: starter-3
    picture: |
      ....^v^v^v^v^v^....
      ...^v^v^v^v^v^v^...
      ..^v^v^v...v^v^v^..
      .^v^v^v^v^v^v^v^v^.
      ^v^v^v^v^v^v^v^v^v^
    given: |
      ....GGGG#######....
      ...GGCCCCC######...
      ..KKKHHC...######..
      .DKKKHHHHB#####FFF.
      DDDDDBBBBBAAAAAAFFF
  - id: starter-4
    picture: |
      .^v^v^.......
      ^v^v^v^......
      v^v^v^v^v^v^.
      .v^v^v^v^v^v^
      .^v^v^v^v^v^v
      ^v^v^v^v^v^v.
      v^v^v^v......
      .v^v^v.......
    tilt: -30
    given: |
      .GHHHH.......
      GGHHDD#......
      GGDDDI######.
      .GADIII######
      .AAFIFI######
      AAFFFFC#####.
      AKKKCCC......
      .KKKCC.......
  - id: starter-5
    picture: |
      ^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v
      .v^v.......v^v.
      .^v^.......^v^.
      ^v^v^v^v^v^v^v^
      v^v^v^v^v^v^v^v
    given: |
      KKKFFFIIIILJJJJ
      KKKCFFFIILLLLJJ
      .CCC.......L##.
      .CCE.......###.
      EEEED##########
      EDDDDD#########
  - id: starter-6
    picture: |
      .........^v^....
      ........^v^v^...
      .......^v.v^v^..
      ^v^v^v^v^v^v^v^.
      v^v^.^v^v^v.v^v^
      .v^v^v^v^v^v^v^v
      ..v^v^.^v.......
      ...v^v^v........
      ....v^v.........
    tilt: -30
    given: |
      .........HH#....
      ........HHH##...
      .......##.H###..
      BIIIIEE########.
      BBII.EE####.####
      .BBBLEE#########
      ..LLLL.##.......
      ...LKKK#........
      ....KKK.........
  - id: starter-7
    picture: |
      ...^v^v^v^v^v^v^v^...
      ..^v^v^v^v^v^v^v^v^..
      .^v^v^v^v^v^v^v^v^v^.
      ^v^v^v^v^v^v^v^v^v^v^
    given: |
      ...AAAAAAB########...
      ..KKKBBBBB#########..
      .DKKKJJJJ###########.
      DDDDDJJ##############
  - id: starter-8
    picture: |
      ...^v^v^v^v^...
      ..^v^v^v^v^v^..
      .^v^.......^v^.
      ^v^v^.....^v^v^
      v^v^v^...^v^v^v
      .v^v^v^v^v^v^v.
      ..v^v^v^v^v^v..
    given: |
      ...#########...
      ..###########..
      .###.......###.
      #####.....##KKK
      #F#F##...###KKK
      .FFFF#######GG.
      ..#######GGGG..
