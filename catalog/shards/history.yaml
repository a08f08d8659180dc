title: A short history of cutting up
text: |
  To cut one figure into pieces that make another is called a **dissection**, and it is among the
  oldest ways of showing that two areas are equal. In Plato’s *Meno*, Socrates leads a boy to see
  that the square on a diagonal is twice the square it came from: four half squares fill it.
  Archimedes wrote about the *Stomachion*, a square cut into fourteen pieces.

  The **tangram** came from China, and swept Europe and America early in the nineteenth century.
  In 1942 Fu Traing Wang and Chuan-Chih Hsiung proved that its seven pieces make just thirteen
  convex polygons. Here are three of them.
figures:
  - {id: tangram-square, title: Square, pieces: tangram, polygon: [[2, 0], [4, 2], [2, 4], [0, 2]], tilt: 45, show: answer}
  - {id: tangram-triangle, title: Triangle, pieces: tangram, polygon: [[0, 0], [4, 0], [0, 4]], tilt: -135, show: answer}
  - {id: tangram-rectangle, title: Rectangle, pieces: tangram, shape: rectangle 2x4, show: answer}
  - text: |
      By the 1830s it was known that any polygon can be cut up to make any other of the same area.
      The sport lies in using few pieces. Sam Loyd and Henry Dudeney set many such puzzles in
      newspapers and magazines, and Dudeney published the most famous in 1902: an equilateral
      triangle that becomes a square in four pieces.

      Another old favorite turns a Greek cross into a square. But that cross is the X pentomino,
      and a square is the O tetromino. Donald Bell asked how few pieces could make all twelve
      pentominoes and all five tetrominoes, and his work led George Sicherman to these nine. So
      build puzzle {{ figure('pentomino-x').number }}, then puzzle
      {{ figure('tetromino-o').number }}, and you have performed the old trick yourself.

      Sicherman, a programmer who studies polyforms, is also known for the renumbered pair of dice
      that bear his name. For much more on dissections, see Greg Frederickson’s
      *Dissections: Plane and Fancy* (1997).
