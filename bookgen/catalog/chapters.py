"""Reads a book's chapters, and the files that they include."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookgen import limits
from bookgen.catalog.entries import EntryReader
from bookgen.catalog.inheritance import Inheritance
from bookgen.catalog.model import Chapter, Entry
from bookgen.catalog.schema import BookFields, ChapterFields
from bookgen.catalog.source import inside, read_text
from bookgen.catalog.tree import parse
from bookgen.errors import InputError, Place
from bookgen.fields import key_of

FILE_WEIGHT = 1000  # in values, so that tiny files cannot be included without end


@dataclass
class ChapterReader:
    reader: EntryReader
    open_files: list[Path]  # the book's own, then each included by the one before
    whole: bool = True  # no list of figures had to be passed over
    _values: int = 0

    def chapters(self, fields: BookFields, place: Place, above: Inheritance) -> list[Chapter]:
        faults = self.reader.faults
        if fields.chapters is not None and fields.figures is not None:
            what = "a book has 'chapters' or 'figures', not both"
            faults.add(f"{what}; move the figures into a chapter", place["figures"])
        if not fields.chapters and not fields.figures and not faults:
            faults.add("the book has no figures; add 'figures:' or 'chapters:'", place)
        opening = self._entries(fields, place, above)
        chapters = self._listed(fields.chapters or [], place["chapters"], above)
        return [Chapter("", opening), *chapters] if opening else chapters

    def _entries(
        self, fields: BookFields | ChapterFields, place: Place, above: Inheritance
    ) -> tuple[Entry, ...]:
        text = self.reader.prose(fields.text, place["text"])
        entries = self.reader.entries(fields.figures or [], place["figures"], above)
        return (text, *entries) if text else tuple(entries)

    def _listed(self, chapters: list[Any], place: Place, above: Inheritance) -> list[Chapter]:
        found = (self._chapter(data, place[index], above) for index, data in enumerate(chapters))
        return [chapter for each in found for chapter in each]

    def _chapter(self, data: Any, place: Place, above: Inheritance) -> list[Chapter]:
        fields = ChapterFields.read_on(data, place, self.reader.faults)
        self.whole &= fields is not None and not fields.lacks(data)
        if fields is None:
            return []
        inherited = above.below(data, place)
        self.reader.wording.append((fields.title, place["title"]))
        own = Chapter(fields.title, self._entries(fields, place, inherited))
        if fields.include is None:
            return [own]
        with self.reader.faults.caught(place["include"]):
            first, *rest = self._included(fields.include, inherited) or [Chapter("", ())]
            return [Chapter(own.title or first.title, own.entries + first.entries), *rest]
        self.whole = False
        return [own]

    def _included(self, name: str, above: Inheritance) -> list[Chapter]:
        """A file holds a chapter, a list of chapters, or a list of entries."""
        path = inside(self.reader.folder, name)
        if any(path.samefile(other) for other in self.open_files if other.exists()):
            raise InputError(f"'{name}' includes itself; remove this line")
        if len(self.open_files) > limits.NESTING:
            what = f"the included files pass the limit of {limits.NESTING} levels of nesting"
            raise InputError(f"{what}; include them from the book itself")
        if self._values > limits.VALUES:
            what = f"the included files pass the limit of {limits.VALUES:,} values"
            raise InputError(f"{what}; include fewer")
        node = parse(read_text(path), str(path), self.reader.faults)
        self.reader.files.append(path)
        self._values += node.size + FILE_WEIGHT
        self.open_files.append(path)
        try:
            if not isinstance(node.data, list):
                return self._chapter(node.data, node.place, above)
            if any(map(_is_chapter, node.data)):
                return self._listed(node.data, node.place, above)
            return [Chapter("", tuple(self.reader.entries(node.data, node.place, above)))]
        finally:
            self.open_files.pop()


def _is_chapter(data: Any) -> bool:
    return isinstance(data, dict) and any(key_of(key) in ("figures", "include") for key in data)
