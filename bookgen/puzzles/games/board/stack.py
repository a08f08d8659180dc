"""Stack: fill a small board three levels high."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from bookgen.errors import InputError
from bookgen.geometry import Cell
from bookgen.puzzles.games.board.board_game import LastToPlay
from bookgen.puzzles.games.game import Hand, Laid, Move, Position

LEVELS = 3
OWN_SIZES, POOL_SIZE = ((1, 5), (2, 3, 4)), 6


def _heights(position: Position) -> Counter[Cell]:
    return Counter(cell for each in position.laid for cell in each.cells)


class Stack(LastToPlay):
    name = "stack"
    usual_board = "hexagon 2,3"

    def start(self, seed: int, hands: Sequence[Hand] | None = None) -> Position:
        areas = self.pieces.areas
        hands = hands or [tuple(n for n in self.stock if areas[n] in own) for own in OWN_SIZES]
        if not all(hands):
            what = "one player would have no pieces"
            raise InputError(f"{what}; write 'pieces: polyiamonds 1-6', or give two 'hands'")
        return self.opening(hands, tuple(n for n in self.undealt(hands) if areas[n] == POOL_SIZE))

    def playable(self, position: Position) -> Hand:
        return (*position.hands[position.player], *position.pool)

    def moves(self, position: Position) -> Iterator[Move]:
        heights, pieces = _heights(position), self.playable(position)
        for level in range(LEVELS):
            if room := frozenset(cell for cell in self.board if heights[cell] == level):
                yield from self.fitting(pieces, room)

    def objection(self, position: Position, move: Move) -> str:
        if rule := self.misplay(move, self.playable(position)):
            return rule
        below = [each for each in position.laid if each.cells & move.cells]
        top = max((each.level for each in below), default=-1)
        if top + 1 == LEVELS:
            return f"the stack is only {LEVELS} levels high"
        if below and move.cells.difference(*(each.cells for each in below if each.level == top)):
            return "every cell under a piece must be filled"
        return ""

    def after(self, position: Position, move: Move) -> Position:
        return self.played(position, move, owned=False, level=_heights(position)[min(move.cells)])

    def winners(self, position: Position) -> tuple[int, ...]:
        return super().winners(position) if position.pool or any(position.hands) else (0, 1)

    def scenes(self, position: Position) -> tuple[tuple[Laid, ...], ...]:
        return tuple(tuple(e for e in position.laid if e.level == n) for n in range(LEVELS))

    def scene_names(self) -> tuple[str, ...]:
        return tuple(str(level + 1) for level in range(LEVELS))

    def key(self, position: Position) -> Hashable:
        return frozenset(_heights(position).items()), position.hands, position.pool, position.player
