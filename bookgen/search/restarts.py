"""Short searches, each of which starts with the pieces that earlier ones were left with."""

from itertools import count

import numpy as np

from bookgen.search.bitset import Bitset, Taste
from bookgen.search.cover import SLICE, Cover
from bookgen.search.strategy import Strategy

import os

RUN_WORK = int(os.environ.get("RW", 40_000))  # for each piece to place
DECAY = float(os.environ.get("DEC", 0.9))
LESSON = float(os.environ.get("LES", 1000))  # in units of the kernel's noise, which spans 1,024
RARITY = float(os.environ.get("RAR", 1000))
SWEEPS = eval(os.environ.get("SW", "(0, 4, 64)"))
"""How strongly a run prefers early cells to scarce ones; wide figures and strips differ."""
SNUG = 1500
RARITY = 4000
LESSON = 2000
SWEEPS = (0,)
STAGE = 1 << 30


def restarts(cover: Cover, seed: int) -> Strategy:
    kernel = Bitset(cover)
    places = np.bincount(cover.stock, minlength=len(cover.low))
    # A piece with few placements is hard to fit in at the end.
    rarity = -RARITY * np.log(np.maximum(places, 1))
    lessons = np.zeros(len(cover.low))
    last_stage = np.full(len(cover.low), int(cover.stage[-1]) * STAGE)
    cells = np.arange(cover.size)
    for run in count(1):
        sweep = SWEEPS[run % len(SWEEPS)]
        bias = np.concatenate(
            [cover.stage * STAGE + cells * sweep, last_stage + cover.size * sweep]
        )
        taste = Taste(bias, np.rint(-rarity - lessons), (seed << 40) + (run << 22), SNUG)
        search = kernel.search(cover.given, taste)
        # Now and then a run is longer, so that no figure is too large for all of them.
        allowance = RUN_WORK * cover.depth * int((run & -run) ** 0.5)
        while search.work < allowance:
            before = search.work
            if len(found := search.advance(min(SLICE, allowance - before), 1)):
                yield search.work - before
                return found[0]
            if search.finished:
                return None
            yield search.work - before
        left = cover.high > np.bincount(cover.stock[search.deepest], minlength=len(cover.low))
        lessons = DECAY * lessons + LESSON * left
        kernel.retire(search)
    raise AssertionError
