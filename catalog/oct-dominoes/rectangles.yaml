title: Rectangles
text: |
  The plumper a rectangle, the fewer squares it has for each tile, and the sooner you run out of
  light tiles. The 6×7 only just works: you must leave out the three heaviest.
figures:
  - {id: rectangle-1x6, title: 1×6, shape: rectangle 1x6}
  - {id: rectangle-1x12, title: 1×12, shape: rectangle 1x12}
  - {id: rectangle-3x4, title: 3×4, shape: rectangle 3x4}
  - {id: rectangle-4x4, title: 4×4, shape: rectangle 4x4}
  - {id: rectangle-3x6, title: 3×6, shape: rectangle 3x6}
  - {id: rectangle-4x5, title: 4×5, shape: rectangle 4x5}
  - {id: rectangle-4x6, title: 4×6, shape: rectangle 4x6}
  - {id: rectangle-3x8, title: 3×8, shape: rectangle 3x8}
  - {id: rectangle-4x7, title: 4×7, shape: rectangle 4x7}
  - {id: rectangle-5x6, title: 5×6, shape: rectangle 5x6}
  - {id: rectangle-3x10, title: 3×10, shape: rectangle 3x10}
  - {id: rectangle-4x8, title: 4×8, shape: rectangle 4x8}
  - {id: rectangle-6x6, title: 6×6, shape: rectangle 6x6}
  - {id: rectangle-4x9, title: 4×9, shape: rectangle 4x9}
  - {id: rectangle-3x12, title: 3×12, shape: rectangle 3x12}
  - {id: rectangle-5x8, title: 5×8, shape: rectangle 5x8}
  - {id: rectangle-4x10, title: 4×10, shape: rectangle 4x10}
  - {id: rectangle-6x7, title: 6×7, shape: rectangle 6x7}
  - {id: rectangle-3x14, title: 3×14, shape: rectangle 3x14}
  - text: |
      There are octagons enough for these four, and still they cannot be built. Count the places
      for squares, and you can prove it without touching a tile. The original manual rules out the
      6×8 in this way, but lists the other three as puzzles to solve.
  - {id: rectangle-4x11, title: 4×11, shape: rectangle 4x11, expect: impossible, reveal: true}
  - {id: rectangle-4x12, title: 4×12, shape: rectangle 4x12, expect: impossible, reveal: true}
  - {id: rectangle-6x8, title: 6×8, shape: rectangle 6x8, expect: impossible, reveal: true}
  - {id: rectangle-3x16, title: 3×16, shape: rectangle 3x16, expect: impossible, reveal: true}
