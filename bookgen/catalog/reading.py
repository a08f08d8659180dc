"""Reads a book: its settings, its chapters and their entries, with all its errors at once."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bookgen import limits
from bookgen.book import Image
from bookgen.catalog import schema
from bookgen.catalog.ids import check_id, with_ids
from bookgen.catalog.images import read_image
from bookgen.catalog.model import Catalog, Chapter, Entry, Item, PieceChart
from bookgen.catalog.prose import Text, read_prose
from bookgen.catalog.review import check_lookups, repeats
from bookgen.catalog.shelf import shelf_with
from bookgen.catalog.source import inside, read_text
from bookgen.catalog.tree import Node, parse
from bookgen.errors import Faults, InputError, Place, located, suggestion
from bookgen.fields import Model, key_of, plain
from bookgen.puzzles import KINDS
from bookgen.puzzles.kind import Foul
from bookgen.puzzles.tiling.entry import PiecesFields
from bookgen.puzzles.tiling.pieces import PieceSet
from bookgen.resources import bundled_books

Inheritance = dict[str, tuple[Any, Place]]
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg")


def find_book(book: str | Path) -> Path:
    """A YAML file, a folder that holds `book.yaml`, or the name of a bundled book."""
    bundled = bundled_books()
    try:
        for path in (Path(book), Path(book) / "book.yaml", Path(book) / "book.yml"):
            if path.is_file():
                return path
    except (OSError, ValueError):
        pass
    if plain(str(book)) in bundled:
        return bundled[plain(str(book))]
    remedy = suggestion(str(book), bundled)
    raise InputError(f"'{book}' is no file, folder with book.yaml or bundled book; {remedy}")


def load_catalog(book: str | Path) -> Catalog:
    path = find_book(book)
    name = path.resolve().parent.name if path.stem == "book" else path.stem
    return read_catalog(parse(read_text(path), str(path)), name.strip(". ") or "book", path)


def read_catalog(root: Node, name: str, path: Path) -> Catalog:
    return _Reader(path).book(root, name)


@dataclass
class _Reader:
    path: Path

    def __post_init__(self) -> None:
        self.faults = Faults()
        self.shelf = shelf_with()
        self.wording: list[tuple[str, Place]] = []
        self.files = [self.path]
        self.figures = self.values = 0
        self.first_set: PieceSet | None = None

    def _fields(self, model: type[Model], data: Any, place: Place) -> Model | None:
        """Whatever can be read in spite of errors, so that those further in are found too."""
        with self.faults.caught(place):
            return model.read(data, place)
        return model.salvaged(data)

    def book(self, root: Node, name: str) -> Catalog:
        place = root.place
        version = root.data.get("format", "1") if isinstance(root.data, dict) else "1"
        if str(version).isdigit() and str(version).lstrip("0") != str(schema.FORMAT):
            what = f"this bookgen reads format {schema.FORMAT}, not {version}"
            raise InputError(f"{what}; upgrade bookgen, or correct the number", place["format"])
        fields = self._fields(schema.BookFields, root.data, place)
        if fields is None or ("sets" in root.data and "sets" not in fields.model_fields_set):
            self.faults.raise_if_any()
        assert fields is not None
        self.shelf = shelf_with({key: (s, place["sets"][key]) for key, s in fields.sets.items()})
        for key in fields.sets:
            with self.faults.caught(place["sets"][key]):
                made = self.shelf.get([key])
                self.wording += [(piece.name, place["sets"][key]) for piece in made.pieces]
        inherited = _inheritance({}, root.data, place)
        if fields.pieces:
            with self.faults.caught(place):
                self._piece_set(PiecesFields(pieces=fields.pieces), place)
        chapters = self._with_ids(self._chapters(fields, place, inherited))
        for key in ("title", "subtitle", "author", "tagline"):
            self.wording.append((getattr(fields, key), place[key]))
        self.wording += [(each, place["highlights"]) for each in fields.highlights or ()]
        catalog = Catalog(
            name,
            self.path.parent,
            place,
            fields.title,
            chapters,
            fields.subtitle,
            fields.author,
            fields.tagline,
            self._cover(fields.cover, place["cover"], inherited, chapters),
            None if fields.highlights is None else tuple(fields.highlights),
            self._prose(fields.credits, place["credits"]),
            self._prose(fields.blurb, place["blurb"]),
            self.first_set,
            {key: value for key in ("page", "theme", "ink") if (value := getattr(fields, key))},
            tuple(self.wording),
            files=tuple(self.files),
        )
        check_lookups(catalog, self.faults)
        self.faults.raise_if_any()
        return replace(catalog, warnings=tuple(repeats(catalog)))

    def _chapters(
        self, fields: schema.BookFields, place: Place, above: Inheritance
    ) -> list[Chapter]:
        if fields.chapters is not None and fields.figures is not None:
            remedy = "move the figures into a chapter"
            self.faults.add(
                f"a book has 'chapters' or 'figures', not both; {remedy}", place["figures"]
            )
        if not fields.chapters and not fields.figures and not self.faults:
            self.faults.add("the book has no figures; add 'figures:' or 'chapters:'", place)
        chapters = []
        if fields.text or fields.figures:
            chapters.append(Chapter("", self._entries(fields.text, fields.figures, place, above)))
        for index, data in enumerate(fields.chapters or ()):
            chapters += self._chapter(data, place["chapters"][index], above, (self.path,))
        return chapters

    def _chapter(
        self, data: Any, place: Place, above: Inheritance, open_files: tuple[Path, ...]
    ) -> list[Chapter]:
        if (fields := self._fields(schema.ChapterFields, data, place)) is None:
            return []
        inherited = _inheritance(above, data, place)
        self.wording.append((fields.title, place["title"]))
        own = Chapter(fields.title, self._entries(fields.text, fields.figures, place, inherited))
        if fields.include is None:
            return [own]
        with self.faults.caught(place["include"]):
            chapters = self._included(fields.include, inherited, open_files) or [own]
            first = Chapter(own.title or chapters[0].title, own.entries + chapters[0].entries)
            return [first, *chapters[1:]]
        return []

    def _included(
        self, name: str, above: Inheritance, open_files: tuple[Path, ...]
    ) -> list[Chapter]:
        """A file holds a chapter, a list of chapters, or a list of entries."""
        path = inside(self.path.parent, name)
        if any(path.samefile(other) for other in open_files if other.exists()):
            raise InputError(f"'{name}' includes itself; remove this line")
        node = parse(read_text(path), str(path))
        self.files.append(path)
        self.values += node.size + 1000
        if self.values > limits.VALUES or len(open_files) > limits.NESTING:
            raise InputError(
                f"the included files pass the limit of {limits.VALUES:,} values; include fewer"
            )
        if not isinstance(node.data, list):
            return self._chapter(node.data, node.place, above, (*open_files, path))
        if not any(
            isinstance(each, dict) and {"figures", "include"} & set(each) for each in node.data
        ):
            place = replace(node.place, inner={"figures": node.place})
            return [Chapter("", self._entries(None, node.data, place, above))]
        return [
            chapter
            for index, each in enumerate(node.data)
            for chapter in self._chapter(each, node.place[index], above, (*open_files, path))
        ]

    def _entries(
        self, text: str | None, figures: list[Any] | None, place: Place, above: Inheritance
    ) -> tuple[Entry, ...]:
        entries: list[Entry | None] = [self._prose(text, place["text"])]
        self.figures += len(figures or ())
        if self.figures > limits.FIGURES:
            what = f"the book passes the limit of {limits.FIGURES:,} figures"
            raise InputError(f"{what}; split it", place["figures"])
        for index, data in enumerate(figures or ()):
            with self.faults.caught(place["figures"][index]):
                entries += self._entry(data, place["figures"][index], above)
        return tuple(entry for entry in entries if entry is not None)

    def _prose(self, text: str | None, place: Place) -> Text | None:
        if text is not None:
            self.wording.append((text, place))
            with self.faults.caught(place):
                return read_prose(text, place)
        return None

    def _entry(self, data: Any, place: Place, above: Inheritance) -> list[Entry | None]:
        if isinstance(data, str):
            data = {"shape": data}
        keys = {key_of(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        if "text" in keys and len(keys) > 1:
            rest = {key: value for key, value in data.items() if key_of(key) != "text"}
            return self._entry({"text": keys["text"]}, place, above) + self._entry(
                rest, place, above
            )
        if "text" in keys:
            return [self._prose(schema.TextFields.read(data, place).text, place["text"])]
        if "image" in keys:
            image = schema.ImageFields.read(data, place)
            self.wording.append((image.caption or image.title, place))
            return [self._image(image.image, place["image"], image.caption or image.title)]
        if plain(str(keys.get("show"))) == "pieces":
            chart = schema.ChartFields.read(
                *_inherit(above, schema.ChartFields.known(), data, place)
            )
            pieces = self._piece_set(chart, _inherit(above, chart.known(), data, place)[1])
            with located(place["only"]):
                shown = frozenset().union(*map(pieces.select, chart.only or ["all"]))
            return [PieceChart(pieces.without(pieces.everything - shown))]
        return [self._item(data, place, above)]

    def _piece_set(self, fields: PiecesFields, place: Place) -> PieceSet:
        pieces = fields.piece_set(place, self.shelf)
        self.first_set = self.first_set or pieces
        return pieces

    def _image(self, name: str, place: Place, caption: str = "") -> Image:
        with located(place):
            self.files.append(inside(self.path.parent, name))
            return read_image(self.files[-1], caption)

    def _item(self, data: Any, place: Place, above: Inheritance) -> Item:
        keys = set(map(key_of, data)) if isinstance(data, dict) else set()
        kind = next((kind for kind in reversed(KINDS) if keys & set(kind.marks)), KINDS[0])
        data, place = _inherit(above, kind.known(), data, place)
        fields = kind.read(data, place)
        if fields.id is not None:
            with self.faults.caught(place["id"]):
                check_id(fields.id)
        if isinstance(fields, PiecesFields) and self.first_set is None:
            self._piece_set(PiecesFields(pieces=fields.pieces) if fields.pieces else fields, place)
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

    def _with_ids(self, chapters: list[Chapter]) -> tuple[Chapter, ...]:
        items = [entry for each in chapters for entry in each.entries if isinstance(entry, Item)]
        named = iter(with_ids(items, self.faults))
        return tuple(
            Chapter(
                each.title, tuple(next(named) if isinstance(e, Item) else e for e in each.entries)
            )
            for each in chapters
        )

    def _cover(
        self, data: Any, place: Place, above: Inheritance, chapters: tuple[Chapter, ...]
    ) -> Item | Image | None:
        """An image, the id of a figure, or a figure of its own."""
        if isinstance(data, dict) and list(data) == ["image"]:
            data = str(data["image"])
        with self.faults.caught(place):
            if isinstance(data, str) and data.lower().endswith(IMAGE_ENDINGS):
                return self._image(data, place)
            for entry in (entry for chapter in chapters for entry in chapter.entries):
                if isinstance(entry, Item) and entry.id == data:
                    return replace(entry, place=place)
            if data is not None:
                data = {"shape": data} if isinstance(data, str) else data
                only_set = {key: above[key] for key in ("pieces",) if key in above}
                return replace(self._item(data, place, only_set), id="cover", show="answer")
        return None


def _inheritance(above: Inheritance, data: dict[str, Any], place: Place) -> Inheritance:
    own = {key_of(key): (value, place[key]) for key, value in data.items()}
    return _usable(above, own) | {key: own[key] for key in schema.Inherited.known() if key in own}


def _usable(above: Inheritance, own: Any) -> Inheritance:
    """Pieces left out of one set say nothing about another."""
    return {key: each for key, each in above.items() if key != "without" or "pieces" not in own}


def _inherit(above: Inheritance, wanted: list[str], data: Any, place: Place) -> tuple[Any, Place]:
    if not isinstance(data, dict):
        return data, place
    own = set(map(key_of, data))
    added = {
        key: each for key, each in _usable(above, own).items() if key in wanted and key not in own
    }
    inner = {**place.inner, **{key: where for key, (_, where) in added.items()}}
    return data | {key: value for key, (value, _) in added.items()}, replace(place, inner=inner)
