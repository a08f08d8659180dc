"""Starter puzzles: so many pieces are given that one completion remains."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bookgen.fields import Range
from bookgen.geometry.region import halo
from bookgen.invent.trial import TRIAL_WORK, Find
from bookgen.puzzles.tiling.difficulty import grade, tries_per_solution
from bookgen.puzzles.tiling.figure import Figure, Placement
from bookgen.puzzles.tiling.model import Model
from bookgen.puzzles.tiling.stocks import stocks_of
from bookgen.search.count import count_quickly
from bookgen.work import Stop

ATTEMPTS = 6
FEWEST_LEFT = 2


def starter(find: Find, grades: Range, share: float, dice: Random, stop: Stop) -> Find | None:
    """`share` runs from 0 for the easiest that the grades allow to 1 for the hardest."""
    options = [
        (len(find.answer) - len(figure.given), tries, figure)
        for _ in range(ATTEMPTS)
        for figure in _opened(find, dice, stop)
        if grade(tries := tries_per_solution(figure, stop)) in grades
    ]
    if not options:
        return None
    fewest, most = min(left for left, *_ in options), max(left for left, *_ in options)
    wanted = fewest + share * (most - fewest)
    _, tries, figure = min(options, key=lambda option: abs(option[0] - wanted))
    return replace(find, figure=figure, solutions=1, tries=tries)


def _opened(find: Find, dice: Random, stop: Stop) -> Iterator[Figure]:
    """Takes neighboring pieces out one by one, as long as the gap can be filled in one way only."""
    given, gap = list(find.answer), list[Placement]()
    while len(given) > 1:
        around = halo(find.figure.grid, [cell for each in gap for cell in each.cells])
        # The piece that shares most of its edge with the gap keeps the gap plump.
        order = sorted(given, key=lambda each: -len(each.cells & around) - 2 * dice.random())
        for piece in (each for each in order if not gap or each.cells & around):
            figure = replace(find.figure, given=tuple(each for each in given if each != piece))
            if _has_one_completion(figure, stop):
                break
        else:
            return
        given.remove(piece)
        gap.append(piece)
        if len(gap) >= FEWEST_LEFT:
            yield figure


def _has_one_completion(figure: Figure, stop: Stop) -> bool:
    count = count_quickly(Model(figure, stocks_of(figure)).plan, TRIAL_WORK // 10, stop, 1)
    return count.finished and count.tilings == 1
