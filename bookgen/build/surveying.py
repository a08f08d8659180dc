"""Has a book's surveys conducted and refereed, and lays out what they show."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from bookgen import book as pages
from bookgen.catalog.model import SurveyEntry
from bookgen.errors import ClaimError, Fault
from bookgen.puzzles.kind import SOLVER_VERSION, Foul
from bookgen.puzzles.survey import Findings, Showcase, Survey, Tally, Unfinished
from bookgen.words import Words
from bookgen.work import Runner, Stop


class Surveyed:
    """The findings by id, and a fault for each survey that has none."""

    def __init__(self, entries: Iterable[SurveyEntry], runner: Runner) -> None:
        by_id = {entry.id: entry for entry in entries}
        results = _results([entry.survey for entry in by_id.values()], runner)
        self.findings: dict[str, Findings] = {}
        self.faults: list[Fault] = []
        for entry in by_id.values():
            if objection := self._accept(entry, results[entry.survey.identity], runner.effort):
                self.faults.append(Fault(f"the survey '{entry.id}' {objection}", entry.place))

    def _accept(self, entry: SurveyEntry, result: Any, effort: float) -> str:
        if not result:
            return f"is undecided: the search ran out of budget; try --effort {effort * 10:g}"
        findings = Findings(*result)
        try:
            entry.survey.referee(findings)
        except Foul as foul:
            return f"fails the referee: {foul}; try --no-cache, and report this if it stays"
        self.findings[entry.id] = findings
        return ""

    def insist(self) -> None:
        if self.faults:
            raise ClaimError(tuple(self.faults))


def _results(surveys: Iterable[Survey], runner: Runner) -> dict[str, Any]:
    """By identity, as the cache holds them: empty if the budget was spent."""
    distinct = {survey.identity: survey for survey in surveys}
    keys = {each: f"{SOLVER_VERSION} survey {runner.effort:g} {each}" for each in distinct}
    results = {each: runner.cache.get(key) for each, key in keys.items()}
    waiting = [each for each, result in results.items() if result is None]
    jobs = [(distinct[each], runner.effort) for each in waiting]
    with closing(runner.run("Surveying", _conduct, jobs)) as finished:
        for position, result in finished:
            results[waiting[position]] = result
            runner.cache.put(keys[waiting[position]], result)
    return results


def _conduct(job: tuple[Survey, float], stop: Stop) -> list[Any]:
    survey, effort = job
    try:
        findings = survey.conduct(effort, stop)
    except Unfinished:
        return []
    return [dict(findings.facts), findings.evidence]


def laid_out(entry: SurveyEntry, findings: Findings, words: Words) -> Iterator[pages.Entry]:
    if not entry.shown:
        return
    if entry.title:
        yield pages.Heading((pages.Span(entry.title),))
    for part in entry.survey.show(findings, words):
        if entry.only and part.group not in entry.only:
            continue
        match part:
            case Tally(rows):
                cells = tuple(tuple((pages.Span(_text(cell)),) for cell in row) for row in rows)
                yield pages.Table(cells, ("left", *["right"] * (len(rows[0]) - 1)))
            case Showcase(specimens, heading) if specimens:
                if heading:
                    yield pages.Heading((pages.Span(heading),), 2)
                yield pages.Chart(
                    tuple(
                        pages.Figure("", s.drawing, title=s.title, notes=(s.note,) * bool(s.note))
                        for s in specimens
                    )
                )


def _text(cell: str | int) -> str:
    return f"{cell:,}" if isinstance(cell, int) else cell
