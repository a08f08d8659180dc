"""Every way to lay a piece in the figure, listed with array operations."""

from functools import lru_cache

import numpy as np

from bookgen.geometry.region import Form
from bookgen.puzzles.tiling.board import Area, Board
from bookgen.search.bitset import TooLarge
from bookgen.search.cover import Ints

CHUNK = 2**21  # look-ups at a time
MOST_ENTRIES = 2**24
LAST = np.iinfo(np.int32).max


@lru_cache(maxsize=64)
def _orientations(stocks: tuple[tuple[Form, ...], ...]) -> tuple[Ints, Ints, Ints]:
    """Each orientation's cells from its first on, padded with that one; its size; its stock."""
    forms = [form for each in stocks for form in each]
    sizes = np.array([len(form) for form in forms])
    cells = np.array([[*form, *[form[0]] * (sizes.max() - len(form))] for form in forms])
    cells[:, :, :2] -= cells[:, :1, :2].copy()
    return cells, sizes, np.repeat(np.arange(len(stocks)), [len(each) for each in stocks])


def _in_area(area: Area, shapes: Ints, kinds: int) -> list[tuple[Ints, Ints]]:
    """Batches of placements: their cells' numbers, and which shapes they are."""
    reach = int(np.abs(shapes[:, :, :2]).max())
    corner = area.cells.min(axis=0) * [1, 1, 0] - [reach, reach, 0]
    width, height, _ = area.cells.max(axis=0) - corner + reach + 1
    strides = np.array([height * kinds, kinds, 1])
    spots = (area.cells - corner) @ strides
    numbers = np.zeros(width * height * kinds, np.int32)  # from 1, so that 0 is outside
    numbers[spots] = np.arange(1, len(spots) + 1)
    offsets = shapes @ strides
    batches, entries = [], 0
    for kind in np.unique(shapes[:, 0, 2]).tolist():
        which = np.flatnonzero(shapes[:, 0, 2] == kind)
        anchors = spots[area.cells[:, 2] == kind] - kind
        step = max(1, CHUNK // offsets[which].size)
        for start in range(0, len(anchors), step):
            # The cells lie along the first axis, where NumPy reduces fastest.
            found = numbers[offsets[which].T[:, :, None] + anchors[start : start + step]]
            shape, anchor = np.nonzero(found.all(axis=0))
            batches.append((found[:, shape, anchor].T + np.int32(area.first - 1), which[shape]))
            if (entries := entries + batches[-1][0].size) > MOST_ENTRIES:
                raise TooLarge
    return batches


def list_placements(board: Board, stocks: tuple[tuple[Form, ...], ...]) -> tuple[Ints, Ints]:
    """Each placement's cells, ascending and padded with -1, and its stock."""
    shapes, sizes, stock_of = _orientations(stocks)
    kinds = len(board.grid.polygons)
    batches = [batch for area in board.areas for batch in _in_area(area, shapes, kinds)]
    if not batches:
        return np.empty((0, shapes.shape[1]), np.int32), stock_of[:0]
    cells = np.concatenate([batch[0] for batch in batches])
    shape = np.concatenate([batch[1] for batch in batches])
    if sizes.min() == sizes.max():
        return np.sort(cells, axis=1), stock_of[shape]
    cells[np.arange(cells.shape[1]) >= sizes[shape, None]] = LAST
    cells.sort(axis=1)
    cells[cells == LAST] = -1
    return cells, stock_of[shape]


def gathered(table: Ints, cells: Ints) -> Ints:
    """For each placement, the distinct entries of its cells' rows, padded with -1."""
    if cells.size * table.shape[1] > 8 * MOST_ENTRIES:
        raise TooLarge
    rows = np.sort(table[cells].reshape(-1, cells.shape[1] * table.shape[1]), axis=1)
    rows[:, 1:][rows[:, 1:] == rows[:, :-1]] = -1
    rows = np.sort(rows, axis=1)[:, ::-1]
    return rows[:, : max(1, int((rows >= 0).sum(axis=1).max(initial=0)))]
