"""Figures for tests: from a catalog's keys, or at random."""

import bookgen
from bookgen.catalog.shelf import shelf_with
from bookgen.geometry.region import halo, orientations, shifted

SETS = [
    "polyominoes 1-4",
    "polyominoes 2-4",
    ["domino", "domino", "domino", "trominoes", "trominoes"],
    "one-sided polyominoes 2-4",
    "polyiamonds 1-5",
    "polyiamonds 2-5",
    ["diamond", "diamond", "triamond", "triamond", "tetriamonds"],
    "one-sided polyiamonds 2-5",
    "polyhexes 1-3",
    ["dihex", "dihex", "dihex", "trihexes", "tetrahexes"],
]


def puzzle_of(**keys):
    return bookgen.figure(**keys)._item.puzzle


def figure_of(**keys):
    return puzzle_of(**keys).figure


def random_cells(rng, grid, size):
    """A connected region, often a symmetric one."""
    motion = rng.choice(grid.motions)
    while True:
        cells = {(0, 0, 0)}
        while len(cells) < size:
            near = sorted(halo(grid, cells))
            snug = [sum(each in cells for each in grid.neighbors(cell)) ** 3 for cell in near]
            cells.add(cell := rng.choices(near, snug)[0])
            while (cell := motion(cell)) not in cells:
                cells.add(cell)
        if len(cells) <= size + 3:
            return cells
        motion = rng.choice(grid.motions)


def random_condition(rng, pieces, plain):
    """`plain` keeps to whole families, so that mirror twins are treated alike."""
    names = sorted({piece.family.plural for piece in pieces.pieces})
    names += [] if plain else [piece.full_name for piece in pieces.pieces]
    some = rng.sample(names, rng.randint(1, 2))
    number = rng.choice(["1", "2", "1-2", "at least 2", "at most 1"])
    condition = rng.choice(
        [
            {"apart": "colors"},
            {"together": "colors"},
            {"apart": some},
            {"together": some},
            {"apart": some, "from": rng.choice(names)},
            {"inside": some[0]},
            {"border": some},
            {"inside": rng.choice(["0", "1", "at most 1"])},
            {"border": number, "of": some},
            {"border-colors": rng.choice(["2", "3", "at most 2"])},
            {"crossroads": rng.choice(["0", "1", "at least 1"])},
        ]
    )
    return condition | (
        {"touch": "point"} if "crossroads" not in condition and rng.random() < 0.4 else {}
    )


def random_keys(rng):
    """A small puzzle that uses some of everything."""
    names = rng.choice(SETS)
    pieces = shelf_with().get(names if isinstance(names, list) else [names])
    grid, size = pieces.grid, min(rng.randint(7, 13), pieces.area - 2)
    keys = {"pieces": names}

    def shape(size):
        return {"cells": [grid.coordinates(cell) for cell in sorted(random_cells(rng, grid, size))]}

    family = rng.choice(pieces.pieces).family.plural
    layout = rng.random()
    if layout < 0.15:
        keys |= shape(size // 2) | {"copies": 2}
        if rng.random() < 0.5:
            keys["spare"] = {"count": 1, "same": rng.random() < 0.5}
    elif layout < 0.3:
        own = rng.choice([{}, {"use": 2}, {"use": {family: "1"}}, {"use": family}])
        keys["parts"] = [shape(size // 2) | own, shape(size // 2)]
    else:
        keys |= shape(size)
        if rng.random() < 0.2:
            keys["spare"] = {"count": rng.randint(1, 2), "inside": rng.random() < 0.3}
        if rng.random() < 0.25:
            keys["given"] = _random_given(rng, pieces, {grid.cell(each) for each in keys["cells"]})
    if rng.random() < 0.25:
        keys["use"] = rng.choice(["3", "4", "3-4", {family: "1"}])
    plain = "one-sided" in str(names)
    keys["where"] = [
        random_condition(rng, pieces, plain) for _ in range(rng.choice([0, 0, 1, 1, 2]))
    ]
    return keys


def _random_given(rng, pieces, cells):
    piece = rng.choice(pieces.pieces)
    forms = orientations(pieces.grid, piece.cells, piece.flip)
    spots = [shifted(each, x, y) for each in forms for x in range(-5, 5) for y in range(-5, 5)]
    if not (fitting := [each for each in spots if each <= cells]):
        return None
    listed = [pieces.grid.coordinates(cell) for cell in sorted(rng.choice(fitting))]
    return [{"piece": piece.full_name, "cells": listed}]
