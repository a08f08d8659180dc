"""A catalog and its verdicts as a Book."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count, groupby

from bookgen import book as pages
from bookgen.build.markdown import to_prose
from bookgen.catalog.model import Catalog, Chapter, Item, PieceChart
from bookgen.catalog.prose import Lookup, Text
from bookgen.drawing import Drawing
from bookgen.puzzles.kind import Status, Verdict
from bookgen.puzzles.tiling.pictures import draw_piece
from bookgen.puzzles.tiling.pieces import PieceSet
from bookgen.words import Words

HIGHLIGHTS = 6
EMBLEM_PIECES = 5


class Composer:
    def __init__(self, catalog: Catalog, verdicts: Mapping[str, Verdict], words: Words) -> None:
        self._catalog, self._verdicts, self._words = catalog, verdicts, words
        self._items = {item.id: item for item in catalog.items}
        self._numbers = dict(
            zip((i.id for i in catalog.items if i.numbered), count(1), strict=False)
        )

    def book(self, cover: Drawing | pages.Image | None = None) -> pages.Book:
        catalog = self._catalog
        chapters = tuple(pages.Chapter(c.title, tuple(self._entries(c))) for c in catalog.chapters)
        with_problems = [c.title for c in chapters if any(f.number for f in c.figures())]
        highlights = tuple(filter(None, with_problems))[:HIGHLIGHTS]
        return pages.Book(
            catalog.title,
            chapters,
            catalog.subtitle,
            catalog.author,
            catalog.tagline,
            cover,
            highlights if catalog.highlights is None else catalog.highlights,
            self._prose(catalog.credits),
            self._prose(catalog.blurb),
            _emblem(catalog.pieces) if catalog.pieces else (),
            imprint=catalog.imprint,
        )

    def figure(self, item: Item) -> pages.Figure:
        puzzle, verdict, words = item.puzzle, self._verdicts.get(item.id), self._words
        own = [item.note] if item.note else []
        if not item.numbered:
            if item.show == "answer" and verdict:
                drawing = puzzle.draw_answer(verdict)
            else:
                drawing = (
                    puzzle.draw_coloring() if item.show == "coloring" else puzzle.draw_problem()
                )
            return pages.Figure(item.id, drawing, None, item.title, tuple(own))
        assert verdict is not None
        notes = [*puzzle.notes(verdict, words), *own]
        answer = None
        if verdict.status is Status.IMPOSSIBLE:
            reason = verdict.reason(words) if verdict.reason else ""
            sentence = f"{reason[:1].upper()}{reason[1:]}."
            answer = pages.Answer(puzzle.draw_answer(verdict), sentence, impossible=True)
            notes += [words("revealed-impossible")] if item.reveal else []
        elif verdict.answer is not None:
            answer = pages.Answer(puzzle.draw_answer(verdict), puzzle.remark(verdict, words))
        else:
            notes.append(words("open-problem"))
        drawing = puzzle.draw_problem(verdict)
        return pages.Figure(
            item.id, drawing, self._numbers[item.id], item.title, tuple(notes), answer
        )

    def _entries(self, chapter: Chapter) -> Iterator[pages.Entry]:
        for in_gallery, entries in groupby(chapter.entries, lambda each: isinstance(each, Item)):
            if in_gallery:
                yield pages.Gallery(tuple(self.figure(e) for e in entries if isinstance(e, Item)))
                continue
            for entry in entries:
                if isinstance(entry, Text):
                    yield from self._prose(entry)
                elif isinstance(entry, PieceChart):
                    if entry.title:
                        yield pages.Heading((pages.Span(entry.title),))
                    yield self._chart(entry.pieces)
                elif isinstance(entry, pages.Image):
                    yield entry

    def _chart(self, pieces: PieceSet) -> pages.Chart:
        figures = []
        for index, piece in enumerate(pieces.pieces):
            counted = self._words("piece-count", name=piece.name, count=piece.count)
            title = counted if piece.count > 1 else piece.name
            figures.append(pages.Figure("", draw_piece(pieces, index), title=title))
        return pages.Chart(tuple(figures))

    def _prose(self, text: Text | None) -> pages.Prose:
        return to_prose(text, self._value) if text else ()

    def _value(self, lookup: Lookup) -> pages.Span:
        match lookup.fact:
            case "page":
                return pages.Span("", page_of=lookup.id)
            case "number":
                return pages.Span(str(self._numbers[lookup.id]))
            case "title":
                return pages.Span(self._items[lookup.id].title)
        return pages.Span(f"{getattr(self._verdicts[lookup.id], lookup.fact):,}")


def _emblem(pieces: PieceSet) -> tuple[Drawing, ...]:
    total = len(pieces.pieces)
    shown = min(EMBLEM_PIECES, total)
    return tuple(draw_piece(pieces, (2 * k + 1) * total // (2 * shown)) for k in range(shown))
