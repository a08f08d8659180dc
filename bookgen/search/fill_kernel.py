"""The fast kernel for small sets: always cover the first empty cell.

The state is two words: a window of the 64 cells from the first empty one, and a counter for each
stock. The placements that start at a cell form its bank, of 64 at most; more spill into further
banks. For each byte of the state a table gives the bank's placements that agree with it, so the
AND of a few look-ups is exactly the set that fits.
"""

from typing import NamedTuple

from numpy import int64, uint64

from bookgen.search.cover import Ints, Words
from bookgen.search.jit import kernel, lowest_one, step

DEPTH, WORK, FOUND, STATUS = range(4)  # the fields of `State.clock`
FRESH, RUNNING, FINISHED = range(3)
BANK, LEFT, WINDOW, USED, CELL, CHOSEN = range(6)  # the fields of a row of `State.stack`
ZERO, ONE, BYTE, EIGHT = uint64(0), uint64(1), uint64(255), uint64(8)
TOP = uint64(1 << 63)
NODE_WORK = 12


class Tables(NamedTuple):
    """Bank c is the first of cell c."""

    size: int
    window_bytes: int
    fields: Ints  # by stock: where its counter starts in the word, its bits, low, high
    following: Words  # by bank: the cell's next bank, or 0
    placements: Ints  # by bank and slot
    effects: Words  # by bank and slot: the cells covered, and what to add to the counters
    fits: Words  # by bank, byte of the state and its value


class State(NamedTuple):
    clock: Ints
    ahead: Words  # by cell: the window from there on, with only the prefix placed
    stack: Words


@kernel
def tabulate(t: Tables, cells: Ints, stock: Ints, bank_of: Ints, slot_of: Ints) -> None:
    """Fills in the tables, which start as zeros, for the placements whose bank is not -1."""
    for placement in range(len(cells)):
        bank, slot = bank_of[placement], slot_of[placement]
        if bank < 0:
            continue
        bit = ONE << uint64(slot)
        t.placements[bank, slot] = placement
        t.fits[bank, 0, 0] |= bit
        for cell in cells[placement]:
            if cell >= 0:
                offset = cell - cells[placement, 0]
                t.effects[bank, slot, 0] |= ONE << uint64(offset)
                t.fits[bank, offset >> 3, 1 << (offset & 7)] |= bit  # for now, those that clash
        start, bits = t.fields[stock[placement], 0], t.fields[stock[placement], 1]
        if bits:
            t.effects[bank, slot, 1] = ONE << uint64(start)
            t.fits[bank, t.window_bytes + (start >> 3), 1 << (start & 7)] |= bit
    for bank in range(len(t.fits)):
        everything = t.fits[bank, 0, 0]
        for byte in range(t.window_bytes):
            table = t.fits[bank, byte]
            table[0] = everything
            for place in range(8):
                spared = ~table[1 << place]
                for value in range(1 << place):
                    table[(1 << place) + value] = table[value] & spared
        for byte in range(t.window_bytes, t.fits.shape[1]):
            t.fits[bank, byte, 0] = everything
        for field in t.fields:
            table = t.fits[bank, t.window_bytes + (field[0] >> 3)] if field[1] else t.fits[0, 0]
            place = field[0] & 7
            members = table[1 << place]
            for count in range(1, 1 << field[1]):
                spared = ~members if count >= field[3] else ~ZERO
                for value in range(1 << place):
                    table[(count << place) + value] = table[value] & spared


@step
def fitting(t: Tables, bank: uint64, window: uint64, used: uint64) -> uint64:
    tables = t.fits[bank]
    fits = ~ZERO
    for byte in range(uint64(t.window_bytes)):
        fits &= tables[byte, window & BYTE]
        window >>= EIGHT
    for byte in range(uint64(t.window_bytes), uint64(len(tables))):
        fits &= tables[byte, used & BYTE]
        used >>= EIGHT
    return fits


@step
def record(t: Tables, s: State, depth: int, used: uint64, found: Ints) -> None:
    """Keeps a filled figure, unless it took too few from some stock."""
    for field in t.fields:
        if int64(used >> uint64(field[0])) & ((1 << field[1]) - 1) < field[2]:
            return
    row = found[s.clock[FOUND]]
    for level in range(len(row)):
        row[level] = -1
    for level in range(depth):
        row[level] = t.placements[s.stack[level, BANK], s.stack[level, CHOSEN]]
    s.clock[FOUND] += 1


@kernel
def run(t: Tables, s: State, limit: int, found: Ints) -> None:
    """Searches until its work reaches `limit` or every row of `found` holds a solution."""
    stack, size = s.stack, uint64(t.size)
    depth, work = uint64(s.clock[DEPTH]), s.clock[WORK]
    bank, left, cell = stack[depth, BANK], stack[depth, LEFT], stack[depth, CELL]
    window, used = stack[depth, WINDOW], stack[depth, USED]
    s.clock[FOUND] = 0
    if s.clock[STATUS] == FRESH:
        s.clock[STATUS] = RUNNING
        if cell == size:
            record(t, s, 0, used, found)
        left = fitting(t, bank, window, used)
    while True:
        if not left:
            if t.following[bank]:
                bank = t.following[bank]
                left = fitting(t, bank, window, used)
                work += NODE_WORK
            elif depth:
                depth -= ONE
                bank, left, cell = stack[depth, BANK], stack[depth, LEFT], stack[depth, CELL]
                window, used = stack[depth, WINDOW], stack[depth, USED]
            else:
                s.clock[STATUS] = FINISHED
                break
            continue
        if work >= limit:
            break
        work += NODE_WORK
        slot = lowest_one(left)
        left &= left - ONE
        new_window, new_used = window | t.effects[bank, slot, 0], used + t.effects[bank, slot, 1]
        new_cell = cell
        while True:
            filled = lowest_one(~new_window | TOP)
            new_cell += filled
            new_window = (new_window >> filled) | s.ahead[new_cell]
            if not new_window & ONE:
                break
        new_left = fitting(t, new_cell, new_window, new_used)
        if new_left or t.following[new_cell]:
            stack[depth, BANK], stack[depth, LEFT], stack[depth, CELL] = bank, left, cell
            stack[depth, WINDOW], stack[depth, USED], stack[depth, CHOSEN] = window, used, slot
            depth += ONE
            bank, left, cell, window, used = new_cell, new_left, new_cell, new_window, new_used
        elif new_cell == size:
            stack[depth, BANK], stack[depth, CHOSEN] = bank, slot
            record(t, s, int64(depth) + 1, new_used, found)
            if s.clock[FOUND] == len(found):
                limit = work
    stack[depth, BANK], stack[depth, LEFT], stack[depth, CELL] = bank, left, cell
    stack[depth, WINDOW], stack[depth, USED] = window, used
    s.clock[DEPTH], s.clock[WORK] = depth, work
