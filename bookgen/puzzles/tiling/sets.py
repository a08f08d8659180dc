"""The sets that a catalog can name: polyform families, bundled sets and its own."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, TypeVar

from pydantic import Field

from bookgen import limits
from bookgen.errors import Faults, InputError, Place, located, suggestion
from bookgen.fields import Fields, Flag, Names, Positive, Rows, Text, plain, short_for
from bookgen.geometry import GRIDS, SQUARE, Grid, Region
from bookgen.geometry.cut import CutSquareGrid, grid_for
from bookgen.geometry.picture import read_picture
from bookgen.geometry.polyforms import polyforms
from bookgen.geometry.polygon import edges
from bookgen.geometry.region import at_origin, canonical, components, upright
from bookgen.puzzles.tiling.colors import read_color
from bookgen.puzzles.tiling.drawn import DrawnFields, polygons_of
from bookgen.puzzles.tiling.families import Family, family_names, read_families
from bookgen.puzzles.tiling.octs import oct_set
from bookgen.puzzles.tiling.pieces import Piece, PieceSet, forms_of

Key = TypeVar("Key")
ONE_SIDED = re.compile(r"(?:(?:one|1|single)[- ]?sided )+(.+)")


class PieceFields(DrawnFields):
    count: Positive = 1
    color: Text | None = None
    flip: Flag | None = None


OwnPiece = Annotated[PieceFields, short_for("picture", Rows, PieceFields)]


class SetFields(Fields):
    grid: Text | None = None
    pieces: dict[str, OwnPiece] = Field(default={})
    from_: Names = Field(default=[])
    without: Names = Field(default=[])
    count: Positive = 1
    flip: Flag | None = None
    names: dict[str, Text] = Field(default={})
    colors: dict[str, Names] = Field(default={})


Definitions = Mapping[str, tuple[object, Place]]
"""By name: the data for SetFields, and its place."""
UsualNames = Mapping[str, Mapping[str, str]]
"""By family: each piece's name, or several with commas between, and its picture."""


