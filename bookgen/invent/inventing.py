"""From a brief to figures, in rounds: sketch many, solve the best-looking, and at last pick.

The rounds and their jobs depend only on the brief and the effort, never on the executor.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from bookgen import limits
from bookgen.geometry import Region
from bookgen.geometry.convex import convex_regions
from bookgen.geometry.groups import PointGroup, point_groups
from bookgen.geometry.region import congruence
from bookgen.invent.brief import ANY_NUMBER, Brief
from bookgen.invent.looks import Looks, looks_of
from bookgen.invent.sketching import Listing, listed, sampled
from bookgen.invent.starters import starter
from bookgen.invent.trial import Find, Miss, tried
from bookgen.invent.variety import picked
from bookgen.puzzles.tiling.difficulty import grade, tries_per_solution
from bookgen.search.first import FEW_PIECES
from bookgen.work import Progress, Runner, Stop

Job = TypeVar("Job")
Result = TypeVar("Result")

CHOICE = 3  # finds for each figure that is wanted
PATIENCE = 6  # times the usual number of trials, if the finds are too few
HOLED = 0.7  # the share of walks that start with holes


class Candidate(NamedTuple):
    key: tuple[int, ...]
    cells: Region
    looks: Looks


@dataclass
class Source:
    """The candidates with one symmetry group: all that there are, or else samples."""

    group: PointGroup
    unread: Listing | list[Region] | None
    waiting: list[Candidate] = field(default_factory=list)
    dry: bool = False  # the last round brought nothing new


@dataclass(frozen=True)
class Harvest:
    picks: tuple[Find, ...]
    spare: Find | None  # one more, for the cover
    found: int
    tried: int
    complete: bool  # every figure that fits the brief is among those found


def invent(brief: Brief, runner: Runner) -> Harvest:
    quiet = replace(runner, progress=Progress())
    wanted = brief.count or limits.FIGURES
    batch = 100 if min(brief.use.high, brief.pieces.size) <= FEW_PIECES else 6
    usual = batch * (12 + (brief.count or 100)) * runner.effort
    sources, finds, seen = _sources(brief, quiet), list[Find](), set[tuple[int, ...]]()
    trials = undecided = round_ = 0
    with runner.progress.bar("Inventing", 100, 0) as advance:
        shown = 0
        while live := [
            each for each in sources if _is_live(each, trials >= PATIENCE * usual, brief)
        ]:
            round_ += 1
            each = batch * max(1, 4 // len(live))
            _restock(live, brief, 2 * each, round_, seen, quiet)
            candidates = [c for source in live for c in _take(source, each, brief)]
            chunks = [candidates[start::16] for start in range(min(16, len(candidates)))]
            for outcomes in _run(quiet, partial(_trials, brief, runner.effort), chunks):
                finds += [outcome for outcome in outcomes if isinstance(outcome, Find)]
                undecided += outcomes.count(Miss.UNDECIDED)
            trials += max(len(candidates), 1)
            done = min(trials / usual, len(finds) / (CHOICE * wanted))
            while shown < min(100, 100 * max(done, trials / (PATIENCE * usual))):
                shown += 1
                advance()
            if done >= 1:
                break
    complete = not undecided and all(s.unread is not None and not _is_live(s) for s in sources)
    picks = picked(finds, [brief.merit(find.looks) for find in finds], wanted + 1) if finds else []
    spare = picks.pop(min(2, wanted)) if len(picks) > wanted else None
    return Harvest(tuple(graded(picks, brief, runner)), spare, len(finds), trials, complete)


def _is_live(source: Source, spent: bool = False, brief: Brief | None = None) -> bool:
    """Asked for all, the inventor sees a listing through, whatever it costs."""
    if source.unread is None:
        return not spent and (bool(source.waiting) or not source.dry)
    endless = brief is not None and brief.count is None
    return (endless or not spent) and bool(source.waiting or len(source.unread))


def _run(runner: Runner, job: Callable[[Job, Stop], Result], jobs: Sequence[Job]) -> list[Result]:
    return [result for _, result in sorted(runner.run("Grading", job, jobs), key=lambda e: e[0])]


def _sources(brief: Brief, runner: Runner) -> list[Source]:
    grid = brief.pieces.grid
    trivial, *groups = point_groups(grid)
    if brief.convex and brief.holes.high == 0:
        return [Source(trivial, list(convex_regions(grid, brief.areas)))]
    groups = [trivial] if brief.symmetry == "none" else [g for g in groups if brief.has(g.symmetry)]
    listings = _run(runner, partial(_listed, brief, runner.effort), groups)
    return [Source(*each) for each in zip(groups, listings, strict=True)]


def _listed(brief: Brief, effort: float, group: PointGroup, stop: Stop) -> Listing | None:
    return listed(brief.pieces.grid, group, brief.areas, effort)


def _restock(
    sources: list[Source],
    brief: Brief,
    amount: int,
    round_: int,
    seen: set[tuple[int, ...]],
    runner: Runner,
) -> None:
    jobs = []
    for index, source in enumerate(sources):
        seed = f"{brief.seed} {round_} {index}"
        jobs.append((source.group, None if source.unread is None else source.unread[:amount], seed))
        source.unread = None if source.unread is None else source.unread[amount:]
    batches = _run(runner, partial(_sketches, brief, max(amount, 60)), jobs)
    for source, batch in zip(sources, batches, strict=True):
        fresh = {each.key: each for each in batch if each.key not in seen}
        seen.update(fresh)
        source.waiting += fresh.values()
        source.dry = not fresh


def _take(source: Source, amount: int, brief: Brief) -> list[Candidate]:
    source.waiting.sort(key=lambda candidate: -brief.merit(candidate.looks))
    taken, source.waiting = source.waiting[:amount], source.waiting[amount:]
    return taken


def _sketches(
    brief: Brief,
    amount: int,
    job: tuple[PointGroup, Listing | list[Region] | None, str],
    stop: Stop,
) -> list[Candidate]:
    (group, ready, seed), grid = job, brief.pieces.grid
    regions = ready.regions() if isinstance(ready, Listing) else ready
    if regions is None:
        dice, regions = Random(seed), []
        for _ in range(amount):
            stop.check()
            holed = brief.holes.low > 0 or (brief.holes.high > 0 and dice.random() < HOLED)
            if region := sampled(grid, group, dice.choice(brief.areas), holed, dice):
                regions.append(region)
    distinct = {congruence(grid, region): region for region in regions}
    candidates = (Candidate(key, cells, looks_of(grid, cells)) for key, cells in distinct.items())
    return [candidate for candidate in candidates if brief.admits(candidate.looks)]


def _trials(brief: Brief, effort: float, chunk: list[Candidate], stop: Stop) -> list[Find | Miss]:
    outcomes = []
    for _, cells, looks in chunk:
        outcome = tried(brief.figure(cells), looks, brief.solutions, effort, stop)
        # Grading costs more than solving, so it waits for the picks unless it decides them.
        if isinstance(outcome, Find) and brief.difficulty != ANY_NUMBER:
            outcome = _graded(brief, (outcome, 0.5), stop) or Miss.UNFIT
        outcomes.append(outcome)
    return outcomes


def graded(finds: Sequence[Find], brief: Brief, runner: Runner) -> list[Find]:
    """With their difficulty, and as starter puzzles if the brief says so."""
    jobs = [(find, index / max(1, len(finds) - 1)) for index, find in enumerate(finds)]
    again = _run(runner, partial(_graded, brief), jobs)
    return [new or old for new, old in zip(again, finds, strict=True) if new or old.tries]


def _graded(brief: Brief, job: tuple[Find, float], stop: Stop) -> Find | None:
    find, share = job
    if brief.starters:
        whole = replace(find, figure=replace(find.figure, given=()))
        return starter(whole, brief.difficulty, share, Random(brief.seed), stop)
    tries = find.tries or tries_per_solution(find.figure, stop)
    return replace(find, tries=tries) if grade(tries) in brief.difficulty else None
