title: Hexiamond tasks
without: [polyiamonds 1-5, heptiamonds]
text: |
  A **task** asks for several figures at once, and says only how many pieces go into each. Figures
  in one bracket have the same shape, so (4 4 4) is three of a kind, of four pieces apiece. Four
  times the pieces make a figure twice the size, and nine times make it triple.

  Each picture shows shapes that work. Fill them, then look for shapes of your own.
figures:
  - {id: task-hex-2.2-2.2-2.2, task: (2 2)(2 2)(2 2)}
  - {id: task-hex-3.3-3.3, task: (3 3)(3 3)}
  - {id: task-hex-2.2.2-3.3, task: (2 2 2)(3 3)}
  - {id: task-hex-4.4.4, task: (4 4 4)}
  - {id: task-hex-6.6, task: (6 6)}
  - {id: task-hex-2.2.8, task: (2 2 8)}
  - {id: task-hex-1.9, task: (1 9)}
  - text: |
      Ready to do without the pictures? Here each circle stands for a figure and each dot for a
      piece. The shapes are up to you.
  - {id: task-hex-1.4, task: (1 4), reveal: false}
  - {id: task-hex-3.3.3, task: (3 3 3), reveal: false}
  - {id: task-hex-5.5, task: (5 5), reveal: false}
  - {id: task-hex-1.4-3.3, task: (1 4)(3 3), reveal: false}
