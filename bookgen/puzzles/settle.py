"""From puzzles to refereed verdicts: from the cache where possible, else on the executor."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bookgen.puzzles.kind import SOLVER_VERSION, Foul, Phrase, Puzzle, Question, Status, Verdict
from bookgen.work import Runner, Stop


@dataclass(frozen=True)
class Ask:
    puzzle: Puzzle
    question: Question
    title: str = ""  # for the progress bar of a long count


def settle(asks: Sequence[Ask], runner: Runner) -> list[Verdict]:
    keys = [
        f"{SOLVER_VERSION} {ask.question.name} {runner.effort:g} {ask.puzzle.identity}"
        for ask in asks
    ]
    distinct = dict(zip(keys, asks, strict=True))
    verdicts = {
        key: verdict
        for key, ask in distinct.items()
        if (verdict := _recall(ask.puzzle, runner.cache.get(key)))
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
                runner.cache.put(waiting[index], _record(verdict))
    for index, verdict in sorted(unfinished.items()):
        ask, start = distinct[waiting[index]], time.perf_counter()
        finished = ask.puzzle.finish(verdict, ask.question, runner, ask.title)
        finished = replace(finished, seconds=verdict.seconds + time.perf_counter() - start)
        verdicts[waiting[index]] = finished
        runner.cache.put(waiting[index], _record(finished))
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


def _recall(puzzle: Puzzle, record: dict[str, Any] | None) -> Verdict | None:
    if record is None:
        return None
    reason = record["reason"] and Phrase(*record["reason"])
    verdict = Verdict(**{**record, "status": Status(record["status"]), "reason": reason})
    try:
        if verdict.answer is not None:
            puzzle.referee(verdict.answer)
    except Foul:
        return None
    return verdict
