"""Molecules: a tile must make a symmetric pair with each of its neighbors, for a point apiece."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from bookgen.errors import InputError
from bookgen.geometry import OCTAGON, Region
from bookgen.geometry.region import symmetries
from bookgen.puzzles.games.game import Hand, Move, Position, shuffled
from bookgen.puzzles.games.table import fouls
from bookgen.puzzles.games.table.array import Spot
from bookgen.puzzles.games.table.octagons import beside, symmetric_pair
from bookgen.puzzles.games.table.table_game import ENDED, MOVING, PLACING, Table, TableGame

MOST_SHIFTS = 6  # in a row; without a limit, a game that is stuck would never end
FORESIGHT = 20  # how many shifts a simple player tries, in search of one that makes room


@dataclass(frozen=True)
class Molecules(TableGame):
    name = "molecules"
    seats = (2, 3, 4)
    needs = "tiles made of octagons; write 'pieces: oct-dominoes'"

    def suits(self) -> bool:
        return self.grid == OCTAGON

    def opening(self, seed: int, hands: Sequence[Hand] | None) -> Table:
        if hands is not None:
            raise InputError("molecules is played from a common pool; leave out 'hands'")
        return Table(((),) * self.players, (0,) * self.players, self.stock, phase=PLACING)

    def _neighbors(self, position: Position, lift: Move, cells: Region) -> list[Region]:
        near = beside(cells)
        tiles = (each.cells for each in position.laid if each.cells != lift.origin)
        return [tile for tile in tiles if not tile.isdisjoint(near)]

    def points(self, position: Position, move: Move) -> int:
        return 0 if move.origin else len(self._neighbors(position, move, move.cells))

    def lifts(self, position: Position) -> list[Move]:
        if position.phase == PLACING:
            return [Move(piece) for piece in sorted(set(position.pool))]
        return super().lifts(position)

    def movable(self, position: Position, index: int) -> bool:
        return len(position.laid) > 1 and super().movable(position, index)

    def spots(self, position: Position, lift: Move) -> Iterator[Spot]:
        for spot in super().spots(position, lift):
            cells = spot.cells
            neighbors = self._neighbors(position, lift, cells)
            if not position.laid or (
                neighbors and all(symmetric_pair(cells, tile) for tile in neighbors)
            ):
                yield spot

    def against_phase(self, position: Position, move: Move) -> str:
        if not move.cells:
            return "a tile never leaves the table"
        if position.phase == MOVING:
            return "" if move.origin else "no new tile can be added, so one must be moved"
        if move.origin:
            return "a tile may be moved only when no new one can be added"
        return "" if move.piece in position.pool else "a new tile must come from the pool"

    def against_laying(self, position: Position, move: Move, others: Region) -> str:
        if rule := super().against_laying(position, move, others):
            return rule
        octagons = OCTAGON.skeleton(move.cells)
        neighbors = [
            each.cells
            for each in position.laid
            if fouls.touches(OCTAGON, octagons, OCTAGON.skeleton(each.cells & others))
        ]
        if others and not neighbors:
            return "a tile must touch another octagon to octagon"
        if any(len(symmetries(OCTAGON, move.cells | tile)) == 1 for tile in neighbors):
            return "a tile must make a symmetric pair with each of its neighbors"
        return ""

    def next_phase(self, table: Table) -> str:
        if self.can_play(replace(table, phase=PLACING)):
            return PLACING
        hope = table.pool and table.shifts < MOST_SHIFTS
        return MOVING if hope and self.can_play(replace(table, phase=MOVING)) else ENDED

    def choose(self, position: Position, chance: Random) -> Move:
        if position.phase != MOVING:
            return super().choose(position, chance)
        shifts = (
            replace(lift, cells=spot.cells)
            for lift in shuffled(self.lifts(position), chance)
            for spot in shuffled(list(self.spots(position, lift)), chance)
        )
        tried = list(islice(shifts, FORESIGHT))
        opening = (move for move in tried if self.after(position, move).phase == PLACING)
        return next(opening, tried[0])

    def playable(self, position: Position) -> Hand:
        return position.pool
