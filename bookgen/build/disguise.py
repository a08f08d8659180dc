"""Captions that do not tell an impossible problem from its neighbors."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import compress, groupby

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
                problems = [each for each in run if isinstance(each, Item) and each.numbered]
                for kind in {type(each.puzzle) for each in problems}:
                    self._hide_in([each for each in problems if type(each.puzzle) is kind])

    def models(self, item: Item) -> Sequence[Item]:
        """For a hidden impossible problem, the nearest solved one of its kind on either side."""
        return self._models.get(item.id, ())

    def notes(self, item: Item, words: Words) -> Sequence[str]:
        """Beside a hidden impossible problem, nothing is told that only an answer can tell."""
        verdict = None if item.id in self._wary else self._verdicts[item.id]
        return item.puzzle.notes(verdict, words)

    def _hide_in(self, alike: Sequence[Item]) -> None:
        """`alike` are a gallery's problems of one kind."""
        hidden = [self._is(item, Status.IMPOSSIBLE) and not item.reveal for item in alike]
        if not any(hidden):
            return
        self._wary.update(item.id for item in alike)
        solved = [index for index, item in enumerate(alike) if self._is(item, Status.SOLVED)]
        for index, item in compress(enumerate(alike), hidden):
            after = bisect(solved, index)
            self._models[item.id] = [alike[each] for each in solved[max(0, after - 1) : after + 1]]

    def _is(self, item: Item, status: Status) -> bool:
        return item.id in self._verdicts and self._verdicts[item.id].status is status
