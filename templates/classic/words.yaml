# The fixed words of the pages. What captions say about a puzzle is in captions/.
contents: Contents
guide: How to use this book
problems: Puzzles
answers: Answers
continued: continued
answer-key: Answer key
notes-page: Notes
answer-on-page: answer p. {{ page }}
problem-on-page: page {{ page }}
no-solution: Impossible.
problem-numbers: puzzles {{ first }}–{{ last }}
problem-numbers-one: puzzle {{ first }}
figure: Puzzle {{ name }}
answer-to: "{{ title }}: answer"
hints: Hints
hint-on-page: hint p. {{ page }}
hint-impossible: Can it be done at all?
difficulty: difficulty {{ level }} of 5
copyright: © {{ author }}
isbn: ISBN {{ isbn }}
name: Name
date: Date
ruler-in: "Actual size if this ruler is {{ count }} inches long"
ruler-cm: "Actual size if this ruler is {{ count }} cm long"

# The sentences of the page texts, *.txt.j2
guide-figures: >-
  Each numbered figure is a puzzle. Build it with your pieces, leaving no gaps and letting none
  overlap. The light lines help you count; anything else you need to know is under the figure.
guide-answers: >-
  Stuck? The caption gives the page of the answer. Many figures can be built in more ways than one,
  so yours may look different and be just as right.
before-answers: The answers begin overleaf. One more try before you turn the page?
before-hints: The hints begin overleaf. One more try before you turn the page?
made-with: Checked and typeset with bookgen.
back-puzzles: "{{ count }} puzzles to think over."
back-puzzles-answers: "{{ count }} puzzles to think over, with answers at the back."
back-invitation: Clear a table, tip out the pieces and begin anywhere.