class Shelf:
    """Finds sets by name. `definitions` may build on each other, in any order.

    They stand before the sets `beneath`, so one may start from the set whose name it takes.
    """

    def __init__(
        self, definitions: Definitions, usual: UsualNames, beneath: Shelf | None = None
    ) -> None:
        self._beneath = beneath
        self.definitions = {plain(name): value for name, value in definitions.items()}
        self._usual = usual
        self._lists: dict[tuple[str, ...], PieceSet | InputError] = {}
        self._made: dict[str, PieceSet | InputError] = {}
        self._making: list[str] = []

    def get(self, names: Sequence[str]) -> PieceSet:
        """The union of sets and single pieces. A piece named twice is there twice."""
        return _once(self._lists, tuple(names), lambda: self._union(names).dressed())

    def _union(self, names: Sequence[str]) -> PieceSet:
        if not names:
            raise InputError("no pieces are named; write 'pieces: pentominoes', for example")
        sets, size = [], 0
        for name in names:
            sets.append(named := self._named(name))
            limits.check_pieces(size := size + (named.size if named else 1))
        wholes = [each for each in sets if each]
        return _joined([s or self.lone_piece(n, wholes) for s, n in zip(sets, names, strict=True)])

    def lone_piece(self, name: str, near: Sequence[PieceSet] = ()) -> PieceSet:
        """A piece by its name: from a set nearby, from the family that it names, or from any."""
        itself = self._named(name)
        grids = (near[0].grid, near[0].grid.base) if near else ()
        if itself and len(itself.pieces) == 1 and (not near or itself.grid in grids):
            return itself
        words = plain(name).replace("-", " ").split() or [""]
        qualified = [self._named(word) for word in (words[0], words[-1])] if words[1:] else []
        everywhere = (self._named(other) for other in self._usual)
        for sets in (near, qualified, everywhere):
            found = [
                replace(each, pieces=(replace(each.pieces[index], count=1),), name="")
                for each in sets
                if each and (index := _find(each, name)) is not None
            ]
            found = [each for each in found if not near or each.grid in grids]
            if len({each.pieces[0].cells for each in found}) > 1:
                choices = " or ".join(f"'{each.pieces[0].full_name}'" for each in found)
                raise InputError(f"'{name}' could be {len(found)} pieces; write {choices}")
            if found:
                return found[0]
        if "," in name:
            raise InputError(f"there is no set or piece '{name}'; write a list as [{name}]")
        if re.fullmatch("poly[a-z]+", plain(name)) and read_families(f"{plain(name)} 1"):
            raise InputError(f"'{name}' needs its sizes; write '{name} 1-5', for example")
        known = [other for other in self.definitions if other not in self._making]
        known += [*family_names(), "oct-dominoes", *(n for each in near for n in each.names())]
        raise InputError(f"there is no set or piece '{name}'; {suggestion(name, known)}")

    def _named(self, name: str) -> PieceSet | None:
        word = plain(name)
        for spelling in (word, f"{word}s", f"{word}es", word.removesuffix("s")):
            if spelling in self.definitions and self._making[-1:] != [spelling]:
                return self._defined(spelling)
            if self._beneath and spelling in self._beneath.definitions:
                return self._beneath._defined(spelling)
        if found := ONE_SIDED.fullmatch(word):
            free = self._named(found[1])
            return free and _one_sided(free)
        if tiles := oct_set(word):
            return tiles
        if families := read_families(word):
            sets = [_family(f, tuple(self._usual.get(f.plural, {}).items())) for f in families]
            return replace(_joined(sets), name=word)
        return None

    def _defined(self, name: str) -> PieceSet:
        data, place = self.definitions[name]
        if name in self._making or len(self._making) > limits.NESTING:
            raise InputError(f"the set '{name}' is built from itself; start from another", place)

        def make() -> PieceSet:
            with located(place):
                return replace(self._make(SetFields.read(data, place), place), name=name)

        self._making.append(name)
        try:
            return _once(self._made, name, make)
        finally:
            self._making.pop()

    def _make(self, fields: SetFields, place: Place) -> PieceSet:
        sets = []
        if fields.from_:
            with located(place["from"]):
                sets.append(self._union(fields.from_))
        if fields.pieces:
            sets.append(_drawn(_grid(fields, place, sets), fields, place))
        if not sets:
            raise InputError("the set has no pieces; give 'grid' and 'pieces', or 'from'")
        made = _joined(sets)
        with located(place["without"]):
            made = made.without(made.select_all(fields.without, place["without"]))
        pieces = [replace(piece, count=piece.count * fields.count) for piece in made.pieces]
        if fields.flip is not None:
            own = {name for name, piece in fields.pieces.items() if piece.flip is not None}
            pieces = [p if p.name in own else replace(p, flip=fields.flip) for p in pieces]
        for old, new in fields.names.items():
            with located(place["names"][old]):
                piece = pieces[index := made.piece(old)]
                pieces[index] = replace(piece, name=new, aliases=(piece.name, *piece.aliases))
        uses = Counter(piece.name for piece in pieces)
        for old, new in fields.names.items():
            if uses[new] > 1:
                what = f"two pieces would be called '{new}'"
                raise InputError(f"{what}; choose another name", place["names"][old])
        return _painted(_joined([replace(made, pieces=tuple(pieces))]), fields, place["colors"])


def _once(
    made: dict[Key, PieceSet | InputError], key: Key, make: Callable[[], PieceSet]
) -> PieceSet:
    """A failure is kept too: it may take a second, and thousands of figures may ask again."""
    if key not in made:
        try:
            made[key] = make()
        except InputError as error:
            made[key] = error
    if isinstance(found := made[key], InputError):
        raise InputError(found.faults)
    return found


def _find(pieces: PieceSet, name: str) -> int | None:
    """Also by the set's own name before the piece's."""
    found = pieces.find(name)
    return pieces.find(plain(name).removeprefix(f"{pieces.name} ")) if found is None else found


def _joined(sets: Sequence[PieceSet]) -> PieceSet:
    grids = list(dict.fromkeys(each.grid for each in sets))
    if len(grids) > 1 and all(map(_is_square, grids)):
        grids = [grid_for(step for grid in grids for step in grid.directions)]
        sets = [_recut(each, grids[0]) for each in sets]
    if len(grids) > 1:
        raise InputError(
            f"pieces of the {grids[0].name} and {grids[1].name} grids cannot share a figure; "
            "keep to one grid"
        )
    counts: dict[Piece, int] = {}
    for piece in (piece for each in sets for piece in each.pieces):
        key = replace(piece, count=1)
        counts[key] = counts.get(key, 0) + piece.count
    limits.check_pieces(sum(counts.values()))
    pieces = tuple(replace(piece, count=count) for piece, count in counts.items())
    return PieceSet(grids[0], pieces, sets[0].name if len(sets) == 1 else "")


def _is_square(grid: Grid) -> bool:
    return grid == SQUARE or isinstance(grid, CutSquareGrid)


