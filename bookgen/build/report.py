"""The JSON that `check --json` prints and `index.json` holds."""

from collections.abc import Mapping
from typing import Any

from bookgen.catalog.model import Catalog, Item
from bookgen.puzzles.kind import Status, Verdict
from bookgen.puzzles.survey import Findings
from bookgen.words import Words

FORMAT = 1


def _outcome(item: Item, verdict: Verdict) -> dict[str, Any]:
    counts = {"solutions": verdict.solutions, "tilings": verdict.tilings}
    best = {"value": verdict.value, "proved": verdict.proved} if item.puzzle.asks_for_best else {}
    return {"id": item.id, "verdict": verdict.status.value, **counts, **best}


def check_report(
    catalog: Catalog,
    verdicts: Mapping[str, Verdict],
    words: Words,
    findings: Mapping[str, Findings],
) -> dict[str, Any]:
    figures = []
    for item in catalog.items:
        if verdict := verdicts.get(item.id):
            figure = _outcome(item, verdict) | {"seconds": round(verdict.seconds, 6)}
            figure |= item.puzzle.outcome(verdict)
            if verdict.reason:
                figure["reason"] = verdict.reason(words)
            if verdict.answer is not None:
                figure |= item.puzzle.report(verdict.answer)
            figures.append(figure)
    surveys = [{"id": id_, "facts": dict(each.facts)} for id_, each in findings.items()]
    return {"format": FORMAT, "figures": figures} | ({"surveys": surveys} if surveys else {})


def index(
    catalog: Catalog, verdicts: Mapping[str, Verdict], files: Mapping[str, Mapping[str, str]]
) -> dict[str, Any]:
    figures = [
        _outcome(item, verdicts.get(item.id) or Verdict(Status.UNDECIDED))
        | {"title": item.title, "files": files[item.id]}
        for item in catalog.items
    ]
    return {"format": FORMAT, "figures": figures}
