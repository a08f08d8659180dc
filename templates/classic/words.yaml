# The fixed words of the pages. What captions say about a puzzle is in captions.yaml.
contents: Contents
guide: How to use this book
problems: Puzzles
answers: Answers
answer-key: Answer key
notes-page: Notes
answer-on-page: answer p. {{ page }}
problem-on-page: page {{ page }}
no-solution: Impossible.
problem-numbers: puzzles {{ first }}–{{ last }}
problem-numbers-one: puzzle {{ first }}
figure: Puzzle {{ name }}
answer-to: "{{ title }}: answer"
