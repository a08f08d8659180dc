"""Iamond Vex: fill the tray from a common pool, and keep like colors apart."""

from collections.abc import Iterator, Sequence

from bookgen.geometry.region import halo, rim
from bookgen.puzzles.games.board.board_game import LastToPlay, touch
from bookgen.puzzles.games.game import Hand, Laid, Move, Position, cells_of


class IamondVex(LastToPlay):
    name = "iamond vex"
    by_color = True

    def start(self, seed: int, hands: Sequence[Hand] | None = None) -> Position:
        self.refuse_hands(hands)
        return self.opening([(), ()], self.stock)

    def moves(self, position: Position) -> Iterator[Move]:
        covered = position.covered
        wanted = halo(self.grid, covered) if covered else rim(self.grid, self.board)
        for group in self.pieces.by_color():
            if pieces := tuple(piece for piece in position.pool if piece in group):
                barred = halo(self.grid, cells_of(e for e in position.laid if e.piece in group))
                yield from self.fitting(pieces, self.board - covered - barred, wanted)

    def objection(self, position: Position, move: Move) -> str:
        if rule := self.misplay(move, position.pool):
            return rule
        if move.cells & position.covered:
            return "pieces may not overlap"
        if not position.laid:
            inland = halo(self.grid, move.cells) <= self.board
            return "the first piece must touch the border along an edge" if inland else ""
        if not touch(self.grid, move.cells, position.laid):
            return "a piece must touch another along an edge"
        if touch(self.grid, move.cells, self._of_its_color(position, move)):
            return "pieces of one color may touch only at corners"
        return ""

    def _of_its_color(self, position: Position, move: Move) -> Iterator[Laid]:
        colors = {index: piece.color for index, piece in enumerate(self.pieces.pieces)}
        alike = [index for index, color in colors.items() if color == colors[move.piece or 0]]
        return (each for each in position.laid if each.piece in alike)

    def after(self, position: Position, move: Move) -> Position:
        return self.played(position, move, owned=False)

    def playable(self, position: Position) -> Hand:
        return position.pool
