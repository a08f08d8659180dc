"""From puzzles to refereed verdicts: from the cache where possible, else on the executor."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bookgen.puzzles.kind import SOLVER_VERSION, Phrase, Puzzle, Question, Status, Verdict
from bookgen.work import Runner, Stop
from bookgen.work.cache import stored_int


@dataclass(frozen=True)
class Ask:
    puzzle: Puzzle
    question: Question
    title: str = ""  # for the progress bar of a long count


def settle(asks: Sequence[Ask], runner: Runner) -> list[Verdict]:
    keys = [f"{ask.question.name} {runner.effort:g} {ask.puzzle.identity}" for ask in asks]
    distinct = dict(zip(keys, asks, strict=True))
    verdicts = {
        key: verdict
        for key, ask in distinct.items()
        if (verdict := runner.cache.get(key, partial(_recall, ask.puzzle), SOLVER_VERSION))
    }
    waiting = [key for key in distinct if key not in verdicts]
    unfinished = {}
    results = runner.run("Solving", partial(_solve, runner.effort), [distinct[k] for k in waiting])
    with closing(results):
        for index, verdict in results:
            if verdict.status is Status.UNDECIDED:
                unfinished[index] = verdict
            else:
                verdicts[waiting[index]] = verdict
                runner.cache.put(waiting[index], _record(verdict), SOLVER_VERSION)
    for index, verdict in sorted(unfinished.items()):
        ask, start = distinct[waiting[index]], time.perf_counter()
        finished = ask.puzzle.finish(verdict, ask.question, runner, ask.title)
        finished = replace(finished, seconds=verdict.seconds + time.perf_counter() - start)
        verdicts[waiting[index]] = finished
        runner.cache.put(waiting[index], _record(finished), SOLVER_VERSION)
    return [verdicts[key] for key in keys]


def _solve(effort: float, ask: Ask, stop: Stop) -> Verdict:
    start = time.perf_counter()
    verdict = ask.puzzle.solve(ask.question, effort, stop)
    if verdict.answer is not None:
        ask.puzzle.referee(verdict.answer)
    return replace(verdict, seconds=time.perf_counter() - start)


def _record(verdict: Verdict) -> dict[str, Any]:
    reason = verdict.reason and [verdict.reason.key, dict(verdict.reason.values)]
    return {**vars(verdict), "reason": reason}


def _recall(puzzle: Puzzle, record: dict[str, Any]) -> Verdict:
    """Raises unless the record has the shape of a verdict, and its answer passes the referee."""
    reason = record["reason"] and Phrase(*record["reason"])
    read: dict[str, Any] = {"status": Status(record["status"]), "reason": reason}
    read["seconds"] = float(record["seconds"])
    for key in ("solutions", "tilings", "value"):
        read[key] = None if record[key] is None else stored_int(record[key])
    verdict = Verdict(**record | read)
    if verdict.answer is not None:
        puzzle.referee(verdict.answer)
    return verdict
