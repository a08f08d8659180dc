"""Lays a Cover out for the fill kernel, and holds the state of its searches."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bookgen.search import fill_kernel as core
from bookgen.search.cover import Cover, Flags, Ints, Prefix, fraction

MOST_BANKS = 4096  # each takes up to 32 kB of tables


def _fields(cover: Cover) -> Ints | None:
    """A counter for each stock, within one byte of a word; None if they do not fit.

    A stock that cannot run out and need not be used takes no bits.
    """
    capacity = (cover.size // cover.areas).tolist()
    rows, start = [], 0
    for low, high, most in zip(cover.low.tolist(), cover.high.tolist(), capacity, strict=True):
        bits = 0 if low == 0 and high >= most else high.bit_length()
        if start % 8 + bits > 8:
            start += -start % 8
        rows.append((start, bits, low, high))
        start += bits
        if bits > 8 or start > 64:
            return None
    return np.array(rows, np.int64).reshape(-1, 4)


class Fill:
    @classmethod
    def of(cls, cover: Cover, allowed: Flags | None = None) -> Fill | None:
        """None if the problem is beyond this kernel."""
        if not cover.plain or cover.optional.any() or not len(cover.stock):
            return None
        span = int((cover.cells.max(axis=1) - cover.cells[:, 0]).max()) + 1
        if span > 64 or cover.size + len(cover.stock) // 64 > MOST_BANKS:
            return None
        fields = _fields(cover)
        return None if fields is None else cls(cover, allowed, fields, (span + 7) // 8)

    def __init__(self, cover: Cover, allowed: Flags | None, fields: Ints, window: int) -> None:
        self.cover = cover
        self.usable = (cover.high > 0)[cover.stock] & (True if allowed is None else allowed)
        first = cover.cells[self.usable, 0]
        turn, slot = np.divmod(np.arange(len(first)) - np.searchsorted(first, first), 64)
        spills = (turn > 0) & (slot == 0)
        bank = np.where(turn > 0, cover.size + np.cumsum(spills), first)
        banks = cover.size + 1 + int(spills.sum())
        stock_bytes = (int((fields[:, 0] + fields[:, 1]).max()) + 7) // 8
        self.tables = core.Tables(
            size=cover.size,
            window_bytes=window,
            fields=fields,
            following=np.zeros(banks, np.uint64),
            placements=np.zeros((banks, 64), np.int32),
            effects=np.zeros((banks, 64, 2), np.uint64),
            fits=np.zeros((banks, window + stock_bytes, 256), np.uint64),
        )
        self.tables.following[bank[np.flatnonzero(spills) - 1]] = bank[spills]
        bank_of, slot_of = np.full((2, len(cover.stock)), -1)
        bank_of[self.usable], slot_of[self.usable] = bank, slot
        core.tabulate(self.tables, cover.cells, cover.stock, bank_of, slot_of)

    def search(self, prefix: Prefix) -> FillSearch:
        return FillSearch(self, prefix)


class FillSearch:
    def __init__(self, kernel: Fill, prefix: Prefix) -> None:
        cover, self._tables, self._prefix = kernel.cover, kernel.tables, prefix
        cells = cover.cells[list(prefix)]
        covered = np.bincount(cells[cells >= 0], minlength=cover.size + 64)
        taken = np.bincount(cover.stock[list(prefix)], minlength=len(cover.high))
        windows = np.packbits(sliding_window_view(covered > 0, 64), axis=1, bitorder="little")
        self._state = state = core.State(
            clock=np.zeros(4, np.int64),
            ahead=np.ascontiguousarray(windows).view("<u8").ravel(),
            stack=np.zeros((cover.depth + 1, 6), np.uint64),
        )
        if covered.max() > 1 or (taken > cover.high).any() or not kernel.usable[list(prefix)].all():
            state.clock[core.STATUS] = core.FINISHED
            return
        cell = int(covered.argmin())
        fields = zip(self._tables.fields.tolist(), taken.tolist(), strict=True)
        root = state.stack[0]
        root[core.BANK] = root[core.CELL] = cell
        root[core.WINDOW] = state.ahead[cell]
        root[core.USED] = sum(count << start for (start, bits, _, _), count in fields if bits)

    @property
    def work(self) -> int:
        return int(self._state.clock[core.WORK])

    @property
    def finished(self) -> bool:
        return bool(self._state.clock[core.STATUS] == core.FINISHED)

    def advance(self, work: int, most: int) -> Ints:
        width = len(self._state.stack) - 1
        found = np.empty((most, width), np.int32)
        if self.finished:
            return found[:0]
        core.run(self._tables, self._state, self.work + work, found)
        found = found[: self._state.clock[core.FOUND]]
        # The kernel does not know the prefix, which takes the places that it left free.
        found[:, width - len(self._prefix) :] = self._prefix
        return found

    def fraction_done(self) -> float:
        if self.finished:
            return 1.0
        t, depth = self._tables, int(self._state.clock[core.DEPTH])
        done, branches = [], []
        for level, (here, left, window, used, bank, _) in enumerate(
            self._state.stack[: depth + 1].tolist()
        ):
            values = [*window.to_bytes(8, "little")[: t.window_bytes], *used.to_bytes(8, "little")]
            width = t.fits.shape[1]
            total = 0
            while True:
                total += int(
                    np.bitwise_and.reduce(t.fits[bank, range(width), values[:width]])
                ).bit_count()
                if bank == here:
                    done.append(total - left.bit_count() - (level < depth))
                if not (bank := int(t.following[bank])):
                    break
            branches.append(total)
        return fraction(done, branches)
