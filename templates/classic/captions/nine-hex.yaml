# The sliding puzzle
moves: "{{ count }} moves"
moves-one: 1 move
fewest-moves: "{{ count }} moves, the fewest possible"
whole-hexagons: whole hexagons only
wedged: "the set-up is wedged: no piece can move"
no-way: a search of every position found no way home
no-whole-way: a search of every position found no way home that keeps the halves with their mates
left-out: Left out
solvable-set-ups: Solvable set-ups
hardest-set-up: A hardest one
its-moves: Moves

# Hexagons. A is the first player.
win-by-turn: A to win in {{ count }}
aim-win: A to play and win
aim-loss: whatever A plays, B wins
aim-draw: A to play and draw
aim-unknown: "A to play: who wins?"
outcome-win: with best play, A wins
outcome-loss: with best play, B wins
outcome-draw: with best play, nobody ever wins
no-opening: the first player has no legal turn
with-best-play: With best play
starts: Starts
starts-win: The first player wins
starts-loss: The second player wins
starts-draw: Nobody wins
starts-void: No legal opening
