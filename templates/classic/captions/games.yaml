# What captions and answers say about a game. KEY-one is used for a count of 1.

# A turn
game-place: "{{ turn }}. {{ player }} plays"
game-move: "{{ turn }}. {{ player }} moves"
game-lift: "{{ turn }}. {{ player }} lifts"
game-take: "{{ turn }}. {{ player }} takes"
game-pass: "{{ turn }}. {{ player }} passes"
game-freeze: "{{ turn }}. {{ player }} freezes"
game-vex: "{{ turn }}. {{ player }} swaps"
game-call: "{{ turn }}. {{ player }}: {{ call }}"
game-round: End of the round
game-points: "{{ count }} points"
game-points-one: 1 point
game-score: "{{ player }} {{ score }}"
game-winners: "{{ players }} win"
game-winners-one: "{{ players }} wins"
game-tie: a tie
game-turns: "{{ count }} turns"
game-turns-one: 1 turn

# A problem
game-best-move: score the most
game-winning-move: "{{ player }} to play and win"
game-lowest-score: score the least

# Its answer
game-best-moves: "{{ points }}; one of {{ count }} such moves"
game-best-moves-one: "{{ points }}; the only such move"
game-winning-moves: one of {{ count }} winning moves
game-winning-moves-one: the only winning move
game-no-win: no move wins against the best defense
game-lowest: "lowest possible: {{ value }}"
game-no-score: no figure scores 12 or less
