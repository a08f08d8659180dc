"""A book is millions of small values that live to the end, so looking for garbage is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

ALLOCATIONS = 1_000_000  # between collections, where Python's own figure is in the hundreds


@contextmanager
def rare_collections() -> Iterator[None]:
    before = gc.get_threshold()
    # Another thread may be in here already, and then it is the one to put things back.
    ours = 0 < before[0] < ALLOCATIONS
    if ours:
        gc.set_threshold(ALLOCATIONS)
    try:
        yield
    finally:
        if ours:
            if not gc.get_freeze_count():  # this ages the new values without looking at each
                gc.freeze()
                gc.unfreeze()
            gc.set_threshold(*before)
