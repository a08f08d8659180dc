"""Reads what a chapter holds: figures, prose, images and piece charts."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from bookgen import limits
from bookgen.book import Image
from bookgen.catalog import schema
from bookgen.catalog.ids import StatedIds, slug
from bookgen.catalog.images import read_image
from bookgen.catalog.inheritance import Inheritance
from bookgen.catalog.model import Entry, Item, PieceChart
from bookgen.catalog.prose import Text, read_prose
from bookgen.catalog.source import inside
from bookgen.errors import Faults, InputError, Place, located
from bookgen.fields import key_of, plain
from bookgen.puzzles import KINDS
from bookgen.puzzles.entry import EntryFields
from bookgen.puzzles.kind import Foul
from bookgen.puzzles.tiling.entry import PiecesFields
from bookgen.puzzles.tiling.pieces import PieceSet
from bookgen.puzzles.tiling.sets import Shelf


@dataclass
class EntryReader:
    """Notes each fault and reads on. On the way it gathers what the whole book needs to know."""

    folder: Path
    shelf: Shelf
    faults: Faults
    wording: list[tuple[str, Place]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)  # the likely ids of figures with faults
    first_set: PieceSet | None = None
    _ids: StatedIds = field(default_factory=StatedIds)
    _count: int = 0

    def entries(self, figures: list[Any], place: Place, above: Inheritance) -> list[Entry]:
        self._count += len(figures)
        if self._count > limits.FIGURES:
            what = f"the book passes the limit of {limits.FIGURES:,} figures"
            raise InputError(f"{what}; split it", place)
        entries: list[Entry] = []
        for index, data in enumerate(figures):
            with self.faults.caught(place[index]):
                entries += self._entry(data, place[index], above)
        return entries

    def prose(self, text: str | None, place: Place) -> Text | None:
        if text is None:
            return None
        self.wording.append((text, place))
        return read_prose(text, place, self.faults)

    def image(self, name: str, place: Place, caption: str = "") -> Image:
        with located(place):
            self.files.append(inside(self.folder, name))
            return read_image(self.files[-1], caption)

    def piece_set(self, fields: PiecesFields, place: Place) -> PieceSet:
        pieces = fields.piece_set(place, self.shelf)
        self.first_set = self.first_set or pieces
        return pieces

    def _entry(self, data: Any, place: Place, above: Inheritance) -> list[Entry]:
        if isinstance(data, str):
            data = {"shape": data}
        if not isinstance(data, dict):
            what = "this entry is empty" if data is None else "an entry cannot be a list"
            raise InputError(f"{what}; write one such as '- shape: rectangle 6x10', or remove it")
        keys = {key_of(key): value for key, value in data.items()}
        if "text" in keys:
            text = schema.TextFields.read({"text": keys["text"]}, place).text
            self.wording.append((text, place["text"]))
            prose = read_prose(text, place["text"], self.faults)
            rest = {key: value for key, value in data.items() if key_of(key) != "text"}
            return [prose, *(self._entry(rest, place, above) if rest else ())]
        if "image" in keys:
            image = schema.ImageFields.read(data, place)
            self.wording += [(image.caption, place["caption"]), (image.title, place["title"])]
            return [self.image(image.image, place["image"], image.caption or image.title)]
        if plain(str(keys.get("show"))) in ("pieces", "piece"):
            return [self._chart(*above.fill(schema.ChartFields.known(), data, place))]
        if isinstance(stated := keys.get("id"), str):
            with self.faults.caught(place["id"]):
                self._ids.add(stated, place["id"])
        try:
            return [self.item(data, place, above)]
        except InputError:
            self.unread.add(str(stated or slug(str(keys.get("title", "")))))
            raise

    def _chart(self, data: Any, place: Place) -> PieceChart:
        chart = schema.ChartFields.read(data, place)
        self.wording.append((chart.title, place["title"]))
        pieces = self.piece_set(chart, place)
        shown = pieces.select_all(chart.only or ["all"], place["only"])
        return PieceChart(pieces.without(pieces.everything - shown), chart.title)

    def item(self, data: Any, place: Place, above: Inheritance) -> Item:
        keys = set(map(key_of, data)) if isinstance(data, dict) else set()
        kind = next((kind for kind in reversed(KINDS) if keys & set(kind.marks)), KINDS[0])
        data, place = above.fill(kind.known(), data, place)
        fields = self._sound_fields(kind, data, place)
        if isinstance(fields, PiecesFields) and fields.pieces and self.first_set is None:
            self.piece_set(PiecesFields(pieces=fields.pieces), place)
        self.wording += [(fields.title, place["title"]), (fields.note, place["note"])]
        puzzle = fields.puzzle(place, self.shelf)
        item = Item(fields.id or "", puzzle, place, fields.title, fields.note, fields.show)
        item = replace(item, expect=fields.expect, count=fields.count, reveal=fields.reveal)
        if fields.answer is None:
            return item
        try:
            return replace(item, answer=puzzle.read_answer(fields.answer, place["answer"]))
        except Foul as foul:
            return replace(item, foul=str(foul))

    def _sound_fields(self, kind: type[EntryFields], data: Any, place: Place) -> EntryFields:
        """A fault in the title or the claim need not hide those in the puzzle."""
        try:
            return kind.read(data, place)
        except InputError as error:
            fields = kind.salvaged(data)
            if fields is None or fields.lacks(data) - set(EntryFields.known()):
                raise
            self.faults.extend(error.faults)
            return fields
