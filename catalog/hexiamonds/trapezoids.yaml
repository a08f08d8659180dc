title: Trapezoids
text: |
  A trapezoid is named by its sides: leg, top, leg and base. One of these five is impossible, and
  you can prove it without touching a piece. Hint: count the cells that point up and those that
  point down, in the figure and in each piece.
figures:
  - {id: trapezoid-2-2, title: "2, 2, 2, 4", shape: trapezoid 2,2,2,4, expect: 2}
  - {id: trapezoid-4-1, title: "4, 1, 4, 5", shape: trapezoid 4,1,4,5, expect: 19}
  - {id: trapezoid-4-4, title: "4, 4, 4, 8", shape: trapezoid 4,4,4,8, expect: 609}
  - {id: trapezoid-6-3, title: "6, 3, 6, 9", shape: trapezoid 6,3,6,9, expect: impossible}
  - {id: trapezoid-4-7, title: "4, 7, 4, 11", shape: trapezoid 4,7,4,11, expect: 76}
  - text: |
      The 5, 5, 5, 10 has room for all twelve pieces and three cells more. Leave the holes where
      you like, then where we like, and at last join them into a small copy of the whole.
  - id: three-holes
    title: Any three holes
    shape: trapezoid 5,5,5,10
    spare: {count: 3, inside: true}
  - id: three-windows
    title: Three windows
    shape: trapezoid 5,5,5,10
    holes: {cells: [[2, 1, 0], [3, 2, 1], [6, 1, 0]], at: [0, 0]}
    count: true
  - id: similar-hole
    title: Matching hole
    shape: trapezoid 5,5,5,10
    holes: {shape: trapezoid 1,1,1,2, at: [3, 2]}
    count: true
