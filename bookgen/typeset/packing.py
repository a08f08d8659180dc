"""Chooses a gallery's scale and breaks it into balanced rows. Only sizes matter here."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

SCALE_STEP = 0.955
ROUNDING = 1e-6
# Rows up to this share of a page can always be dealt out without leaving one half empty.
EASY_HEIGHT = 0.46
# How much a scale far from the ideal counts against rows with room to spare.
SCALE_WEIGHT = 1.6


@dataclass(frozen=True)
class Item:
    """A figure in grid units, over its caption in points."""

    width: float
    height: float
    caption_width: float = 0
    caption_height: float = 0
    may_turn: bool = True
    largest_scale: float = math.inf


@dataclass(frozen=True)
class Room:
    """The most that one row may take, and the least gap between its figures."""

    width: float
    height: float
    gap: float


@dataclass(frozen=True)
class Scales:
    """Points to a grid unit."""

    least: float
    ideal: float
    most: float


@dataclass(frozen=True)
class Slot:
    """The part of a row in which an item is centered."""

    index: int
    scale: float
    turned: bool
    left: float
    width: float


@dataclass(frozen=True)
class Row:
    slots: tuple[Slot, ...]
    height: float


def pack(
    items: Sequence[Item],
    room: Room,
    scales: Scales,
    page_cost: Callable[[list[float]], float] = lambda heights: 0,
) -> list[Row]:
    """The items in order, at the scale that best fills rows and pages.

    `page_cost` says how badly rows of the given heights would fall on the pages.
    """
    if not items:
        return []
    turns = [_must_turn(item, room, scales.least) for item in items]
    items = [_turned(item) if turn else item for item, turn in zip(items, turns, strict=True)]
    limits = [_largest_scale(item, room) for item in items]

    def trial(scale: float) -> tuple[float, list[float], list[float], list[range], list[float]]:
        own = [min(scale, limit) for limit in limits]
        widths = [max(i.width * s, i.caption_width) for i, s in zip(items, own, strict=True)]
        rows = balanced_rows(widths, room)
        heights = [
            max(items[i].height * own[i] for i in row) + max(items[i].caption_height for i in row)
            for row in rows
        ]
        spare = sum(_spare([widths[i] for i in row], room) ** 2 for row in rows) / len(rows)
        too_tall = max(0.0, max(heights) / room.height - EASY_HEIGHT)
        off_ideal = SCALE_WEIGHT * math.log(scale / scales.ideal) ** 2
        return spare + too_tall + off_ideal + page_cost(heights), own, widths, rows, heights

    # A figure that cannot reach the least scale goes its own way, and holds no other back.
    ceiling = min([scales.most, *(limit for limit in limits if limit >= scales.least)])
    _, own, widths, rows, heights = min(map(trial, _candidates(scales.least, ceiling)))
    columns = max(map(len, rows))
    packed = []
    for row, height in zip(rows, heights, strict=True):
        spans = _spans([widths[i] for i in row], room, columns)
        slots = (Slot(i, own[i], turns[i], *span) for i, span in zip(row, spans, strict=True))
        packed.append(Row(tuple(slots), height))
    return packed


def balanced_rows(widths: Sequence[float], room: Room) -> list[range]:
    """The fewest rows that keep the order, with the spare room shared evenly among them."""
    # best[start] is (rows, unevenness, end of the first row) for the items from start on.
    best = [(0, 0.0, 0)] * (len(widths) + 1)
    for start in reversed(range(len(widths))):
        options: list[tuple[int, float, int]] = []
        spare = room.width + room.gap
        for end in range(start + 1, len(widths) + 1):
            spare -= widths[end - 1] + room.gap
            if options and spare < -ROUNDING:
                break
            count, unevenness, _ = best[end]
            # Whole numbers make equal rows tie exactly, and a tie goes to the fuller first row.
            options.append((count + 1, unevenness + round(spare) ** 2, -end))
        count, unevenness, back = min(options)
        best[start] = count, unevenness, -back
    rows, start = [], 0
    while start < len(widths):
        rows.append(range(start, best[start][2]))
        start = rows[-1].stop
    return rows


def _candidates(least: float, ceiling: float) -> list[float]:
    if ceiling <= least:
        return [least]
    steps = math.ceil(math.log(least / ceiling, SCALE_STEP))
    return [max(least, ceiling * SCALE_STEP**step) for step in range(steps + 1)]


def _largest_scale(item: Item, room: Room) -> float:
    height = max(room.height - item.caption_height, room.height / 4)
    return min(room.width / item.width, height / item.height, item.largest_scale)


def _turned(item: Item) -> Item:
    return replace(item, width=item.height, height=item.width)


def _must_turn(item: Item, room: Room, least: float) -> bool:
    upright = _largest_scale(item, room)
    # Turning a figure that is too large either way has to gain enough to be worth it.
    return (
        item.may_turn
        and upright < least
        and _largest_scale(_turned(item), room) >= min(least, 1.15 * upright)
    )


def _spare(widths: Sequence[float], room: Room) -> float:
    return 1 - (sum(widths) + room.gap * (len(widths) - 1)) / room.width


def _spans(widths: Sequence[float], room: Room, columns: int) -> list[tuple[float, float]]:
    """Each slot's left edge and width: in equal columns if the items allow it."""
    whole = room.width + room.gap
    for count in (columns, len(widths)):
        if max(widths) + room.gap <= whole / count:
            steps = [whole / count] * len(widths)
            break
    else:
        extra = (whole - sum(widths)) / len(widths)
        steps = [width + extra for width in widths]
    lefts = accumulate(steps, initial=(whole - sum(steps)) / 2)
    return [(left, step - room.gap) for left, step in zip(lefts, steps, strict=False)]