def _recut(pieces: PieceSet, grid: Grid) -> PieceSet:
    """The same polygons on a finer grid."""
    loops = (
        [[(x, y) for x, y in loop] for loop in polygons_of(pieces.grid, p.cells)]
        for p in pieces.pieces
    )
    recut = (
        replace(p, cells=grid.enclosed(each)) for p, each in zip(pieces.pieces, loops, strict=True)
    )
    return replace(pieces, grid=grid, pieces=tuple(recut))


@cache
def _family(family: Family, usual: tuple[tuple[str, str], ...]) -> PieceSet:
    """In the order of their usual names, if they have such; else of their numbers."""
    grid, forms = family.grid, polyforms(family.grid, family.order)
    numbers = {form: number for number, form in enumerate(forms, 1)}
    pieces = []
    for names, picture in usual:
        cells = read_picture(grid, picture)
        name, *aliases = names.split(", ")
        aliases.append(f"{family.singular} {numbers.pop(canonical(grid, cells))}")
        pieces.append(Piece(name, cells, family=family, aliases=tuple(aliases)))
    for form, number in numbers.items():
        numbered = f"{family.singular} {number}"
        name = family.singular if len(forms) == 1 else numbered
        pieces.append(Piece(name, upright(grid, form), family=family, aliases=(numbered,)))
    return PieceSet(grid, tuple(pieces), family.plural)


def _one_sided(free: PieceSet) -> PieceSet:
    """A piece that differs from its mirror image gains a twin, named with a prime."""
    grid, pieces = free.grid, []
    for piece in free.pieces:
        pieces.append(replace(piece, flip=False))
        if forms_of(grid, piece.cells, False) != forms_of(grid, piece.cells, True):
            mirrored = at_origin(grid.flip.of(piece.cells))
            aliases = tuple(f"{alias}'" for alias in piece.aliases)
            pieces.append(
                replace(pieces[-1], name=f"{piece.name}'", cells=mirrored, aliases=aliases)
            )
    return replace(_joined([PieceSet(grid, tuple(pieces))]), name=f"one-sided {free.name}")


def _grid(fields: SetFields, place: Place, bases: Sequence[PieceSet]) -> Grid:
    """Squares are cut as finely as the sides of the pieces require."""
    grid = _named_grid(fields, place, bases)
    if not _is_square(grid):
        return grid
    sides = (side for piece in fields.pieces.values() for side in edges(piece.polygon or [[0, 0]]))
    return grid_for([*grid.directions, *((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in sides)])


def _named_grid(fields: SetFields, place: Place, bases: Sequence[PieceSet]) -> Grid:
    if fields.grid is None:
        if bases:
            return bases[0].grid
        raise InputError(f"the set needs a grid; add 'grid:' with one of {', '.join(GRIDS)}")
    if (name := re.sub(r"^cut[- ]?", "", plain(fields.grid)).removesuffix("s")) not in GRIDS:
        remedy = suggestion(name, GRIDS)
        raise InputError(f"there is no grid '{fields.grid}'; {remedy}", place["grid"])
    return GRIDS[name]


def _drawn(grid: Grid, fields: SetFields, place: Place) -> PieceSet:
    faults, pieces = Faults(), []
    limits.check_pieces(len(fields.pieces))
    for name, piece in fields.pieces.items():
        here = place["pieces"][name]
        with faults.caught(here):
            cells = _in_one_piece(grid, piece.drawn(grid, here))
            pieces.append(Piece(name, cells, piece.count, piece.flip is not False))
            if piece.color is not None:
                with located(here["color"]):
                    pieces[-1] = replace(
                        pieces[-1], color=read_color(piece.color), color_name=piece.color
                    )
    faults.raise_if_any()
    return PieceSet(grid, tuple(pieces))


def _in_one_piece(grid: Grid, cells: Region) -> Region:
    if len(components(grid, cells, by_point=True)) > 1:
        raise InputError("the piece falls apart; join its cells, or make two pieces of it")
    if not grid.area(cells):
        raise InputError("the piece has only small squares; give it an octagon")
    return at_origin(cells)


def _painted(made: PieceSet, fields: SetFields, place: Place) -> PieceSet:
    faults, pieces = Faults(), list(made.pieces)
    painted: dict[int, str] = {}
    for name, members in fields.colors.items():
        with faults.caught(place[name].key or place[name]):
            color = read_color(name)
            for index in sorted(made.select_all(members, place[name])):
                if painted.setdefault(index, name) != name:
                    both = f"{painted[index]} and {name}"
                    faults.add(f"'{pieces[index].name}' is both {both}; keep one", place[name])
                pieces[index] = replace(pieces[index], color=color, color_name=name)
    faults.raise_if_any()
    return replace(made, pieces=tuple(pieces))
