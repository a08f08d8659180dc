"""The jobs that end in files: a whole book, its site, or only its figures."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bookgen import web
from bookgen.book import Book, Figure
from bookgen.build import report
from bookgen.build.compose import Composer
from bookgen.build.cover import cover_art
from bookgen.build.look import Look, check_glyphs
from bookgen.build.ordering import Answers, Job
from bookgen.build.output import folder_for, holds, ledger, publish
from bookgen.build.printing import print_book
from bookgen.build.proving import counted_in_prose, prove
from bookgen.build.rating import ratings
from bookgen.build.surveying import Surveyed
from bookgen.build.views import views_of
from bookgen.catalog.model import Catalog
from bookgen.drawing.svg import to_svg
from bookgen.errors import InputError, suggestion
from bookgen.puzzles.kind import Verdict
from bookgen.theme import Theme
from bookgen.work import Runner
from bookgen.work.memory import rare_collections


@dataclass(frozen=True)
class Raster:
    width: int = 1200
    background: str | None = None


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[Path, ...]
    notes: tuple[str, ...] = ()  # what the user must know to print them


@rare_collections()
def build_book(
    catalog: Catalog, out: Path, look: Look, runner: Runner, answers: Answers, job: Job
) -> Built:
    theme, name, folder = look.theme, catalog.name, folder_for(catalog.name, out)
    book, composer, verdicts = composed(catalog, theme, runner)
    printed = print_book(book, name, look, answers, job)
    drawn, paths = _figure_files(composer.whole(book), theme, answers is not Answers.NONE)
    index = json.dumps(report.index(catalog, verdicts, paths), indent=1, ensure_ascii=False)
    files = printed.files | drawn | {"index.json": f"{index}\n".encode()}

    @cache
    def site_tells() -> bool:
        """A site that tells the answers cannot stay where there are to be none."""
        return answers is Answers.NONE and any(n.startswith(web.ANSWERS) for n in ledger(folder))

    def outdated(earlier: str) -> bool:
        return site_tells() if web.owns(earlier) else not _outlives_build(earlier, files, folder)

    if any(map(web.owns, publish(folder, files, outdated))):
        printed.notes.append(f"note: the site in {folder} held answers, so it was removed")
    return Built(folder, tuple(folder / each for each in files), tuple(printed.notes))


@rare_collections()
def build_site(catalog: Catalog, out: Path, look: Look, runner: Runner, answers: Answers) -> Built:
    """The front page comes first. The site has PDFs of its own, lest it replace a printer's."""
    folder = folder_for(catalog.name, out)
    book, composer, _ = composed(catalog, look.theme, runner)
    pdfs = print_book(book, catalog.name, look, answers, Job()).files
    answered = answers is not Answers.NONE
    files = web.site_files(book, look.theme, composer.plays(), pdfs, answered)
    publish(folder, files, web.owns)
    notes = []
    if not answered and any(name.startswith("answers/") for name in ledger(folder)):
        remedy = "build with --answers none too, or upload only the pages and site/"
        notes.append(f"note: {folder} still holds the answers of an earlier build; {remedy}")
    return Built(folder, tuple(folder / each for each in files), tuple(notes))


def composed(
    catalog: Catalog, theme: Theme, runner: Runner
) -> tuple[Book, Composer, Mapping[str, Verdict]]:
    check_glyphs(catalog, theme)
    proof = prove(catalog.items, counted_in_prose(catalog), runner, theme.words)
    proof.insist()
    surveyed = Surveyed(catalog.surveys, runner)
    surveyed.insist()
    cover = cover_art(catalog, proof.verdicts, runner, theme.words)
    rated = ratings(catalog.items, proof.verdicts, runner)
    composer = Composer(catalog, proof.verdicts, theme.words, rated, surveyed.findings)
    return composer.book(cover), composer, proof.verdicts


def _outlives_build(name: str, files: Mapping[str, bytes], folder: Path) -> bool:
    return name.startswith("cut/") or _is_current_png(name, files, folder)


def _is_current_png(name: str, files: Mapping[str, bytes], folder: Path) -> bool:
    """A PNG from `draw` is good for as long as the SVG beside it does not change."""
    svg = name.removesuffix(".png") + ".svg"
    return svg in files and holds(folder / svg, files[svg])


def draw_figures(
    catalog: Catalog,
    out: Path,
    theme: Theme,
    runner: Runner,
    ids: Sequence[str] = (),
    raster: Raster | None = None,
) -> Built:
    folder = folder_for(catalog.name, out)
    known = {item.id: item for item in catalog.items}
    for id_ in ids:
        if id_ not in known:
            raise InputError(f"no figure has the id '{id_}'; {suggestion(id_, known)}")
    items = [known[id_] for id_ in dict.fromkeys(ids)] or catalog.items
    proof = prove(items, counted_in_prose(catalog), runner, theme.words)
    proof.insist()
    composer = Composer(
        catalog, proof.verdicts, theme.words, ratings(items, proof.verdicts, runner)
    )
    files, drawn = _figure_files(map(composer.figure, items), theme, True, raster)

    def outdated(earlier: str) -> bool:
        view, _, name = earlier.partition("/")
        if view not in ("figures", "answers"):
            return False
        id_ = name.rpartition(".")[0]
        return not _is_current_png(earlier, files, folder) if id_ in drawn else id_ not in known

    publish(folder, files, outdated)
    return Built(folder, tuple(folder / each for each in files))


def _figure_files(
    figures: Iterable[Figure], theme: Theme, with_answers: bool, raster: Raster | None = None
) -> tuple[dict[str, bytes], dict[str, dict[str, str]]]:
    """The files, and by id the paths of each figure's."""
    files: dict[str, bytes] = {}
    paths: dict[str, dict[str, str]] = {}
    for figure in figures:
        views = views_of(figure, theme.words)
        if not with_answers:
            views.pop("answer", None)
        paths[figure.id] = {view: f"{view}s/{figure.id}.svg" for view in views}
        for view, (drawing, title, description) in views.items():
            files[paths[figure.id][view]] = to_svg(drawing, theme, title, description).encode()
            if raster:
                from bookgen.drawing.png import to_png

                png = to_png(drawing, theme, raster.width, raster.background)
                files[f"{view}s/{figure.id}.png"] = png
    return files, paths
