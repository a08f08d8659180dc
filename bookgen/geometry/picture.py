"""Regions as rows of characters, read and written."""

from collections.abc import Mapping

from bookgen import limits
from bookgen.errors import InputError
from bookgen.geometry.grid import Cell, Grid, Region, Spot
from bookgen.geometry.region import at_origin

EMPTY = ". \xa0·"
ALIKE = {"#": "X", "x": "X", "V": "v"}


def characters(text: str) -> dict[Spot, str]:
    """Every character that is not empty, in reading order. The top row is row 0."""
    if "\t" in text:
        raise InputError("the picture holds a tab, which has no fixed width; use dots")
    found = {}
    lines = text.splitlines()
    if len(lines) == 1 and "/" in text:
        lines = [row.strip() for row in lines[0].split("/")]
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            if character not in EMPTY:
                found[column, -row] = character
                limits.check_cells(len(found))
    if not found:
        raise InputError("the picture is empty; draw at least one cell")
    return found


def read_picture(grid: Grid, text: str) -> Region:
    drawn = {spot: ALIKE.get(character, character) for spot, character in characters(text).items()}
    symbols = sorted({grid.symbol((0, 0, kind)) for kind in range(len(grid.polygons))})
    for (column, row), character in drawn.items():
        if character not in symbols:
            raise InputError(
                f"'{character}' in row {1 - row}, column {column + 1} of the picture is no cell of "
                f"the {grid.name} grid; draw with {' and '.join(symbols)}, and . where it is empty"
            )

    def cell(spot: Spot, nudge: Spot) -> Cell | None:
        found = grid.cell_at((spot[0] + nudge[0], spot[1] + nudge[1]))
        return found if found and grid.symbol(found) == drawn[spot] else None

    # The first character fixes how the picture lies on the grid.
    nudge = next(n for n in ((0, 0), (1, 0), (0, 1), (1, 1)) if cell(next(iter(drawn)), n))
    cells = []
    for column, row in drawn:
        if not (found := cell((column, row), nudge)):
            raise InputError(
                f"'{drawn[column, row]}' in row {1 - row}, column {column + 1} of the picture "
                f"is out of step; {grid.picture_rule}"
            )
        cells.append(found)
    return at_origin(cells)


def write_picture(grid: Grid, cells: Region | Mapping[Cell, str]) -> str:
    """Each cell as its grid's symbol, or as the character given for it."""
    drawn = {
        grid.spot(cell): cells[cell] if isinstance(cells, Mapping) else grid.symbol(cell)
        for cell in cells
    }
    columns, rows = zip(*drawn, strict=True)
    return "".join(
        "".join(drawn.get((column, row), ".") for column in range(min(columns), max(columns) + 1))
        + "\n"
        for row in range(max(rows), min(rows) - 1, -1)
    )
