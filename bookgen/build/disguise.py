"""Captions that do not tell an impossible problem from its neighbors."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bookgen.catalog.model import Catalog, Item
from bookgen.puzzles.kind import Status, Verdict
from bookgen.words import Words


class Disguise:
    def __init__(self, catalog: Catalog, verdicts: Mapping[str, Verdict]) -> None:
        self._verdicts = verdicts
        self._wary: set[str] = set()  # the problems of galleries that hide an impossible one
        self._models: dict[str, list[Item]] = {}
        for chapter in catalog.chapters:
            for _, run in groupby(chapter.entries, lambda entry: isinstance(entry, Item)):
                self._survey([e for e in run if isinstance(e, Item) and e.numbered])

    def models(self, item: Item) -> Sequence[Item]:
        """For a hidden impossible problem, the nearest solved one of its kind on either side."""
        return self._models.get(item.id, ())

    def notes(self, item: Item, words: Words) -> Sequence[str]:
        puzzle, verdict = item.puzzle, self._verdicts[item.id]
        own = puzzle.notes(verdict, words)
        if item.id not in self._wary:
            return own
        # Where a phrase that needs no answer can stand in for one that does, all use it.
        plain = puzzle.notes(None, words)
        if not (models := [self._verdicts[each.id] for each in self.models(item)]):
            return plain if len(plain) == len(own) else own
        # An exact number is a goal to aim at, so one can be set that nobody will reach.
        if puzzle.exact_claims:
            goal = sum(each.value or 0 for each in models) // len(models)
            borrowed = puzzle.notes(replace(models[0], value=goal), words)
            return plain if len(plain) == len(borrowed) else borrowed
        return own

    def _survey(self, gallery: Sequence[Item]) -> None:
        for index, item in enumerate(gallery):
            if item.reveal or not self._is(item, Status.IMPOSSIBLE):
                continue
            self._wary.update(each.id for each in gallery)
            self._models[item.id] = []
            for side in (reversed(gallery[:index]), gallery[index + 1 :]):
                alike = (each for each in side if type(each.puzzle) is type(item.puzzle))
                if model := next((e for e in alike if self._is(e, Status.SOLVED)), None):
                    self._models[item.id].append(model)

    def _is(self, item: Item, status: Status) -> bool:
        return item.id in self._verdicts and self._verdicts[item.id].status is status
